"""Text as runs of glyphs: which font has each letter, which way the letters run, and where lines break."""

import hashlib
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from chartwright.validator import InputError
from chartwright.validator.doors.files import MAX_FILE_BYTES

from ..fonts import Style, book_font_file, font_file

_GENTIUM_SCALE = 1.16
"""Makes its small letters as tall as those of DejaVu Sans."""
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\xad\u200b\u2060\ufe0e\ufe0f\ufeff]")
_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# Chinese and Japanese have no spaces, and break anywhere but before a closing mark.
_UNBREAKABLE = re.compile(f"[「『（]*[{_CJK}][、。，」』）！？]* ?|[^ {_CJK}]+ ?")  # noqa: RUF001
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
"""The Indic scripts, Tibetan, Burmese and Khmer."""


class Font(NamedTuple):
    glyphs: TTFont
    scale: float = 1.0

    def has(self, character: str) -> bool:
        return ord(character) in self.glyphs.face.charToGlyph

    def width(self, text: str, size: float) -> float:
        return self.glyphs.stringWidth(text, size * self.scale)


@dataclass(frozen=True)
class Face:
    """A font, and the one that stands in for the letters that it lacks."""

    font: Font
    spare: Font

    def runs(self, line: str, *, right_to_left: bool | None = None) -> list[tuple[Font, str]]:
        """From left to right. The direction is that of the line's paragraph, or else of its first letter."""
        letters = _in_printed_order(line, right_to_left)
        return [(font, "".join(run)) for font, run in groupby(letters, self._font_for)]

    def _font_for(self, character: str) -> Font:
        return self.spare if not self.font.has(character) and self.spare.has(character) else self.font

    def width(self, line: str, size: float) -> float:
        return sum(font.width(run, size) for font, run in self.runs(line))

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        """A word that is longer than a line is broken."""
        lines, line, room = [], "", width
        for piece in self._pieces(text, size, width):
            if line and self.width(piece.rstrip(), size) > room:
                lines.append(line.rstrip())
                line, room = "", width
            line += piece
            room -= self.width(piece, size)
        return [*lines, line] if line else lines

    def _pieces(self, text: str, size: float, width: float) -> Iterator[str]:
        for piece in unbreakable_pieces(text):
            yield from piece if self.width(piece.rstrip(), size) > width else [piece]


def text_faces(chosen: Path | None, *, book: bool) -> dict[Style, Face]:
    def face(style: Style) -> Face:
        sans = Font(_load_font(font_file(bold=style == "bold")))
        if chosen:
            return Face(Font(_load_font(chosen)), sans)
        return Face(Font(_load_font(book_font_file(style)), _GENTIUM_SCALE) if book else sans, sans)

    return {"regular": face("regular"), "bold": face("bold"), "italic": face("italic")}


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", " ".join(text.split())))


def unbreakable_pieces(text: str) -> list[str]:
    """Each with the space that follows it."""
    return _UNBREAKABLE.findall(tidied(text))


def needs_shaping(text: str) -> bool:
    return _NEEDS_SHAPING.search(text) is not None


def starts_right_to_left(text: str) -> bool:
    directions = (each for each in map(unicodedata.bidirectional, text) if each in ("L", "R", "AL"))
    return next(directions, "L") != "L"


def _in_printed_order(line: str, right_to_left: bool | None) -> str:
    """Hebrew and Arabic turned to run from the right, and Arabic's letters in their joined forms."""
    if not right_to_left and (line.isascii() or not any(map(starts_right_to_left, line))):
        return line
    from arabic_reshaper import reshape
    from bidi.algorithm import get_display

    return str(get_display(reshape(line), base_dir={True: "R", False: "L", None: None}[right_to_left]))


def _load_font(path: Path) -> TTFont:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: the font cannot be read: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: the font is over the limit of {MAX_FILE_BYTES // 2**20} MB. Give a single .ttf.")
    # reportlab keeps one register for the whole process, so a font is named by its content.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        if name not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    except Exception as error:  # A damaged font fails in many ways inside the parser.
        raise InputError(
            f"{path}: this is not a font that can be embedded. Give a .ttf or .ttc file with TrueType outlines."
        ) from error
    font = pdfmetrics.getFont(name)
    assert isinstance(font, TTFont)
    return font
