"""Charts with dates: filling a calendar, and reading one."""

from .dates import read_date
from .file import CALENDAR_FILE, Booking, Calendar, calendar_so_far, check_rows, describe, read_calendar, write_calendar
from .scheduling import MAX_DAYS, read_week, schedule
