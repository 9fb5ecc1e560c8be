"""Charts that the editor brings: by `--put`, or by typing a link into the calendar."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from chartwright.packs import Entry
from chartwright.packs.calendar import Booking
from chartwright.packs.format import CHART_WORDS, LONGEST_LINE, LONGEST_TEXT, check_length, with_words
from chartwright.packs.importing import judged_entry, one_reading
from chartwright.packs.judging import likenesses
from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import ShelfRecipe
from chartwright.packs.validation import Text, argument
from chartwright.validator import Chart, InputError
from chartwright.validator.judges import Notify


def read_guest(source: str | Path | Chart, words: Mapping[str, object], held: Sequence[Entry], warn: Notify) -> Entry:
    """One that is `held` already may be named by its id, and keeps that and the words that are not given."""
    given = {key: CHART_WORDS[key](argument(Text, text, key)) for key, text in words.items()}
    for key, text in given.items():
        check_length(text, LONGEST_TEXT if key == "note" else LONGEST_LINE, f"--{key}")
    with errors_at("--put"):
        if (entry := next((each for each in held if each.id == source), None)) is None:
            chart, own_words = one_reading(source, None, warn)
            entry = next((each for each in held if each.chart == chart), None) or judged_entry(chart, "guest")
            given = {**own_words, **given}
    return with_words(entry, given)


def with_entry(booking: Booking, calendar: Path, say: Notify) -> Booking:
    if booking.entry:
        return booking
    say(f"The chart for {booking.day} is in none of the packs, so it is proved and graded.")
    with errors_at(f"{calendar}, line {booking.line}"):
        return replace(booking, entry=judged_entry(booking.chart, "guest"))


def with_guest(
    guest: Entry, day: date, otherwise: Sequence[ShelfRecipe | Entry], bookings: Iterable[Booking]
) -> list[ShelfRecipe | Entry]:
    """It takes the place of the day's chart of its genre. Of several, that is itself, one of its size, or the first."""
    own = likenesses(guest)
    for other in bookings:
        if other.day != day and other.entry and own & likenesses(other.entry):
            raise InputError(f"--put: it repeats the chart of {other.day}, in its clues or its answer.")
    chart, others = guest.chart, [each.chart if isinstance(each, Entry) else each for each in otherwise]
    places = [at for at, other in enumerate(others) if other.genre == chart.genre]
    places.sort(
        key=lambda at: (others[at] != chart, (others[at].width, others[at].height) != (chart.width, chart.height))
    )
    at = places[0] if places else len(others)
    return [*otherwise[:at], guest, *otherwise[at + 1 :]]
