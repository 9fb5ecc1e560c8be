"""What can be checked of a stored chart without solving it again."""

from collections.abc import Iterator, Sequence

from chartwright.packs import Entry
from chartwright.validator import check
from chartwright.validator.chart import filled_squares, square_name

from ..selection import Placed
from .finding import ChartFinding, FindingKind


def faulty_charts(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    for placed in charts:
        if violations := check(placed.entry.chart, placed.entry.answer):
            yield ChartFinding(FindingKind.FAULTY, placed, f"Its answer breaks a rule. {violations[0].text}")
        elif text := _fault_in_steps(placed.entry):
            yield ChartFinding(FindingKind.FAULTY, placed, text)


def _fault_in_steps(entry: Entry) -> str | None:
    filled = filled_squares(entry.answer)
    reached = {clue.square for clue in entry.chart.clues}
    for number, step in enumerate(entry.steps, 1):
        if wrong := set(step.filled).difference(filled) | filled.intersection(step.empty):
            return f"Step {number} disagrees with its answer at {square_name(min(wrong))}."
        reached.update(step.filled)
    if missed := filled - reached:
        return f"Its steps never decide {square_name(min(missed))}."
    return None
