"""What an editor writes about charts, shelves and packs. It is plain text, in which a blank line starts a paragraph."""

import re
from collections.abc import Callable, Mapping

from chartwright.validator import InputError

Words = Mapping[str, str]
"""Some of a chart's words, by their keys in `CHART_WORDS`. An empty text takes that word away."""

LONGEST_LINE = 1_000
"""Characters in a name, an author or a title."""
LONGEST_TEXT = 100_000
"""In a note or an introduction."""

_LINE_BREAK = re.compile(r"\r\n|[\r\n\v\x85\u2028]")


def check_length(text: str, longest: int, what: str) -> None:
    if len(text) > longest:
        raise InputError(f"{what} has {len(text):,} characters, and the limit is {longest:,}. Shorten it.")


def one_line(text: str) -> str:
    """Without the stray spaces, line breaks and unprintable codes that come with pasted text."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


def in_paragraphs(text: str) -> str:
    """Each line as `one_line` leaves it, with one blank line at most between two."""
    lines = map(one_line, _LINE_BREAK.split(text.replace("\u2029", "\n\n")))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def paragraphs(text: str) -> list[str]:
    """For setting the text: a lone line break is where it was wrapped as it was typed, and reads as a space."""
    return [one_line(paragraph) for paragraph in in_paragraphs(text).split("\n\n") if paragraph]


CHART_WORDS: Mapping[str, Callable[[str], str]] = {"name": one_line, "author": one_line, "note": in_paragraphs}
"""Each is a field of `Entry`, with the way to tidy what was typed for it."""
