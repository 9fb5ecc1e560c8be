"""Players' names: which are fit to keep, and how one is shown and searched for."""

import re
import unicodedata

MAX_NAME = 64
NAMELESS = "Anonymous"

# Control characters, and the marks that would reverse the text after a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_INKLESS_CATEGORIES = {"Cf", "Me", "Mn", "Zl", "Zp", "Zs"}
# Unicode's other "default ignorable" code points, and three symbols that fonts leave blank.
_BLANK = re.compile(r"[\u115f\u1160\u2065\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff\u2800\ufffc\U0001d159]")


def tidy(name: str) -> str | None:
    """None for a name of which nothing would be seen."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if _UNPRINTABLE.search(name):
        raise ValueError("a name cannot hold control characters")
    return name if _ink(name) else None


def shown(name: str | None) -> str:
    """A database can hold names that `tidy` has not seen."""
    return name if name and _ink(name) else NAMELESS


def matches(name: str | None, sought: str) -> bool:
    """Whether the name, as it is shown, contains the text. Case, spaces and what cannot be seen make no difference."""
    needle, haystack = (_ink(unicodedata.normalize("NFKC", text)).casefold() for text in (sought, shown(name)))
    return needle in haystack


def _ink(text: str) -> str:
    return "".join(each for each in _BLANK.sub("", text) if unicodedata.category(each) not in _INKLESS_CATEGORIES)
