"""Charts from elsewhere: a command's arguments, spreadsheets and lists of links."""

from .charts import UNREADABLE, empty_pack, imported_id, judge_sources, judged_entry, shelve
from .sheets import FIGURES, as_cell
from .sources import one_reading, read_board_source, read_sources
