"""Drawing on a PDF canvas, from the top left, in greys, with embedded fonts and no markup."""

import io
from collections.abc import Mapping
from itertools import accumulate, takewhile
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from chartwright.validator.chart import spoken_list
from chartwright.validator.notations import quoted

from ..fonts import Style
from .layout import Box, Paper
from .lettering import Face, needs_shaping, tidied

BLACK, SOFT, WHITE = 0.0, 0.3, 1.0
Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LEAST_SHRINK = 2 / 3
_MOST_CUTS_NAMED = 5
_MOST_GLYPHS_NAMED = 20


class Pen:
    def __init__(self, paper: Paper, faces: Mapping[Style, Face], clue_face: Face) -> None:
        self.paper = paper
        """The page in hand, whose margins depend on its side."""
        self._faces = faces
        self._clue_face = clue_face
        self._missing: set[str] = set()
        self._cut: list[str] = []
        self._unshaped = False
        self._file = io.BytesIO()
        self.canvas = Canvas(
            self._file,
            (paper.width, paper.height),
            invariant=True,
            # Otherwise every page names Helvetica, which is not embedded. The stubs have the wrong type here.
            initialFontName=faces["regular"].font.glyphs.fontName,  # type: ignore[arg-type]
        )

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def bookmark(self, title: str) -> None:
        key = f"page{self.canvas.getPageNumber()}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key)

    def measure(self, text: str, size: float, style: Style = "regular") -> float:
        return self._faces[style].width(text, size)

    def wrap(self, text: str, size: float, width: float, style: Style = "regular") -> list[str]:
        return self._faces[style].wrap(text, size, width)

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        style: Style | Literal["clue"] = "regular",
        *,
        grey: float = BLACK,
        align: Align = "left",
        fit: float | None = None,
        right_to_left: bool | None = None,
    ) -> None:
        """One line. To `fit` a width it shrinks by up to a third, and is then cut short, with a warning."""
        text, face = tidied(text), self._clue_face if style == "clue" else self._faces[style]
        if fit is not None:
            text, size = self._fitted(text, size, fit, face)
        runs = face.runs(text, right_to_left=right_to_left)
        missing = {character for font, run in runs for character in run if not font.has(character)}
        self._missing |= missing
        self._unshaped |= not missing and needs_shaping(text)

        x -= _SHARE_LEFT_OF_ANCHOR[align] * face.width(text, size)
        if missing:
            # The page shows boxes, but searching, copying and screen readers still get the words.
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be', 'replace').hex()}>>> BDC")
        for font, run in runs or [(face.font, "")]:
            self.canvas.setFont(font.glyphs.fontName, size * font.scale)
            self.canvas.setFillGray(grey)
            self.canvas.drawString(x, self.paper.height - baseline, run)
            x += font.width(run, size)
        if missing:
            self.canvas.addLiteral("EMC")

    def _fitted(self, text: str, size: float, width: float, face: Face) -> tuple[str, float]:
        least = _LEAST_SHRINK * size

        def start_within(room: float) -> str:
            ends = accumulate(face.width(character, least) for character in text)
            return text[: sum(1 for _ in takewhile(lambda end: end <= room, ends))]

        if start_within(width) == text:
            return text, size * width / max(width, face.width(text, size))
        self._cut.append(quoted(text))
        return start_within(width - face.width("…", least)).rstrip() + "…", least

    def lines(self, ends: list[tuple[float, float, float, float]], weight: float, grey: float = BLACK) -> None:
        height = self.paper.height
        self.canvas.setLineWidth(max(weight, self.paper.hairline))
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

    def dot(self, x: float, y: float, radius: float) -> None:
        self.canvas.setFillGray(BLACK)
        self.canvas.circle(x, self.paper.height - y, radius, stroke=0, fill=1)

    def warnings(self) -> list[str]:
        found = []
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
