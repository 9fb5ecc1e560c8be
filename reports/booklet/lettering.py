"""Text as runs of glyphs: which font has each letter, which way the letters run, and where lines break."""

import hashlib
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from arabic_reshaper import reshape
from bidi.algorithm import get_display
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from chartwright.storage import MAX_FILE_BYTES
from chartwright.validator import InputError

_TYPEFACES = Path(__file__).parents[1] / "typeface"
_GENTIUM_SCALE = 1.16
"""Makes its small letters as tall as those of DejaVu Sans."""
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\xad\u200b\u2060\ufe0e\ufe0f\ufeff]")
BREAKS_ANYWHERE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
"""Chinese and Japanese, which have no spaces between their words."""
NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
"""The Indic scripts, Tibetan, Burmese and Khmer."""

Style = Literal["regular", "bold", "italic", "clue"]
Span = tuple[Style, str]


class Font(NamedTuple):
    glyphs: TTFont
    scale: float = 1.0

    def has(self, character: str) -> bool:
        return ord(character) in self.glyphs.face.charToGlyph

    def width(self, text: str, size: float) -> float:
        return self.glyphs.stringWidth(text, size * self.scale)


class Face(NamedTuple):
    """A font, and the one that stands in for the letters that it lacks."""

    font: Font
    spare: Font

    def runs(self, line: str, *, right_to_left: bool | None = None) -> list[tuple[Font, str]]:
        """From left to right. The direction is that of the line's paragraph, or else of its first letter."""
        if right_to_left or _has_right_to_left(line):
            line = str(get_display(_joined(line), base_dir={True: "R", False: "L", None: None}[right_to_left]))
        return [(font, "".join(run)) for font, run in groupby(line, self.font_for)]

    def font_for(self, character: str) -> Font:
        return self.spare if not self.font.has(character) and self.spare.has(character) else self.font

    def width(self, line: str, size: float) -> float:
        return sum(font.width(run, size) for font, run in self.runs(line))


def wrapped(spans: Sequence[Span], faces: Mapping[Style, Face], size: float, width: float) -> Iterator[list[Span]]:
    """Lines in the order of reading. A word that is longer than a line is broken."""
    letters = [(style, letter) for style, text in spans for letter in _joined(printable(text))]
    letters = [each for index, each in enumerate(letters) if each[1] != " " or letters[index - 1][1] != " "]
    markup = "".join(
        f'<font name="{font.glyphs.fontName}" size="{size * font.scale:f}">{escape(_text(run))}</font>'
        for font, run in groupby(letters, lambda each: faces[each[0]].font_for(each[1]))
    )
    paragraph = Paragraph(markup, ParagraphStyle("", spaceShrinkage=0))
    broken: Any = (paragraph.breakLinesCJK if BREAKS_ANYWHERE.search(markup) else paragraph.breakLines)([width])
    places, done = [index for index, (_, letter) in enumerate(letters) if letter != " "], 0
    for line in broken.lines:
        # ReportLab gives plain words for text in one font, and fragments for text in several.
        text = "".join(line[1] if broken.kind == 0 else (fragment.text for fragment in line.words))
        if count := len(text.replace(" ", "")):
            on_line = letters[places[done] : places[done + count - 1] + 1]
            yield [(style, _text(run)) for style, run in groupby(on_line, lambda each: each[0])]
            done += count


def _text(letters: Iterator[Span]) -> str:
    return "".join(letter for _, letter in letters)


def text_faces(chosen: Path | None) -> dict[Style, Face]:
    """Gentium, and DejaVu Sans for the clues, or else the publisher's font for everything."""
    own = Font(_load_font(chosen)) if chosen else None
    sans, bold_sans = (Font(_load_font(_TYPEFACES / f"{name}.ttf")) for name in ("DejaVuSans", "DejaVuSans-Bold"))
    faces: dict[Style, Face] = {"clue": Face(own or bold_sans, bold_sans)}
    for style in ("regular", "bold", "italic"):
        font = own or Font(_load_font(_TYPEFACES / f"GentiumBookPlus-{style.title()}.ttf"), _GENTIUM_SCALE)
        faces[style] = Face(font, bold_sans if style == "bold" else sans)
    return faces


def printable(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", re.sub(r"\s+", " ", text)))


def starts_right_to_left(text: str) -> bool:
    directions = (each for each in map(unicodedata.bidirectional, text) if each in ("L", "R", "AL"))
    return next(directions, "L") != "L"


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(map(starts_right_to_left, text))


def _joined(text: str) -> str:
    """Arabic's letters in their joined forms."""
    return str(reshape(text)) if _has_right_to_left(text) else text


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
        raise InputError(f"{path} cannot be embedded. Give a .ttf or .ttc font with TrueType outlines.") from error
    return cast(TTFont, pdfmetrics.getFont(name))
