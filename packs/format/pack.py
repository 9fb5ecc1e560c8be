"""A pack: shelves of graded charts."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from html import escape

from chartwright.storage import check_unicode
from chartwright.validator import Chart, Grading, InputError, Step, chart_svg
from chartwright.validator.chart import LADDER_VERSION, Answer, Grade, short_repr
from chartwright.validator.notations import fingerprint, quoted

from .identity import checksums, identity_of_checksums, identity_of_recipe
from .words import CHART_WORDS, Words

_SAFE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,199}")


@dataclass(frozen=True)
class Entry:
    """A chart on a shelf, with what the judges found."""

    id: str
    chart: Chart
    answer: Answer
    grade: Grade
    effort: float
    steps: tuple[Step, ...]
    name: str | None = None
    """A title that an editor gave it."""
    author: str = ""
    note: str = ""
    """Plain text, in which a blank line starts a paragraph. So is an introduction."""

    __repr__ = short_repr("id", "chart", "grade", "effort", "name")

    def _repr_html_(self) -> str:
        steps = "".join(f"<li>{step._repr_html_()}</li>" for step in self.steps)
        board = chart_svg(self.chart, coordinates=True)
        return f"<p>{_label(self)}</p>{board}<details><summary>Steps</summary><ol>{steps}</ol></details>"

    def __post_init__(self) -> None:
        _check_texts("a chart", id=self.id, **words_of(self))

    @property
    def grading(self) -> Grading:
        """What grading the chart gave, without solving it again."""
        return Grading(1, self.answer, None, self.grade, self.effort, self.steps)


@dataclass(frozen=True)
class Work:
    """What filling a shelf cost, in counts that do not depend on the machine."""

    tried: Mapping[str, int] = field(default_factory=dict)
    """By kind of work, such as "layouts", "refills" and "candidates"."""
    dropped: Mapping[str, int] = field(default_factory=dict)
    """Candidates by the first reason that they were not kept, such as "stalls", "too easy" or a floor's key."""


@dataclass(frozen=True)
class Shelf:
    name: str
    title: str
    entries: tuple[Entry, ...]
    work: Work = field(default_factory=Work)
    introduction: str = ""

    __repr__ = short_repr("name", "title", "entries")

    def _repr_html_(self) -> str:
        """A few charts, from all along the shelf."""
        sample = self.entries[:: len(self.entries) // 5 + 1]
        boards = "".join(f"<div>{chart_svg(each.chart)}<p style='zoom:1.6'>{_label(each)}</p></div>" for each in sample)
        row = f'<div style="display:flex;flex-wrap:wrap;gap:2em;zoom:.5">{boards}</div>'
        return f"<p><b>{escape(self.title)}</b>: {len(sample)} of {len(self.entries)} charts</p>{row}"

    def __post_init__(self) -> None:
        _check_texts("a shelf", name=self.name, title=self.title, introduction=self.introduction)


@dataclass(frozen=True)
class Pack:
    """An imported pack may mix genres and sizes, so those belong to each chart."""

    name: str
    title: str
    shelves: tuple[Shelf, ...]
    ladder: int = LADDER_VERSION
    recipe: Mapping[str, object] | None = None
    """The recipe that made it, as the table that its TOML file holds."""
    made_with: Mapping[str, str] = field(default_factory=dict)
    """Versions and platform."""
    introduction: str = ""
    identity: str = ""
    """Tells it from every other pack, and outlives rebuilding and curating.

    It starts with the name, and is worked out for a pack that is new or has been given another name.
    """

    __repr__ = short_repr("name", "title", "shelves")

    def _repr_html_(self) -> str:
        return f"<h3>{escape(self.title)}</h3>" + "".join(shelf._repr_html_() for shelf in self.shelves)

    def __post_init__(self) -> None:
        _check_texts("the pack", name=self.name, title=self.title, introduction=self.introduction)
        if not self.identity.startswith(self.name.casefold()[:180]):
            sums = checksums(fingerprint(entry.chart) for entry in self.entries)
            new = identity_of_recipe(self.name, self.recipe) if self.recipe else identity_of_checksums(self.name, sums)
            object.__setattr__(self, "identity", new)

    @property
    def entries(self) -> Iterator[Entry]:
        for shelf in self.shelves:
            yield from shelf.entries


def leading_ideas(steps: Iterable[Step], grade: Grade) -> list[str]:
    """The technique with most steps at the chart's level, or all that tie, in order of first use."""
    uses = Counter(step.technique for step in steps if step.level == grade)
    return [technique for technique, count in uses.items() if count == max(uses.values())]


def words_of(entry: Entry) -> dict[str, str]:
    """The words that the chart has."""
    return {key: text for key in CHART_WORDS if (text := getattr(entry, key))}


def with_words(entry: Entry, words: Words) -> Entry:
    """The chart with these words in place of its own. It keeps those that are not mentioned."""
    texts = {**words_of(entry), **words}
    return replace(entry, name=texts.get("name") or None, author=texts.get("author", ""), note=texts.get("note", ""))


def _label(entry: Entry) -> str:
    return escape(f"{entry.name or entry.id} ({entry.grade})")


def _check_texts(owner: str, **texts: str) -> None:
    for what, text in texts.items():
        check_unicode(text, f"{owner}'s {what}")


def pack_argument(value: object, name: str) -> Pack:
    if not isinstance(value, Pack):
        raise InputError(f"{name} must be a Pack, from read_pack, not {reprlib.repr(value)}.")
    return value


def check_name(name: str, what: str) -> None:
    """Ids and packs' names go into addresses and file names, so they must be safe in both."""
    if not _SAFE_NAME.fullmatch(name):
        raise InputError(
            f"{what} is {quoted(name)}, but may hold only letters A to Z, digits, hyphens, underscores and dots "
            "(200 at most), and must start with a letter or a digit."
        )
