"""A page, planned before any is drawn, so that one can refer to another by its number."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..selection import Placed
from .pen import Pen

BackPart = Literal["Note", "Hint", "Answer"]


class TitlePage(NamedTuple):
    title: str
    subtitle: str
    author: str
    copyright: str
    genres: Sequence[str]


class Section(NamedTuple):
    """A line of the contents."""

    title: str
    numbers: str
    """The running numbers of its charts, such as "25–48"."""
    page: int


@dataclass(frozen=True)
class Page:
    draw: Callable[[Pen], None]
    charts: Sequence[Placed] = ()
    """Those that are on this page, or whose hints, notes or answers are."""
    opens: bool = False
    """It has a large title, and so no running head in a book."""


@dataclass(frozen=True)
class BookPart:
    """A run of pages with one line in the contents."""

    title: str
    pages: Sequence[Page]
    back: BackPart | None = None
    """What it holds for each chart, if it is at the back."""
    right_hand: bool = False
    """In a book, it starts on a right-hand page."""

    @property
    def numbers(self) -> str:
        return number_range([placed for page in self.pages for placed in page.charts])


def number_range(charts: Sequence[Placed]) -> str:
    return "–".join(dict.fromkeys(str(placed.number) for placed in (*charts[:1], *charts[-1:])))
