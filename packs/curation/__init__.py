"""An editor's decisions, and their file."""

from .curation import Addition, Curation, merged
from .file import CURATION_FORMAT, curations_from_text, read_curations, write_curation
from .first_edition import in_first_edition, present_id, readdressed, under_former_name
