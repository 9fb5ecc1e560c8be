"""What an export is given: packs, and charts that are in none."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.packs.format import PUBLISHED_NAMES, with_words
from chartwright.packs.importing import judged_entry, read_sources
from chartwright.packs.messages import errors_at
from chartwright.storage import read_text
from chartwright.validator import Chart, InputError, link
from chartwright.validator.chart import GENRES, spoken_list
from chartwright.validator.notations import Reading, looks_like_link, placed

Source = Pack | Entry | Chart | str | Path


def packs_of(
    sources: Sequence[Source], genre: str | None, time_limit: float, warn: Callable[[str], None]
) -> list[Pack]:
    """The packs, and then one more of all the charts, in their order. Each of those must pass the three judges."""
    names = [each for each in sources if not isinstance(each, Pack | Entry | Chart) and not _names_chart(each)]
    named = iter(read_packs(names) if names else ())
    packs, entries = [], []
    for source in sources:
        if isinstance(source, Entry):
            entries.append(source)
        elif isinstance(source, Pack) or source in names:
            packs.append(source if isinstance(source, Pack) else next(named))
        else:
            entries += [_judged(reading, time_limit) for reading in read_sources([source], genre=genre, warn=warn)]
    if entries:
        title = spoken_list(dict.fromkeys(GENRES[entry.chart.genre].title for entry in entries))
        unrepeated = {entry.id: entry for entry in entries}
        packs.append(Pack("charts", title, (Shelf("charts", title, tuple(unrepeated.values())),)))
    return packs


def _judged(reading: Reading, time_limit: float) -> Entry:
    if reading.chart is None:
        raise InputError(placed(reading.place, str(reading.error)))
    with errors_at(reading.place or link(reading.chart)):
        return with_words(judged_entry(reading.chart, "chart", time_limit=time_limit), reading.words)


def _names_chart(source: str | Path) -> bool:
    """Whatever may be a pack's name is taken for one, so that a slip in it gets a pack's message."""
    text = str(source).strip().casefold()
    if text in PUBLISHED_NAMES or text.endswith(".json"):
        return False
    # Unlike Path.exists, this is simply false for a link that is too long to be a file's name.
    if os.path.exists(str(source)):  # noqa: PTH110
        return Path(source).is_file() and not read_text(source, "a pack or a chart").lstrip().startswith("{")
    is_id = text.startswith(tuple(f"{name}-" for name in PUBLISHED_NAMES))
    return is_id or text == "-" or "\n" in text or looks_like_link(text)
