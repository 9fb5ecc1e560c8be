"""Making one chart, and measuring one against its floors."""

from ..order import Order
from ..pace import decided_before_idea, jumps, marks_in_order, opened_by_what_ifs
from ..quality import WITHOUT_SOLVING, measured, missed_floors
from ..repairs.repairing import checked_theme
from ..search.loading import compile_search, is_search_compiled
from ..search.making import make_chart
