"""Drawing on a PDF canvas, from the top left, in greys, with embedded fonts and no markup."""

import hashlib
import io
import unicodedata
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Literal

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from chartwright.validator import InputError
from chartwright.validator.doors.notations import quoted
from chartwright.validator.doors.values import spoken_list

from ..fonts import font_file
from .layout import Box, Paper

BLACK, SOFT, WHITE = 0.0, 0.3, 1.0
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LEAST_SHRINK = 2 / 3
_MOST_CUTS_NAMED = 5


class Pen:
    def __init__(self, paper: Paper, font: Path | None) -> None:
        self.paper = paper
        self._regular = _load_font(font or font_file())
        self._bold = self._regular if font else _load_font(font_file(bold=True))
        self._missing: set[str] = set()
        self._cut: list[str] = []
        self._right_to_left = False
        self._file = io.BytesIO()
        self.canvas = Canvas(
            self._file,
            (paper.width, paper.height),
            invariant=True,
            # Otherwise every page names Helvetica, which is not embedded. The stubs have the wrong type here.
            initialFontName=self._regular.fontName,  # type: ignore[arg-type]
        )

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def _font(self, bold: bool) -> TTFont:
        return self._bold if bold else self._regular

    def measure(self, text: str, size: float, *, bold: bool = False) -> float:
        return self._font(bold).stringWidth(text, size)

    def wrap(self, text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
        return list(simpleSplit(text, self._font(bold).fontName, size, width))

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        *,
        bold: bool = False,
        grey: float = BLACK,
        align: Literal["left", "centre", "right"] = "left",
        fit: float | None = None,
    ) -> None:
        """One line. To `fit` a width it shrinks by up to a third, and is then cut short, with a warning."""
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if fit is not None:
            text, size = self._fitted(text, size, fit, bold)
        font = self._font(bold)
        missing = {character for character in text if ord(character) not in font.face.charToGlyph}
        self._missing |= missing
        self._right_to_left |= any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)

        self.canvas.setFont(font.fontName, size)
        self.canvas.setFillGray(grey)
        left = x - _SHARE_LEFT_OF_ANCHOR[align] * font.stringWidth(text, size)
        if missing:
            # The page shows boxes, but searching, copying and screen readers still get the words.
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be', 'replace').hex()}>>> BDC")
        self.canvas.drawString(left, self.paper.height - baseline, text)
        if missing:
            self.canvas.addLiteral("EMC")

    def _fitted(self, text: str, size: float, width: float, bold: bool) -> tuple[str, float]:
        least = _LEAST_SHRINK * size

        def start_within(room: float) -> str:
            ends = accumulate(self.measure(character, least, bold=bold) for character in text)
            return text[: sum(1 for _ in takewhile(lambda end: end <= room, ends))]

        if start_within(width) == text:
            return text, size * width / max(width, self.measure(text, size, bold=bold))
        self._cut.append(quoted(text))
        return start_within(width - self.measure("…", least, bold=bold)).rstrip() + "…", least

    def lines(self, ends: list[tuple[float, float, float, float]], weight: float, grey: float = BLACK) -> None:
        height = self.paper.height
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(grey)
        self.canvas.lines([(x1, height - y1, x2, height - y2) for x1, y1, x2, y2 in ends])

    def fill(self, boxes: list[Box], grey: float) -> None:
        """As one path, so that no hairline shows between neighbours."""
        if boxes:
            path = self.canvas.beginPath()
            for box in boxes:
                path.rect(box.left, self.paper.height - box.bottom, box.width, box.height)
            self.canvas.setFillGray(grey)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def frame(self, box: Box, weight: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(BLACK)
        self.canvas.rect(box.left, self.paper.height - box.bottom, box.width, box.height)

    def warnings(self) -> list[str]:
        found = []
        if self._missing:
            found.append(
                f"the booklet's font has no glyph for {' '.join(sorted(self._missing))}, so boxes are printed there. "
                "Give a TrueType font that has them with --font."
            )
        if cut := list(dict.fromkeys(self._cut)):
            others = [f"{len(cut) - _MOST_CUTS_NAMED} more"] if len(cut) > _MOST_CUTS_NAMED else []
            found.append(
                f"there is no room for all of {spoken_list(cut[:_MOST_CUTS_NAMED] + others)}, so the booklet cuts "
                "the end off. Try shorter words, fewer charts to a page, or a larger page."
            )
        if self._right_to_left:
            found.append("the booklet sets all text from left to right, so Arabic and Hebrew come out reversed.")
        return found


def _load_font(path: Path) -> TTFont:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: the font cannot be read: {error.strerror}.") from error
    # reportlab keeps one register for the whole process, so a font is named by its content.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    except Exception as error:  # A damaged font fails in many ways inside the parser.
        raise InputError(
            f"{path}: this is not a font that can be embedded. Give a .ttf or .ttc file with TrueType outlines."
        ) from error
    font = pdfmetrics.getFont(name)
    assert isinstance(font, TTFont)
    return font
