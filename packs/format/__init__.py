"""A pack and its file, in every version."""

from .identity import checksums, identity_of_charts, identity_of_checksums, identity_of_recipe
from .pack import Work, check_name, leading_ideas, with_words, words_of
from .reading import (
    CURRENT_EDITION,
    FIRST_EDITION,
    LESSONS,
    PUBLISHED_FOLDER,
    PUBLISHED_NAMES,
    as_packs,
    pack_from_text,
    pack_if_readable,
    pack_path,
)
from .words import CHART_WORDS, LONGEST_LINE, LONGEST_TEXT, check_length, in_paragraphs, one_line, paragraphs
from .writing import FORMAT, PACK_FILE, pack_text
