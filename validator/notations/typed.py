"""What all the readers share: text as people type and paste it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from chartwright.storage import InputError

_INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff]")
_LINE = re.compile(r"^ *+.+", re.MULTILINE)
_WORD = re.compile(r"[a-zA-Z]{2}|[^\W\x00-\x7f\d]")
_QUOTED_LENGTH = 70


class Line(NamedTuple):
    number: int
    text: str


class LineError(InputError):
    """Bad input at a known line of the text, so that a reader of files can name the place."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


def plain(text: str) -> str:
    """Full-width forms and odd spaces as their ASCII twins, plain line ends, and no invisible characters."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def quoted(text: str) -> str:
    """The user's own text for a message: short, and with control characters made visible."""
    return repr(shortened(text))


def title_note(title: str) -> str:
    return f"{quoted(title.strip())} is passed over as a title."


def shortened(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines with more than spaces, found one at a time so that a huge file can be refused at its first."""
    number, position = 1, 0
    for match in _LINE.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.start()
        yield Line(number, match[0])


def has_word(text: str) -> bool:
    """One Latin letter alone is more likely a slip, such as O for 0, than a word."""
    return bool(_WORD.search(text))
