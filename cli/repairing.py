"""The command that repairs charts."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from chartwright.packs.recipe import read_floor_options, read_grade
from chartwright.validator import Chart, Clue, InputError, chart_text, link
from chartwright.validator.chart import MAX_SIDE, Square, square_name
from chartwright.validator.notations import Document, chart_json, clue_text, grading_json, quoted

from .app import examples
from .charts import show_each
from .options import CHARTS, FLOOR, GRID_GENRE, JSON, option
from .printing import chart_heading, counted, tell
from .theme_options import ThemeFor, theme_options
from .verdicts import missed_defaults

if TYPE_CHECKING:
    from chartwright.generator import Repair


@examples(
    "chartwright repair island/6/6/n9g3l26n6g5k0",
    "chartwright repair island/6/6/h4g5g425j5m3t --grade hard --pin C1,E1 --count 3",
)
@theme_options(without=("needs", "avoids", "best_of", "prefer", "plain"))
def repair_command(
    charts: list[str] = CHARTS,
    grade: str | None = option("GRADE", "easy, medium, hard or expert; by default any.", name="--grade"),
    pin: list[str] = option("SQUARES", "Keep the clue, or the lack of one, on these squares: C4,D5. Repeatable.", ()),
    *,
    theme_for: ThemeFor,
    floor: list[str] = FLOOR,
    count: int = option("N", "The most repairs to offer for a chart.", 1, min=1, max=100),
    seed: int = option("N", "Another seed may find other repairs.", 0, min=0),
    genre: str | None = GRID_GENRE,
    json: bool = JSON,
) -> None:
    """Find a near chart that has one answer and needs no guessing.

    Each result is a link, with its difference in comment lines, so the output can be piped into another command.
    """
    from chartwright.generator import repair

    wanted = None if grade is None else read_grade(grade)
    pinned, floors = _read_squares(pin), read_floor_options(floor)
    repairs_of = partial(repair, grade=wanted, pinned=pinned, floors=floors, count=count, seed=seed)

    def judge(chart: Chart) -> Document | str:
        repairs = repairs_of(chart, theme=theme_for(chart.genre), warn=tell, notify=tell)
        if json:
            best, *others = map(_repair_json, repairs)
            return best | {"original": link(chart), "alternatives": others}
        return "\n".join(_repair_text(chart, found) for found in repairs)

    show_each(charts, genre, judge, json=json)


def _read_squares(texts: Sequence[str]) -> set[Square]:
    squares = {square_name((row, column)): (row, column) for row in range(MAX_SIDE) for column in range(MAX_SIDE)}
    names = [name for text in texts for name in re.findall(r"[^\s,;]+", text)]
    for name in names:
        if name.upper() not in squares:
            raise InputError(f"--pin: {quoted(name)} is not a square. Give a column's letter, then a row, as in C4.")
    return {squares[name.upper()] for name in names}


def _repair_json(found: "Repair") -> Document:
    def value(clue: Clue | None) -> int | str | None:
        return clue and ("?" if clue.number is None else clue.number)

    changes = [
        {"square": list(change.square), "before": value(change.before), "after": value(change.after)}
        for change in found.changes
    ]
    missed = [{"key": key, "text": text} for key, text in missed_defaults(found.chart, found.grading).items()]
    return chart_json(found.chart) | grading_json(found.grading) | {"changes": changes, "missed_floors": missed}


def _repair_text(original: Chart, found: "Repair") -> str:
    changed = counted(len(found.changes), "change") if found.changes else "no change needed"
    lines = [f"{chart_heading(original)}: {changed}. Grade: {found.grading.grade}. Effort: {found.grading.effort:g}."]
    lines += [f"  {_change_text(change.square, change.before, change.after)}" for change in found.changes]
    if found.changes:
        lines += ["", *_side_by_side(original, found.chart)]
    if missed := missed_defaults(found.chart, found.grading):
        lines += ["", "Missed floors:", *(f"  {text}" for text in missed.values())]
    return "\n".join([link(found.chart), *(f"# {line}".rstrip() for line in lines), ""])


def _change_text(square: Square, before: Clue | None, after: Clue | None) -> str:
    old, new = (clue and clue_text(clue.number) for clue in (before, after))
    change = f"{old} becomes {new}" if old and new else f"add {new}" if new else f"remove {old}"
    return f"{square_name(square)}: {change}"


def _side_by_side(before: Chart, after: Chart) -> Iterator[str]:
    """An arrow marks each row that has changed."""
    rows = {clue.square[0] for clue in set(before.clues) ^ set(after.clues)}
    for row, (left, right) in enumerate(zip(*(chart_text(c).splitlines() for c in (before, after)), strict=True), -1):
        yield f"{left}   {'->' if row in rows else '  '}   {right}"
