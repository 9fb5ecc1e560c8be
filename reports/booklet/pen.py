"""Drawing on a PDF canvas, from the top left, with embedded fonts and no markup."""

import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, takewhile
from typing import Literal

from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from chartwright.validator.chart import spoken_list
from chartwright.validator.notations import quoted

from ..fonts import Style
from .lettering import Face, Span, needs_shaping, tidied, wrapped
from .paper import Box, Paper

Ink = float | str
"""A grey from black at 0 to bare paper at 1, or a colour such as "#0f3f5c"."""
BLACK, SOFT, WHITE = 0.0, 0.3, 1.0
Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LEAST_SHRINK = 2 / 3
_MOST_CUTS_NAMED = 5
_MOST_GLYPHS_NAMED = 20


class Pen:
    def __init__(self, paper: Paper, faces: Mapping[Style, Face]) -> None:
        self.paper = paper
        """The page in hand, whose margins depend on its side."""
        self._faces = faces
        self._missing: set[str] = set()
        self._cut: list[str] = []
        self._unshaped = False
        self._smallest = paper.smallest_type
        self.canvas = Canvas(
            io.BytesIO(),
            (paper.width, paper.height),
            invariant=True,
            # Otherwise every page names Helvetica, which is not embedded. The stubs have the wrong type here.
            initialFontName=faces["regular"].font.glyphs.fontName,  # type: ignore[arg-type]
        )

    def measure(self, text: str, size: float, style: Style = "regular") -> float:
        return self._faces[style].width(text, size)

    def wrap(self, spans: Sequence[Span], size: float, width: float) -> list[list[Span]]:
        return list(wrapped(spans, self._faces, size, width))

    def plain_lines(self, text: str, size: float, width: float, style: Style = "regular") -> list[str]:
        return [line for ((_, line),) in self.wrap([(style, text)], size, width)]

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
        text, face = tidied(text), self._faces[style]
        if fit is not None:
            text, size = self._fitted(text, size, fit, face)
        self._write(text, face, x - _SHARE_LEFT_OF_ANCHOR[align] * face.width(text, size), baseline, size, ink)

    def spans(self, line: Sequence[Span], x: float, baseline: float, size: float, ink: Ink, from_right: bool) -> None:
        """A line that starts at `x`, and runs the way that its paragraph does."""
        for style, text in line:
            width = self.measure(text, size, style)
            self._write(text, self._faces[style], x - width * from_right, baseline, size, ink, from_right)
            x += -width if from_right else width

    def _write(
        self, text: str, face: Face, x: float, baseline: float, size: float, ink: Ink, from_right: bool | None = None
    ) -> None:
        runs = face.runs(text, right_to_left=from_right)
        missing = {character for font, run in runs for character in run if not font.has(character)}
        self._missing |= missing
        self._unshaped |= not missing and needs_shaping(text)
        self._smallest = min(self._smallest, round(size, 2))
        if missing:
            # The page shows boxes, but searching, copying and screen readers still get the words.
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be', 'replace').hex()}>>> BDC")
        self._fill_with(ink)
        for font, run in runs:
            self.canvas.setFont(font.glyphs.fontName, size * font.scale)
            self.canvas.drawString(x, self.paper.height - baseline, run)
            x += font.width(run, size)
        if missing:
            self.canvas.addLiteral("EMC")

    def _fitted(self, text: str, size: float, width: float, face: Face) -> tuple[str, float]:
        least = max(_LEAST_SHRINK * size, self.paper.smallest_type)

        def start_within(room: float) -> str:
            ends = accumulate(face.width(character, least) for character in text)
            return text[: sum(1 for _ in takewhile(lambda end: end <= room, ends))]

        if start_within(width) == text:
            return text, size * width / max(width, face.width(text, size))
        self._cut.append(quoted(text))
        return start_within(width - face.width("…", least)).rstrip() + "…", least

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
            self.canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)

    def _fill_with(self, ink: Ink) -> None:
        self.canvas.setFillColor(ink) if isinstance(ink, str) else self.canvas.setFillGray(ink)

    def _stroke_with(self, weight: float, ink: Ink) -> None:
        self.canvas.setLineWidth(max(weight, self.paper.hairline))
        self.canvas.setStrokeColor(ink) if isinstance(ink, str) else self.canvas.setStrokeGray(ink)

    def warnings(self) -> list[str]:
        found = []
        if self._smallest < self.paper.smallest_type:
            found.append(
                f"the largest boards have numbers of {self._smallest:.1f} points, and a printer wants "
                f"{self.paper.smallest_type:.0f}. Try fewer charts to a page, or a larger page."
            )
        if missing := sorted(self._missing):
            more = f" and {len(missing) - _MOST_GLYPHS_NAMED} more" if len(missing) > _MOST_GLYPHS_NAMED else ""
            found.append(
                f"the booklet's font has no glyph for {' '.join(missing[:_MOST_GLYPHS_NAMED])}{more}, so boxes are "
                "printed there. Give a TrueType font that has them with --font."
            )
        if cut := list(dict.fromkeys(self._cut)):
            others = [f"{len(cut) - _MOST_CUTS_NAMED} more"] if len(cut) > _MOST_CUTS_NAMED else []
            found.append(
                f"there is no room for all of {spoken_list(cut[:_MOST_CUTS_NAMED] + others)}, so the booklet cuts "
                "the end off. Try shorter words, fewer charts to a page, or a larger page."
            )
        if self._unshaped:
            found.append("the booklet cannot join the letters of Indic scripts, so they will not print correctly.")
        return found
