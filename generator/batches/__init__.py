"""From recipes to packs: slots, the workers that fill them, and the checkpoint."""

from .batch import Batch
from .checkpoint import Checkpoint
from .first_pass import among_peers
from .lookalikes import rank
from .progress import Progress
from .settling import Filling, total_work
from .shelving import check_recipes, fill_packs, theme_notes
from .slots import Slot, slots_of
from .workers import check_jobs, open_workers, usable_cores
