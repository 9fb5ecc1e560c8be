"""Charts with dates: filling a calendar, and reading one."""

from .dates import read_date
from .file import read_calendar
from .scheduling import MAX_DAYS, read_week, schedule
