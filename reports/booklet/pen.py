"""Drawing on a PDF canvas, from the top left, with embedded fonts and no markup."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal

from reportlab.pdfgen.canvas import Canvas

from chartwright.validator.notations import quoted

from ..wording import first_of
from .lettering import NEEDS_SHAPING, Face, Span, Style, printable, wrapped
from .paper import Box, Paper

Ink = float | str
"""A grey from black at 0 to bare paper at 1, or a colour such as "#0f3f5c"."""
BLACK, SOFT, WHITE = 0.0, 0.3, 1.0
Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_NON_ZERO_WINDING: Final = 1
_LEAST_SHRINK = 2 / 3
_MOST_EXAMPLES = 8
MORE_ROOM = "Try fewer charts to a page, or a larger page."


class Pen:
    def __init__(self, paper: Paper, faces: Mapping[Style, Face]) -> None:
        self.paper = paper
        """The page in hand, whose margins depend on its side."""
        self.faces = faces
        self._warnings: dict[str, set[str]] = {}
        self.canvas = Canvas(
            io.BytesIO(),
            (paper.width, paper.height),
            invariant=True,
            # Otherwise every page names Helvetica, which is not embedded. The stubs have the wrong type here.
            initialFontName=faces["regular"].font.glyphs.fontName,  # type: ignore[arg-type]
        )

    def warn(self, warning: str, *examples: str) -> None:
        """It is given once, with the examples of every call in place of its {}."""
        self._warnings.setdefault(warning, set()).update(examples)

    def warnings(self) -> list[str]:
        return [each.format(first_of(sorted(examples), _MOST_EXAMPLES)) for each, examples in self._warnings.items()]

    def measure(self, text: str, size: float, style: Style = "regular") -> float:
        return self.faces[style].width(text, size)

    def plain_lines(self, text: str, size: float, width: float, style: Style = "regular") -> list[str]:
        return [line for ((_, line),) in wrapped([(style, text)], self.faces, size, width)]

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        style: Style = "regular",
        *,
        ink: Ink = BLACK,
        align: Align = "left",
        fit: float | None = None,
    ) -> None:
        """One line. To `fit` a width it shrinks by up to a third, and is then cut short, with a warning."""
        text, face = printable(text).strip(), self.faces[style]
        least = max(_LEAST_SHRINK * size, self.paper.smallest_type)
        if text and fit is not None and face.width(text, least) > fit + 0.01:
            self.warn(f"there is no room for all of {{}}, so the end is cut off. {MORE_ROOM}", quoted(text))
            text, size = self.plain_lines(text, least, max(least, fit - face.width("…", least)), style)[0] + "…", least
        elif text and fit:
            size *= fit / max(fit, face.width(text, size))
        self._write(text, face, x - _SHARE_LEFT_OF_ANCHOR[align] * face.width(text, size), baseline, size, ink)

    def spans(self, line: Sequence[Span], x: float, baseline: float, size: float, ink: Ink, from_right: bool) -> None:
        """A line that starts at `x`, and runs the way that its paragraph does."""
        for style, text in line:
            width = self.measure(text, size, style)
            self._write(text, self.faces[style], x - width * from_right, baseline, size, ink, from_right)
            x += -width if from_right else width

    def _write(
        self, text: str, face: Face, x: float, baseline: float, size: float, ink: Ink, from_right: bool | None = None
    ) -> None:
        runs = face.runs(text, right_to_left=from_right)
        missing = {character for font, run in runs for character in run if not font.has(character)}
        if round(size, 2) < (least := self.paper.smallest_type):
            self.warn(f"boards have numbers of {{}} points, and a printer wants {least:g}. {MORE_ROOM}", f"{size:.1f}")
        if NEEDS_SHAPING.search(text) and not missing:
            self.warn("the booklet cannot join the letters of Indic scripts, so they will not print correctly.")
        if missing:
            self.warn("the booklet's font has no glyph for {}, so boxes are printed. Give another --font.", *missing)
            # The page shows boxes, but searching, copying and screen readers still get the words.
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be', 'replace').hex()}>>> BDC")
        self._fill_with(ink)
        for font, run in runs:
            self.canvas.setFont(font.glyphs.fontName, size * font.scale)
            self.canvas.drawString(x, self.paper.height - baseline, run)
            x += font.width(run, size)
        if missing:
            self.canvas.addLiteral("EMC")

    def lines(self, ends: list[tuple[float, float, float, float]], weight: float, ink: Ink = BLACK) -> None:
        height = self.paper.height
        self._stroke_with(weight, ink)
        self.canvas.lines([(x1, height - y1, x2, height - y2) for x1, y1, x2, y2 in ends])

    def frame(self, box: Box, weight: float) -> None:
        self._stroke_with(weight, BLACK)
        self.canvas.rect(box.left, self.paper.height - box.bottom, box.width, box.height)

    def fill(self, boxes: Iterable[Box], ink: Ink, radius: float = 0.0) -> None:
        """As one path, so that no hairline shows between neighbours."""
        path = self.canvas.beginPath()
        for box in boxes:
            place = (box.left, self.paper.height - box.bottom, box.width, box.height)
            path.roundRect(*place, radius) if radius else path.rect(*place)
        if path.getCode():
            self._fill_with(ink)
            self.canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)

    def _fill_with(self, ink: Ink) -> None:
        self.canvas.setFillColor(ink) if isinstance(ink, str) else self.canvas.setFillGray(ink)

    def _stroke_with(self, weight: float, ink: Ink) -> None:
        self.canvas.setLineWidth(max(weight, self.paper.hairline))
        self.canvas.setStrokeColor(ink) if isinstance(ink, str) else self.canvas.setStrokeGray(ink)
