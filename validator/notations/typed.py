"""What all the readers share: text as people type and paste it."""

import re
import unicodedata

from ..errors import InputError

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_QUOTED_LENGTH = 60


class LineError(InputError):
    """Bad input at a known line of the text, so that a reader of files can name the place."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


def plain(text: str) -> str:
    """Full-width forms and odd spaces as their ASCII twins, and no invisible characters."""
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def quoted(text: str) -> str:
    """The user's own text for a message: short, and with control characters made visible."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
