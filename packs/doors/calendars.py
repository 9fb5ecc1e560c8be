"""Charts with dates: filling a calendar, and reading one."""

from ..calendar_file import read_calendar
from ..dates import read_date
from ..scheduling import MAX_DAYS, read_week, schedule
