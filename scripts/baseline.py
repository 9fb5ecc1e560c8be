"""Runs baseline.lp, the plain clingo model that our speed is measured against."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

import clingo

from chartwright.validator import Chart
from chartwright.validator.chart import GENRES, Square

PROGRAM = Path(__file__).with_suffix(".lp").read_text(encoding="utf-8")
SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def count_answers(chart: Chart) -> int:
    """Up to two. Grounding is part of the work."""
    control = clingo.Control(["0", "-c", f"w={chart.width}", "-c", f"h={chart.height}", "--warn=none"])
    facts = "".join(
        f"clue(({row},{column}))." + ("" if number is None else f"number(({row},{column}),{number}).")
        for (row, column), number in chart.clues
    )
    control.add("base", [], facts + PROGRAM)
    control.ground([("base", []), (GENRES[chart.genre].link_name, [])])
    answers = 0
    with control.solve(yield_=True) as models:
        for model in models:
            places = (symbol.arguments[0].arguments for symbol in model.symbols(shown=True))
            shaded = {(row.number, column.number) for row, column in places}
            nogood = _repeated_shape(chart, shaded) if chart.genre == "chained-block" else None
            if nogood:
                model.context.add_nogood([(_on(square), value) for square, value in nogood])
                continue
            answers += 1
            if answers == 2:
                break
    return answers


def _on(square: Square) -> clingo.Symbol:
    return clingo.Function("on", [clingo.Tuple_([clingo.Number(coordinate) for coordinate in square])])


def _repeated_shape(chart: Chart, shaded: set[Square]) -> list[tuple[Square, bool]] | None:
    """Two blocks of one shape and a shortest walk between them are on, and the squares beside both are off."""
    blocks = [set(_walks({square}, shaded, SIDES)) for square, _ in chart.clues]
    for (one, shape), (other, other_shape) in combinations([(block, _shape(block)) for block in blocks], 2):
        if shape != other_shape:
            continue
        walks = _walks(one, shaded, SIDES + CORNERS)
        step = next((square for square in walks if square in other), None)
        if step is None:
            continue
        on = one | other
        while step is not None:
            on.add(step)
            step = walks[step]
        beside = {near for square in one | other for near in _neighbours(square, SIDES)} - shaded
        off = [(row, column) for row, column in beside if 0 <= row < chart.height and 0 <= column < chart.width]
        return [(square, True) for square in on] + [(square, False) for square in off]
    return None


def _neighbours(square: Square, steps: Iterable[Square]) -> Iterator[Square]:
    return ((square[0] + down, square[1] + across) for down, across in steps)


def _walks(start: set[Square], within: set[Square], steps: tuple[Square, ...]) -> dict[Square, Square | None]:
    """Each square reached, nearest first, with the one that it was reached from."""
    reached: dict[Square, Square | None] = dict.fromkeys(start)
    queue = list(start)
    for square in queue:
        for near in _neighbours(square, steps):
            if near in within and near not in reached:
                reached[near] = square
                queue.append(near)
    return reached


def _shape(block: set[Square]) -> list[Square]:
    images = []
    for down, across in CORNERS:
        flipped = [(row * down, column * across) for row, column in block]
        for image in flipped, [(column, row) for row, column in flipped]:
            top, left = min(row for row, _ in image), min(column for _, column in image)
            images.append(sorted((row - top, column - left) for row, column in image))
    return min(images)
