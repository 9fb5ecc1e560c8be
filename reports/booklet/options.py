"""What a publisher can set."""

import re
from dataclasses import dataclass
from pathlib import Path

from chartwright.packs.validation import text_argument
from chartwright.storage import as_path, check_unicode
from chartwright.validator import InputError
from chartwright.validator.chart import short_repr

from .paper import INCH, MM

PER_PAGE = (1, 2, 4, 6)

_CHAPTERS = ("shelf", "grade", "size")
_DEFAULT_GUTTER = "6mm"
_NAMED_SIZES = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11in"}
_POINTS_PER_UNIT = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_MEASURED_SIZE = re.compile(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(mm|cm|in)")
_LENGTH = re.compile(r"(\d*[.,]?\d+)(mm|cm|in|pt)|0")
_MAX_LINE = 2000
_SHORTEST_SIDE_MM = 90
_LONGEST_SIDE_MM = 1200


@dataclass(frozen=True, kw_only=True)
class Booklet:
    """How a PDF is laid out and credited. Any of the fields from `gutter` to `guide` makes it a book."""

    title: str | None = None
    """None for the packs' titles."""
    author: str = ""
    copyright: str = ""
    """A line for the foot of every page, or for a book's imprint page."""
    page_size: str = "a4"
    """a4, a5, b5, letter, or a width and height such as 6x9in or 130x200mm."""
    per_page: int | None = None
    """1, 2, 4 or 6 charts. None for as many as leave room for a pencil, size by size."""
    font: Path | None = None
    """A TrueType file to use for the text."""
    gutter: str | None = None
    """What to add to the margin at the spine, such as 10mm or 0.4in. If None or empty, what the book's length needs."""
    introduction: Path | None = None
    """A Markdown file if it ends in .md, or else plain text, in which a blank line starts a paragraph."""
    imprint: Path | None = None
    """A text file for the back of the title page. Its lines stay as they are."""
    coordinates: bool = False
    """Letter the columns and number the rows."""
    hints: bool = False
    """Add each chart's key steps: first where to look, and pages later the step. The boards get coordinates."""
    chapters: str | None = None
    """Divide the book by shelf, grade or size. None for shelves, unless the order goes back and forth between them."""
    guide: bool = False
    """Add a chapter on how to solve."""
    subtitle: str | None = None
    """None for the number of charts and their genres."""
    cover: Path | None = None
    """Where to write a book's wraparound cover."""

    __repr__ = short_repr()

    def __post_init__(self) -> None:
        lines = {"title": self.title, "subtitle": self.subtitle, "author": self.author, "copyright": self.copyright}
        for name, text in lines.items():
            if len(check_unicode(text_argument(text or "", name), f"the booklet's {name}")) > _MAX_LINE:
                raise InputError(f"the booklet's {name} is over the limit of {_MAX_LINE:,} characters. Shorten it.")
        for name in ("font", "introduction", "imprint", "cover"):
            if (path := getattr(self, name)) is not None:
                object.__setattr__(self, name, as_path(path, name))
        if self.cover and self.cover.suffix.casefold() != ".pdf":
            raise InputError(f"the cover is written as a PDF, so give --cover a name in .pdf, not {self.cover}.")
        if self.chapters is not None and str(self.chapters).casefold() not in _CHAPTERS:
            raise InputError(f"unknown chapters {self.chapters!r}: give --chapters shelf, grade or size.")
        width, _ = page_points(self.page_size)
        if self.is_book and gutter_points(self.gutter) > width / 4:
            raise InputError(f"a gutter of {self.gutter} takes more than a quarter of a page of {self.page_size}.")
        if self.per_page is not None and self.per_page not in PER_PAGE:
            raise InputError(f"a page takes 1, 2, 4 or 6 charts, not {self.per_page}.")

    @property
    def is_book(self) -> bool:
        options = (self.introduction, self.imprint, self.coordinates, self.hints, self.chapters, self.guide)
        return self.gutter is not None or any(options)


def gutter_points(gutter: str | None) -> float:
    match = _LENGTH.fullmatch("".join(str(gutter or _DEFAULT_GUTTER).casefold().split()))
    if not match:
        raise InputError(f"the gutter {gutter!r} is not a length with its unit, such as 10mm or 0.4in.")
    return float(match[1].replace(",", ".")) * _POINTS_PER_UNIT[match[2]] if match[1] else 0.0


def page_points(page_size: str) -> tuple[float, float]:
    """The width and height of a page, in points."""
    spelling = "".join(page_size.casefold().split())
    match = _MEASURED_SIZE.fullmatch(_NAMED_SIZES.get(spelling, spelling))
    if not match:
        named = ", ".join(_NAMED_SIZES)
        raise InputError(f"unknown page size {page_size!r}: use {named}, or measures such as 6x9in or 130x200mm.")
    width, height = (float(side) * _POINTS_PER_UNIT[match[3]] for side in (match[1], match[2]))
    if not all(_SHORTEST_SIDE_MM <= round(side / MM, 0) <= _LONGEST_SIDE_MM for side in (width, height)):
        raise InputError(f"a page's sides are {_SHORTEST_SIDE_MM} to {_LONGEST_SIDE_MM} mm, so {page_size} is refused.")
    return width, height
