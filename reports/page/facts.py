"""What a chart's page says of its proof and its floors, and its maps of heat."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from chartwright.validator import Chart
from chartwright.validator.chart import GRADES, Square, spoken_list

from ..floors import GAUGES
from ..review import Review
from ..selection import Placed


class Fact(NamedTuple):
    label: str
    value: str
    note: str = ""
    missed: bool = False


def proof_facts(placed: Placed, review: Review) -> list[Fact]:
    if placed in review.faults:
        return [Fact("Nothing", review.faults[placed], "Run “chartwright verify” on the pack.", missed=True)]
    grade, levels = placed.entry.grade, [step.level for step in placed.entry.steps]
    counts = spoken_list([f"{levels.count(level)} {level}" for level in GRADES if level in levels] or ["none"])
    earned = f"{grade.capitalize()} techniques finish it."
    if grade != GRADES[0] and grade in levels:
        easier = GRADES[GRADES.index(grade) - 1]
        earned = f"{grade.capitalize()}: {easier} techniques stall at step {levels.index(grade) + 1}."
    again = "Proved when the pack was made; “chartwright verify” proves it again."
    return [
        Fact("The rules", "The answer obeys them all.", "Checked for this report."),
        Fact("No guessing", f"Its steps ({counts}) arrive at it.", "Checked for this report."),
        Fact("The grade", earned, f"Found when the pack was made, on ladder {placed.pack.ladder}."),
        Fact("One answer", "CP-SAT proved that there is no second.", again),
    ]


def floor_facts(placed: Placed, review: Review) -> Iterator[Fact]:
    if placed not in review.ordered:
        yield Fact("Its own floors", "Not known", "No recipe orders it. The published packs’ are shown for comparison.")
    measured = review.measured[placed]
    values, limits, missed = measured.values, measured.limits, measured.missed
    gauges = [gauge for gauge in GAUGES if gauge.key in values]
    for gauge in gauges:
        keys = {gauge.floor: "at least", gauge.ceiling: "at most"}
        note = ", ".join(f"{words} {gauge.text(limits[key])}" for key, words in keys.items() if key in limits)
        yield Fact(gauge.title, gauge.text(values[gauge.key]), note, missed=bool(keys.keys() & missed))
    told = {key for gauge in gauges for key in (gauge.floor, gauge.ceiling)}
    yield from (Fact(key, text, missed=True) for key, text in missed.items() if key not in told)


def heat(amounts: Mapping[Square, float], chart: Chart) -> list[float]:
    """Each square's share of the largest amount, in reading order."""
    most = max(amounts.values(), default=0) or 1
    return [round(amounts.get(divmod(at, chart.width), 0) / most, 3) for at in range(chart.width * chart.height)]
