"""An editor's decisions, and their file."""

from .curation import Addition, Curation, merged
from .earlier_editions import as_released, in_retired_packs, present_id, readdressed, retired_ids
from .file import CURATION_FORMAT, curations_from_text, read_curations, write_curation
