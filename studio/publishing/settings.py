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


def made_id(chart: Chart) -> str:
    """Only a chart that `publish` has made has such an id."""
    return imported_id(chart, "daily")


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

    def missing(self, days: Mapping[date, Sequence[Booking]], today: date, last: date) -> dict[date, list[ShelfRecipe]]:
        """The past is settled up to the last day made, so a weekday that joins the week gains no earlier charts.

        A day with a chart of the editor's may be dated long before its turn, so it counts only if there is no other.
        """
        past = sorted((day for day in days if day <= today), reverse=True)
        made = (day for day in past if all(row.entry and row.entry.id == made_id(row.chart) for row in days[day]))
        eve = max(self.start - timedelta(1), next(chain(made, past), date.min))
        end = min(max(last, max(today, eve) + timedelta(self.ahead)), date(YEARS[-1], 12, 31))
        span = (eve + timedelta(later + 1) for later in range((end - eve).days))
        return {day: orders for day in span if day not in days and (orders := self.orders_on(day))}
