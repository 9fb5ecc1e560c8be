"""Filling shelves with workers."""

from ..batches.batch import Batch, total_work
from ..batches.checkpoint import Checkpoint
from ..batches.first_pass import among_peers
from ..batches.lookalikes import rank
from ..batches.pool import Worker, WorkerPool
from ..batches.progress import Progress
from ..batches.shelving import check_recipes, fill_packs, theme_notes
from ..batches.slots import Slot, slots_of
from ..batches.workers import check_jobs, open_workers, usable_cores
from ..generating import fill_request
