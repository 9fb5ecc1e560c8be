"""A pack and its file, in every version."""

from .editions import (
    CURRENT_EDITION,
    LESSONS,
    PUBLISHED_FOLDER,
    PUBLISHED_NAMES,
    earlier_editions,
    published_file,
    released_id,
    released_name,
)
from .identity import checksums, identity_of_checksums, identity_of_recipe
from .pack import Work, check_name, leading_ideas, with_words, words_of
from .reading import as_packs, pack_from_text, pack_if_readable, pack_path, stored_text
from .words import CHART_WORDS, LONGEST_LINE, LONGEST_TEXT, check_length, in_paragraphs, one_line, paragraphs
from .writing import FORMAT, PACK_FILE, pack_text
