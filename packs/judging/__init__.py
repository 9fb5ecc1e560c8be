"""Whether the judges accept a chart, and whether it repeats another."""

from .progress import with_progress
from .repeats import Likeness, Seen, likenesses
from .verifying import VERIFY_TIME_LIMIT, objections
