"""A repair's pins, as part of its theme's layout."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from chartwright.packs.recipe import Theme, check_pins, layout_marks, orbit
from chartwright.packs.validation import argument, must_be
from chartwright.validator import Chart, InputError
from chartwright.validator.chart import GENRES, Square, square_name
from chartwright.validator.notations import clue_text

_Pins = Annotated[list[Square], must_be("a list of (row, column) pairs, counted from 0")]


def read_pins(pinned: Collection[Square], chart: Chart) -> list[Square]:
    squares: list[Square] = argument(_Pins, pinned, "pinned")
    for row, column in squares:
        if not (0 <= row < chart.height and 0 <= column < chart.width):
            raise InputError(f"the pin at {square_name((row, column))} is off the {chart.width}×{chart.height} board.")
    return squares


def with_pins(theme: Theme, chart: Chart, pinned: Collection[Square]) -> Theme:
    """Each pinned square keeps its clue, or its lack of one. Pins that break a rule are refused."""
    shown = {square: clue_text(number) for square, number in chart.clues}
    ordered = layout_marks(theme.layout)
    marks = ordered | {square: shown.get(square, ".") for square in pinned}
    for square in sorted(pinned):
        if why := _objection(theme, chart, square, marks, ordered.get(square)):
            what = "the clue at " if square in shown else ""
            raise InputError(f"{what}{square_name(square)} is pinned, but {why}.")
    rows = (" ".join(marks.get((row, column), "*") for column in range(chart.width)) for row in range(chart.height))
    if pinned:
        theme = replace(theme, layout=tuple(rows))
        try:
            check_pins(theme, GENRES[chart.genre], chart.width, chart.height)
        except InputError as error:
            raise InputError(f"the pinned squares cannot all stay: {error}") from None
    return theme


def _objection(theme: Theme, chart: Chart, square: Square, marks: dict[Square, str], ordered: str | None) -> str:
    def is_empty(place: Square) -> bool:
        return bool(theme.picture and theme.picture[place[0]][place[1]] == ".")

    mark, images = marks[square], orbit(square, theme.symmetry, chart.width, chart.height)
    if ordered not in (None, mark) and (ordered != "o" or mark == "."):
        return f"the layout has {ordered} there"
    if mark == ".":
        return ""
    if is_empty(square):
        return "the picture leaves that square empty"
    if any(is_empty(image) or marks.get(image) == "." for image in images):
        return "its opposite square may not hold one"
    is_barred = theme.numbers and mark.isdecimal() and int(mark) not in theme.numbers
    return "its value is not among the numbers" if is_barred else ""
