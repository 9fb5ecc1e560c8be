"""The introduction and the imprint, from their files."""

from collections.abc import Callable
from pathlib import Path

from chartwright.packs.format import in_paragraphs, paragraphs
from chartwright.storage import read_text
from chartwright.validator import InputError

_MAX_TEXT = 200_000


def read_introduction(path: Path, notify: Callable[[str], None]) -> list[str]:
    """Its paragraphs."""
    text = read_plain_text(path)
    if "\n" in text and "\n\n" not in text:
        notify(f"{path} has no blank line, so it is set as one paragraph. Put a blank line between paragraphs.")
    return paragraphs(text)


def read_plain_text(path: Path) -> str:
    text = read_text(path, "plain text, which a word processor can save as .txt")
    if text.startswith("{\\rtf"):
        raise InputError(f"{path}: this is rich text (RTF). Save it as plain text.")
    if len(text) > _MAX_TEXT:
        raise InputError(f"{path}: it has {len(text):,} characters, over the limit of {_MAX_TEXT:,}. Shorten it.")
    if not (text := in_paragraphs(text)):
        raise InputError(f"{path}: the file has no text.")
    return text
