"""For public functions: checking what they are given, and showing their progress."""

from ..arguments import listed, of_type, whole_number
from ..progress import with_progress
from ..typed_table import TypedTable, errors_at, one_line, suggestion
