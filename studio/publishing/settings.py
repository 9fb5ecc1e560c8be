"""`publication.toml`: the site's identity, and the charts that each weekday gets."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import chain
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from chartwright.generator.generating import requested_shelf
from chartwright.packs.calendar import YEARS, Booking, read_date
from chartwright.packs.importing import imported_id
from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import MAX_SEED, THEME_KEYS, ShelfRecipe, read_theme
from chartwright.packs.validation import Line, Table, folded, whole_number
from chartwright.validator import Chart, InputError
from chartwright.validator.chart import genre_named

_VERSION = 1
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def made_id(chart: Chart, day: date | None) -> str:
    """It bears the day only if `publish` made it in that day's turn, when the days before had been seen to."""
    return imported_id(chart, f"daily-{day}" if day else "daily")


def read_order(entry: object) -> ShelfRecipe:
    keys = folded(entry, ["genre", "size", "grade", "floors", *THEME_KEYS])
    if "genre" not in keys:
        raise InputError('genre is missing. Write an entry as { genre = "island", size = "6x6", grade = "easy" }.')
    genre, grade = genre_named(str(keys.pop("genre"))).name, keys.pop("grade", "easy")
    size, floors = keys.pop("size", None), keys.pop("floors", None)
    for key in keys:
        with errors_at(key):  # Read together, they would not tell which one is wrong.
            read_theme(genre, **{key: keys[key]})
    return requested_shelf(genre, size, grade, 1, read_theme(genre, **keys), floors)


_Orders = Annotated[
    list[Annotated[Any, PlainValidator(read_order)]],
    BeforeValidator(lambda orders: orders if isinstance(orders, list) else [orders]),
]


class Settings(Table, frozen=True):
    newest_version = _VERSION

    version: Annotated[int, whole_number(1, _VERSION)] = 1
    title: Line
    url: Line | None = None
    about: Line | None = None
    icon: Line | None = None
    start: Annotated[date, PlainValidator(lambda day: read_date(str(day)))]
    ahead: Annotated[int, whole_number(0, 3660)] = 14
    seed: Annotated[int, whole_number(0, MAX_SEED)] = 1
    week: Annotated[dict[str, _Orders], BeforeValidator(partial(folded, known=_WEEKDAYS))]

    def orders_on(self, day: date) -> list[ShelfRecipe]:
        return list(self.week.get(_WEEKDAYS[day.weekday()], ()))

    def in_turn(self, days: Mapping[date, Sequence[Booking]], today: date, last: date) -> list[date]:
        """From the last past day made, so that a weekday that joins the week gains no earlier charts.

        The editor may fill a day long before its turn, so such a day counts only if there is no other.
        """
        past = sorted((day for day in days if day <= today), reverse=True)
        made = (day for day in past if all(row.entry and row.entry.id == made_id(row.chart, day) for row in days[day]))
        first = max(self.start, next(chain(made, past), date.min))
        end = min(max(last, max(today, self.start - timedelta(1)) + timedelta(self.ahead)), date(YEARS[-1], 12, 31))
        return [first + timedelta(later) for later in range((end - first).days + 1)]
