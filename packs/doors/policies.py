"""Whether the judges accept a chart, and whether it repeats another."""

from ..importing import UNREADABLE, judged_entry
from ..judging import objections
from ..repeats import Likeness, Seen, likenesses
from ..verifying import VERIFY_TIME_LIMIT, Verification
