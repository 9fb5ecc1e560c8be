"""What an editor writes about charts, shelves and packs. It is plain text, in which a blank line starts a paragraph."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from .typed_table import one_line

if TYPE_CHECKING:
    from .pack import Entry

Words = Mapping[str, str]
"""Some of a chart's words, by their keys in `CHART_WORDS`. An empty text takes that word away."""

_LINE_BREAK = re.compile(r"\r\n|[\r\n\v\x85\u2028]")


def in_paragraphs(text: str) -> str:
    """Each line as `one_line` leaves it, with one blank line at most between two."""
    lines = map(one_line, _LINE_BREAK.split(text.replace("\u2029", "\n\n")))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def paragraphs(text: str) -> list[str]:
    """For setting the text: a lone line break is where it was wrapped as it was typed, and reads as a space."""
    return [one_line(paragraph) for paragraph in in_paragraphs(text).split("\n\n") if paragraph]


CHART_WORDS: Mapping[str, Callable[[str], str]] = {"name": one_line, "author": one_line, "note": in_paragraphs}
"""Each is a field of `Entry`, with the way to tidy what was typed for it."""


def words_of(entry: "Entry") -> dict[str, str]:
    """The words that the chart has."""
    return {key: text for key in CHART_WORDS if (text := getattr(entry, key))}


def with_words(entry: "Entry", words: Words) -> "Entry":
    """The chart with these words in place of its own. It keeps those that are not mentioned."""
    texts = {**words_of(entry), **words}
    return replace(entry, name=texts.get("name") or None, author=texts.get("author", ""), note=texts.get("note", ""))
