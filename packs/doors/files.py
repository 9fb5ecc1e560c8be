"""Pack files, and the other places that charts are read from."""

from ..identity import checksums, identity_of_charts, identity_of_checksums, identity_of_recipe
from ..pack import Work, check_name
from ..reading import (
    FIRST_EDITION,
    LESSONS,
    PUBLISHED_FOLDER,
    PUBLISHED_NAMES,
    pack_from_text,
    pack_if_readable,
    pack_path,
)
from ..sources import read_board_source, read_sources
from ..writing import FORMAT, PACK_FILE, pack_text
