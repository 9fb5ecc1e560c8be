"""Whether the judges accept a chart, and whether it repeats another."""

from ..importing import UNREADABLE, empty_pack, judge_sources, judged_entry, shelve
from ..judging import objections
from ..repeats import Likeness, Seen, likenesses
from ..verifying import VERIFY_TIME_LIMIT, Verification
