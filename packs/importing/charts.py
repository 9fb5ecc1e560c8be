"""Graded packs from charts that were made elsewhere."""

import hashlib
import re
import unicodedata
import warnings
from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from chartwright.storage import listed
from chartwright.validator import Chart, InputError, grade, prove
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, GENRES, GRADES, short_repr
from chartwright.validator.judges import prepare_for
from chartwright.validator.notations import fingerprint

from ..format.pack import Entry, Pack, Shelf, check_name, pack_argument, with_words
from ..judging.progress import with_progress
from ..judging.repeats import Seen
from ..judging.verifying import objections
from .sources import read_sources

UNREADABLE = "unreadable"


@dataclass(frozen=True)
class LeftOut:
    place: str
    """Such as "week3.txt, line 4"."""
    reason: str
    """One of: unreadable, no answer, several answers, repeat, not proved in time, not graded in time."""
    detail: str


Judged = tuple[str, Entry] | LeftOut
"""A chart that passed, after its place in the sources, or why it did not."""


@dataclass(frozen=True)
class Imported:
    pack: Pack
    left_out: tuple[LeftOut, ...]

    __repr__ = short_repr()


class UnfitChartError(InputError):
    """A chart that may not go into a pack. Its arguments are the `reason` and `detail` of a `LeftOut`."""

    def __str__(self) -> str:
        return ": ".join(self.args)


def import_charts(
    sources: Iterable[str | Path | Chart] | Path,
    *,
    title: str = "Imported",
    genre: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    notify: Callable[[str], None] | None = None,
    add_to: Pack | None = None,
) -> Imported:
    """A pack of the charts that pass all three judges, with a shelf for each genre and grade, and a list of the rest.

    A source is a chart, or whatever a command takes as one. With `notify`, notes go there and progress is shown.
    A chart from a spreadsheet or a pack keeps its name, author and note. With `add_to`, an imported pack, the result
    is that pack with the charts added, and `title` is not used.
    """
    from ..validation import text_argument

    pack = pack_argument(add_to, "add_to") if add_to else empty_pack(text_argument(title, "title"))
    if pack.recipe is not None:
        raise InputError(f"{pack.name} was built from a recipe. Add charts to it in the studio, or in a curation file.")
    return shelve(judge_sources(sources, pack.name, genre, time_limit, notify), pack)


def empty_pack(title: str) -> Pack:
    unaccented = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return Pack("-".join(re.findall("[a-z0-9]+", unaccented[:60].lower())) or "imported", title, ())


def judge_sources(
    sources: Iterable[str | Path | Chart] | Path,
    pack_name: str,
    genre: str | None,
    time_limit: float,
    notify: Callable[[str], None] | None,
) -> list[Judged]:
    """The slow half of an import, which needs nothing of the pack but its name."""
    warn = notify or warnings.warn
    readings = list(read_sources(listed(sources), genre=genre, warn=warn, dropped=warn))
    prepare_for([reading.chart for reading in readings if reading.chart], notify)
    judged: list[Judged] = []
    for reading in with_progress(readings, "Importing", shown=notify is not None):
        try:
            if reading.chart is None:
                raise UnfitChartError(UNREADABLE, str(reading.error))
            entry = judged_entry(reading.chart, pack_name, time_limit=time_limit)
            judged.append((reading.place, with_words(entry, reading.words)))
        except UnfitChartError as error:
            judged.append(LeftOut(reading.place, *error.args))
    return judged


def shelve(judged: Iterable[Judged], pack: Pack) -> Imported:
    """The pack with each chart that repeats no other. Its own charts and shelves keep their order."""
    seen = Seen[str]()
    for entry in pack.entries:
        seen.add(entry, f"the pack's {entry.name or entry.id}")
    entries, left_out = [], []
    for each in judged:
        if isinstance(each, LeftOut):
            left_out.append(each)
            continue
        place, entry = each
        if first := seen.add(entry, place or fingerprint(entry.chart)):
            likeness = "it is the same chart as" if seen.with_clues(entry.chart) else "its answer is that of"
            left_out.append(LeftOut(place, "repeat", f"{likeness} {first}, or a turned or mirrored copy."))
        else:
            entries.append(entry)
    # A new pack's identity is worked out from its first charts.
    identity = "" if pack == empty_pack(pack.title) else pack.identity
    return Imported(replace(pack, shelves=_with_entries(pack.shelves, entries), identity=identity), tuple(left_out))


def judged_entry(chart: Chart, pack_name: str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Entry:
    """The entry for a chart that has no slot. Raises `UnfitChartError` unless all three judges pass it."""
    grading = grade(chart, time_limit=time_limit)
    if grading.answers not in (None, 1):
        reason = "several answers" if grading.answers else "no answer"
        raise UnfitChartError(reason, "`chartwright repair` can look for a near chart that has just one.")
    too_slow = f"it needs more than {time_limit:g} s. Try a longer --time-limit."
    if grading.answer is None or grading.grade is None or grading.effort is None:
        raise UnfitChartError("not graded in time" if grading.answers else "not proved in time", too_slow)
    if (proof := prove(chart, time_limit=time_limit)).answers is None:
        raise UnfitChartError("not proved in time", too_slow)
    if any(objections(chart, grading.answer, grading, proof)):
        raise AssertionError(f"the judges disagree on {fingerprint(chart)}")
    chart_id = imported_id(chart, pack_name)
    check_name(chart_id, "the chart's id")
    return Entry(chart_id, chart, grading.answer, grading.grade, grading.effort, grading.steps)


def imported_id(chart: Chart, pack_name: str) -> str:
    return f"{pack_name}-{hashlib.sha256(fingerprint(chart).encode()).hexdigest()[:10]}"


def _with_entries(earlier: Iterable[Shelf], entries: Sequence[Entry]) -> tuple[Shelf, ...]:
    """Each goes to the shelf of its genre and grade, in order of effort."""
    shelves = list(earlier)
    place = 0
    for genre, level in product(sorted(GENRES), GRADES):
        names, name = [shelf.name for shelf in shelves], f"{genre}-{level}"
        arriving = [entry for entry in entries if (entry.chart.genre, entry.grade) == (genre, level)]
        if name in names:
            place = names.index(name)
        elif arriving:
            shelves.insert(place, Shelf(name, f"{GENRES[genre].title}, {level}", ()))
        else:
            continue
        on_shelf = list(shelves[place].entries)
        for entry in arriving:
            insort(on_shelf, entry, key=lambda entry: entry.effort)
        shelves[place] = replace(shelves[place], entries=tuple(on_shelf))
        place += 1
    return tuple(shelves)
