"""What a publisher can set."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from chartwright.storage import check_unicode
from chartwright.validator import InputError
from chartwright.validator.chart import short_repr

MM = 72 / 25.4
"""Points in a millimetre."""
PER_PAGE = (1, 2, 4, 6)

_DEFAULT_GUTTER = "6mm"
_NAMED_SIZES = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11in"}
_POINTS_PER_UNIT = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_MEASURED_SIZE = re.compile(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(mm|cm|in)")
_LENGTH = re.compile(r"(\d*[.,]?\d+)(mm|cm|in|pt)|0")
_MAX_LINE = 2000
_SHORTEST_SIDE_MM = 90
_LONGEST_SIDE_MM = 1200


@dataclass(frozen=True, kw_only=True)
class Booklet:
    """How a PDF is laid out and credited. Any of the fields from `gutter` on makes it a book."""

    title: str | None = None
    """None for the packs' titles."""
    author: str = ""
    copyright: str = ""
    """A line for the foot of every page, or for a book's imprint page."""
    page_size: str = "a4"
    """a4, a5, b5, letter, or a width and height such as 6x9in or 130x200mm."""
    per_page: int | None = None
    """1, 2, 4 or 6 charts. None for as many as leave room for a pencil, shelf by shelf."""
    font: Path | None = None
    """A TrueType file to use for the text."""
    gutter: str | None = None
    """What to add to the margin at the spine, such as 10mm or 0.4in. A book has 6mm if this is None or empty."""
    introduction: Path | None = None
    """A text file, in which a blank line starts a paragraph."""
    imprint: Path | None = None
    """A text file for the back of the title page. Its lines stay as they are."""
    coordinates: bool = False
    """Letter the columns and number the rows."""
    hints: bool = False
    """Add a section with each chart's key steps."""

    __repr__ = short_repr()

    def __post_init__(self) -> None:
        for what, text in (("title", self.title), ("author", self.author), ("copyright line", self.copyright)):
            if len(check_unicode(text or "", f"the booklet's {what}")) > _MAX_LINE:
                raise InputError(f"the booklet's {what} is over the limit of {_MAX_LINE:,} characters. Shorten it.")
        width, _ = page_points(self.page_size)
        if self.is_book and gutter_points(self.gutter) > width / 4:
            raise InputError(f"a gutter of {self.gutter} takes more than a quarter of a page of {self.page_size}.")
        if self.per_page is not None and self.per_page not in PER_PAGE:
            raise InputError(f"a page takes 1, 2, 4 or 6 charts, not {self.per_page}.")

    @property
    def is_book(self) -> bool:
        return self.gutter is not None or any((self.introduction, self.imprint, self.coordinates, self.hints))

    def as_book(self) -> "Booklet":
        return replace(self, gutter=self.gutter or _DEFAULT_GUTTER)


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
        raise InputError(
            f"unknown page size {page_size!r}: use {', '.join(_NAMED_SIZES)}, "
            "or a width and height with their unit, such as 6x9in or 130x200mm."
        )
    width, height = (float(side) * _POINTS_PER_UNIT[match[3]] for side in (match[1], match[2]))
    if not all(_SHORTEST_SIDE_MM <= round(side / MM, 0) <= _LONGEST_SIDE_MM for side in (width, height)):
        raise InputError(
            f"a page of {page_size} is outside the limits: each side is {_SHORTEST_SIDE_MM} to {_LONGEST_SIDE_MM} mm."
        )
    return width, height
