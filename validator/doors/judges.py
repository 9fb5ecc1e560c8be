"""What those who judge many charts need, beyond `check`, `grade` and `prove`."""

from ..deduction import Notify, compile_kernel, prepare_for, summaries
from ..kernel.loading import bit_width, fastest, is_compiled
from ..ladders import waived_rules
from ..proof import is_only_answer
