"""Names, authors, notes and introductions."""

from ..words import CHART_WORDS, Words, in_paragraphs, paragraphs, with_words, words_of
