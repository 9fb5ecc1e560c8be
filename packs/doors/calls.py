"""For public functions: checking what they are given, and showing their progress."""

from ..arguments import as_path, listed, of_type, whole_number
from ..messages import errors_at, suggestion
from ..opening import as_packs
from ..progress import with_progress
