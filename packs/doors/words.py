"""Names, authors, notes and introductions."""

from ..sheets import as_cell
from ..words import CHART_WORDS, in_paragraphs, paragraphs, with_words, words_of
