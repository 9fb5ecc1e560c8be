"""An editor's decisions, and their file."""

from ..curation import CURATION_FORMAT, Addition, Curation, curation_from_text, merged, read_curation, write_curation
