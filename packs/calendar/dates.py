"""Dates as people type them and spreadsheets save them. One that could be two days is never guessed."""

import re
from calendar import month_name
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta

from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list
from chartwright.validator.notations import plain, quoted

_ORDERS = ("ymd", "dmy", "mdy")
_MONTHS = {name[:length].casefold(): at for at, name in enumerate(month_name) if name for length in (3, 4, None)}
# Any other time of day may be another zone's midnight, and so the day before or after.
_MIDNIGHT = re.compile(r"[ t,]+(0?0:00(:00(\.0+)?)?z?|12:00(:00)? ?am)$")
_NEEDLESS = re.compile(r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|(?<=\d)(st|nd|rd|th)\b|\bof\b")
_PART = re.compile(r"[0-9]+|[^\W0-9年月日년월일]+")
_RUN_TOGETHER = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_SHORT_NUMBER_FIRST = re.compile(r"[0-9]{1,2}(\W+[0-9]+){2}\W*")
_DOTTED = re.compile(r"[0-9]+\. ?[0-9]+\. ?[0-9]+\.?")
_SERIAL = re.compile(r"([0-9]{5})([.,]0+)?")
_SERIAL_ZERO = date(1899, 12, 30)
YEARS = range(2000, 2200)
_LIKELY_YEARS = range(2020, 2100)
"""For a year that is not written out. Nothing was scheduled before these, so 27/01/04 is not in 2004."""


def orders_in(column: Iterable[str]) -> set[str]:
    """A spreadsheet spells a whole column one way, so 15/01/2027 shows what 04/01/2027 means."""
    # An ISO date or a month's name may have been typed in among the others, and says nothing of them.
    telling = filter(_SHORT_NUMBER_FIRST.fullmatch, map(_bare, column))
    return set(_ORDERS).intersection(*(_readings(text) or _ORDERS for text in telling))


def read_date(text: str, orders: Collection[str] = _ORDERS) -> date:
    if not (readings := _readings(bare := _bare(text))):
        raise InputError(
            f"{quoted(text)} is not a date from {YEARS[0]} to {YEARS[-1]}. "
            "Write the year, the month and the day, as in 2027-01-04."
        )
    fitting = {order: day for order, day in readings.items() if order in orders}
    # Wherever dates are written with dots, the day comes first.
    if "dmy" in fitting and _DOTTED.fullmatch(bare):
        return fitting["dmy"]
    first, *others = sorted(set((fitting or readings).values()))
    if others:
        days = spoken_list([f"{day.day} {day:%B %Y}" for day in (first, *others)], "or")
        raise InputError(f"{quoted(text)} could be {days}. Write dates with the year first, as in {first}.")
    return first


def _bare(text: str) -> str:
    return _NEEDLESS.sub("", _MIDNIGHT.sub("", plain(text).strip().casefold())).strip(" ,'")


def _readings(text: str) -> dict[str, date]:
    """The day that the text names, in each order that it fits."""
    if serial := _SERIAL.fullmatch(text):
        day = _SERIAL_ZERO + timedelta(int(serial[1]))
        return {"ymd": day} if day.year in _LIKELY_YEARS else {}
    parts = list(whole.groups()) if (whole := _RUN_TOGETHER.fullmatch(text)) else _PART.findall(text)
    readings = {}
    for order in _ORDERS:
        with suppress(ValueError, OverflowError):
            year, month, number = (dict(zip(order, parts, strict=True))[letter] for letter in "ymd")
            short = len(year) == 2
            day = date(int(year) + 2000 * short, int(_MONTHS.get(month, month)), int(number))
            # A short year never comes before a month's name.
            if day.year in (_LIKELY_YEARS if short else YEARS) and not (short and order == "ymd" and month in _MONTHS):
                readings[order] = day
    return readings
