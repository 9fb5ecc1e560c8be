"""Charts with dates: filling a calendar, and reading one."""

from .dates import YEARS, read_date
from .file import Booking, calendar_so_far, check_rows, datable_entries, read_calendar, write_calendar
from .scheduling import MAX_DAYS, read_week, schedule
