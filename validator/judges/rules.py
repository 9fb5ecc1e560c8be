"""The rule checker: the first judge. It works on plain sets of squares and shares nothing with the solvers."""

from collections.abc import Callable, Iterator, Sized

from chartwright.storage import InputError

from ..chained import rules as chained
from ..chart.chart import Chart, require_chart
from ..chart.genres import GENRES
from ..chart.squares import Answer, Square, filled_squares, square_name
from ..chart.violations import Violation, violation
from ..island import rules as island

RULES: dict[str, Callable[[Chart, frozenset[Square]], Iterator[Violation]]] = {
    "chained-block": chained.violations,
    "island": island.violations,
}


def check(chart: Chart, answer: Answer) -> list[Violation]:
    """Every rule that `answer` breaks. An empty list means that it solves the chart."""
    require_chart(chart)
    rows = answer if isinstance(answer, Sized) and len(answer) == chart.height else [None]
    if not all(isinstance(row, str) and len(row) == chart.width and not row.strip("#.") for row in rows):
        raise InputError(f"an answer to this chart is {chart.width}×{chart.height} squares, each # or a dot.")
    genre = GENRES[chart.genre]
    filled = filled_squares(answer)
    violations = [
        violation("clue-not-filled", f"The number at {square_name(square)} must be {genre.filled_word}.", [square])
        for square, _ in chart.clues
        if square not in filled
    ]
    # A number is filled whatever the answer says, so the other rules are judged that way.
    violations.extend(RULES[chart.genre](chart, filled.union(square for square, _ in chart.clues)))
    return violations
