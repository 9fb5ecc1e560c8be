"""Names, authors, notes and introductions."""

from ..csv_rows import csv_text
from ..pack import with_words, words_of
from ..sheets import FIGURES, as_cell
from ..words import CHART_WORDS, LONGEST_LINE, LONGEST_TEXT, check_length, in_paragraphs, one_line, paragraphs
