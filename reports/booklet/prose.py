"""The introduction and the imprint, from their files."""

from pathlib import Path

from chartwright.packs.doors.words import in_paragraphs, paragraphs
from chartwright.validator import InputError
from chartwright.validator.doors.files import read_text

_LONGEST_WRAPPED_LINE = 132
_MAX_TEXT = 200_000


def read_introduction(path: Path) -> list[str]:
    """Its paragraphs. A word processor saves each as one long line, with no blank line after it."""
    lines = _read_lines(path)
    if max(map(len, lines)) > _LONGEST_WRAPPED_LINE:
        return list(filter(None, lines))
    return paragraphs("\n".join(lines))


def read_imprint(path: Path) -> list[str]:
    """Its lines, with the blank ones."""
    return _read_lines(path)


def _read_lines(path: Path) -> list[str]:
    text = read_text(path, "plain text, which a word processor can save as .txt")
    if text.startswith("{\\rtf"):
        raise InputError(f"{path}: this is rich text (RTF). Save it as plain text.")
    if len(text) > _MAX_TEXT:
        raise InputError(f"{path}: it has {len(text):,} characters, over the limit of {_MAX_TEXT:,}. Shorten it.")
    if not (text := in_paragraphs(text)):
        raise InputError(f"{path}: the file has no text.")
    return text.split("\n")
