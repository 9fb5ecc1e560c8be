"""Making one chart, and measuring one against its floors."""

from ..order import Order
from ..pace import jumps, marks_in_order
from ..quality import WITHOUT_SOLVING, measured, missed_floors
from ..search.making import make_chart
