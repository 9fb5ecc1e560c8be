"""Graded packs from charts that were made elsewhere."""

import hashlib
import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from chartwright.validator import Chart, InputError, grade, prove
from chartwright.validator.doors.judges import prepare_for
from chartwright.validator.doors.notations import Reading, fingerprint
from chartwright.validator.doors.values import DEFAULT_TIME_LIMIT, GENRES, GRADES, Grade

from .arguments import listed
from .judging import objections
from .pack import Entry, Pack, Shelf, check_name, with_words
from .progress import with_progress
from .repeats import Seen
from .sources import read_sources

UNREADABLE = "unreadable"


@dataclass(frozen=True)
class LeftOut:
    place: str
    """Such as "week3.txt, line 4"."""
    reason: str
    """One of: unreadable, no answer, several answers, repeat, not proved in time, not graded in time."""
    detail: str


@dataclass(frozen=True)
class Imported:
    pack: Pack
    left_out: tuple[LeftOut, ...]


class UnfitChartError(InputError):
    """A chart that may not go into a pack."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}"


def import_charts(
    sources: Iterable[str | Path | Chart] | Path,
    *,
    title: str = "Imported",
    genre: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    notify: Callable[[str], None] | None = None,
) -> Imported:
    """A pack of the charts that pass all three judges, with a shelf for each genre and grade, and a list of the rest.

    A source is a chart, or whatever a command takes as one. With `notify`, notes go there and progress is shown.
    A chart from a spreadsheet or a pack keeps its name, author and note.
    """
    pack = Pack(_pack_name(title), title, ())
    readings = list(read_sources(listed(sources), genre=genre, warn=notify or warnings.warn))
    prepare_for([reading.chart for reading in readings if reading.chart], notify)
    entries: list[Entry] = []
    left_out = []
    seen = Seen[str]()
    for reading in with_progress(readings, "Importing", shown=notify is not None):
        try:
            entries.append(_new_entry(reading, pack.name, seen, time_limit))
        except UnfitChartError as error:
            left_out.append(LeftOut(reading.place, error.reason, error.detail))
    return Imported(replace(pack, shelves=_shelves(entries)), tuple(left_out))


def judged_entry(chart: Chart, pack_name: str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Entry:
    """The entry for a chart that has no slot. Raises `UnfitChartError` unless all three judges pass it."""
    grading = grade(chart, time_limit=time_limit)
    too_slow = f"it needs more than {time_limit:g} s. Try a longer --time-limit."
    if grading.answers is None:
        raise UnfitChartError("not proved in time", too_slow)
    if grading.answers != 1:
        reason = "several answers" if grading.answers else "no answer"
        raise UnfitChartError(reason, "`chartwright repair` can look for a near chart that has just one.")
    if grading.answer is None or grading.grade is None or grading.effort is None:
        raise UnfitChartError("not graded in time", too_slow)
    proof = prove(chart, time_limit=time_limit)
    if proof.answers is None:
        raise UnfitChartError("not proved in time", too_slow)
    if any(objections(chart, grading.answer, grading, proof)):
        raise AssertionError(f"the judges disagree on {fingerprint(chart)}")
    chart_id = f"{pack_name}-{hashlib.sha256(fingerprint(chart).encode()).hexdigest()[:10]}"
    check_name(chart_id, "the chart's id")
    return Entry(chart_id, chart, grading.answer, grading.grade, grading.effort, grading.steps)


def _pack_name(title: str) -> str:
    unaccented = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", unaccented[:60].lower())) or "imported"


def _new_entry(reading: Reading, pack_name: str, seen: Seen[str], time_limit: float) -> Entry:
    if reading.chart is None:
        raise UnfitChartError(UNREADABLE, str(reading.error))
    if first := seen.with_clues(reading.chart):
        raise UnfitChartError("repeat", f"it is the same chart as {first}, or a turned or mirrored copy.")
    entry = judged_entry(reading.chart, pack_name, time_limit=time_limit)
    if first := seen.add(entry, reading.place or fingerprint(reading.chart)):
        raise UnfitChartError("repeat", f"its answer is that of {first}, or a turned or mirrored copy.")
    return with_words(entry, reading.words)


def _shelves(entries: Iterable[Entry]) -> tuple[Shelf, ...]:
    shelved: defaultdict[tuple[str, Grade], list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (entry.chart.genre, GRADES.index(entry.grade), entry.effort)):
        shelved[entry.chart.genre, entry.grade].append(entry)
    return tuple(
        Shelf(f"{genre}-{grade}", f"{GENRES[genre].title}, {grade}", tuple(on_shelf))
        for (genre, grade), on_shelf in shelved.items()
    )
