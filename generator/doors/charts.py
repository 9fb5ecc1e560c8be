"""Making one chart, and measuring one against its floors."""

from ..order import Order
from ..quality import WITHOUT_SOLVING, measured, missed_floors
from ..search.making import make_chart
