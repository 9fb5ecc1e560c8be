"""An editor's decisions, and their file."""

from ..curation import CURATION_FORMAT, Addition, Curation, curations_from_text, merged, read_curations, write_curation
from ..first_edition import first_edition_ids, in_first_edition, present_id, readdressed, under_former_name
