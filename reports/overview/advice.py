"""What the figures suggest changing in a recipe."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from chartwright.packs.recipe import FLOORS
from chartwright.validator.chart import spoken_list

from ..findings.finding import FindingKind
from ..measuring import GAUGES, OF_THE_BOARD, Gauge
from ..selection import Placed, by_grade
from ..wording import counted, percent
from .summary import PackSummary, ShelfSummary

FEWEST_TO_ADVISE = 12
"""A smaller group says too little about its recipe."""
RARE_TECHNIQUE = 0.05
COSTLY_FLOOR = 0.3
BINDING_FLOOR = 0.6
CROWDED_SHELF = 0.05


@dataclass(frozen=True)
class Advice:
    observation: str
    cure: str
    setting: str = ""
    """Lines for the recipe."""


def advise(summary: PackSummary) -> list[Advice]:
    topics = _thin_grades, _blurred_grades, _crowded_shelves, _binding_floors, _rare_techniques, _costly_floors
    return [advice for topic in topics for advice in topic(summary)]


def large_shelves(summary: PackSummary) -> list[ShelfSummary]:
    return [shelf for shelf in summary.shelves if len(shelf.charts) >= FEWEST_TO_ADVISE]


def _thin_grades(summary: PackSummary) -> Iterator[Advice]:
    thin = (finding.chart for finding in summary.findings[FindingKind.THIN])
    if allowed := [placed for placed in thin if summary.review.measured[placed].floors.min_level_steps < 2]:
        yield Advice(
            f"The recipe allows {counted(len(allowed), 'thin chart')}.",
            "Ask for a second step at the level of the grade.",
            "\n".join(f"[floors.{grade}]\nmin_level_steps = 2" for grade in by_grade(allowed)),
        )


def _blurred_grades(summary: PackSummary) -> Iterator[Advice]:
    for overlap in summary.overlaps:
        if overlap.is_wide:
            steps = [sum(step.level == overlap.harder for step in each.entry.steps) for each in overlap.harder_charts]
            grades = f"{overlap.easier} and {overlap.harder}"
            shelves = dict.fromkeys(placed.shelf.title for placed in overlap.harder_charts)
            yield Advice(
                f"On {spoken_list(shelves)}, {grades} overlap by {percent(overlap.share)}.",
                f"The {overlap.harder} charts have a median of {counted(statistics.median_low(steps), 'step')} at "
                "their own level. Asking for more there widens the gap, and makes the build slower.",
                f"[shelves.floors.{overlap.harder}]\nmin_level_steps = {statistics.median_low(steps) + 1}",
            )


def _crowded_shelves(summary: PackSummary) -> Iterator[Advice]:
    for shelf in large_shelves(summary):
        alike = sum(finding.chart.shelf is shelf.shelf for finding in summary.findings[FindingKind.ALIKE])
        if alike > max(2, CROWDED_SHELF * len(shelf.charts)):
            yield Advice(
                f"On {shelf.shelf.title}, {alike} of {len(shelf.charts)} charts resemble another.",
                f"A {shelf.sizes} board is running short of answers. Lower its counts, or use a larger size.",
            )


def _binding_floors(summary: PackSummary) -> Iterator[Advice]:
    """Floors that decide what a shelf's charts are like, and do not merely keep out the odd one."""

    def is_pressed(placed: Placed, gauge: Gauge, key: str) -> bool:
        measured = summary.review.measured[placed]
        limit = measured.bounds(gauge)[key == gauge.ceiling]
        return limit is not None and abs(measured.values[gauge] - limit) * placed.area < 1 - 1e-9

    shelves = large_shelves(summary)
    for gauge in (each for each in GAUGES if each.unit == OF_THE_BOARD):
        for key in filter(None, (gauge.floor, gauge.ceiling)):
            counts = [(shelf, sum(is_pressed(placed, gauge, key) for placed in shelf.charts)) for shelf in shelves]
            if bound := [(shelf, count) for shelf, count in counts if count >= BINDING_FLOOR * len(shelf.charts)]:
                share = sum(count for _, count in bound) / sum(len(shelf.charts) for shelf, _ in bound)
                titles = spoken_list(shelf.shelf.title for shelf, _ in bound)
                yield Advice(
                    f"{percent(share)} of the charts on {titles} are within a square of {key}.",
                    f"So that floor sets their share of {gauge.title.lower()}. Move it to change how they look, "
                    "or give each shelf a value of its own for variety.",
                )


def _rare_techniques(summary: PackSummary) -> Iterator[Advice]:
    uses = (use for mix in summary.mixes for use in mix.uses if use.eligible >= FEWEST_TO_ADVISE)
    if rare := [use for use in uses if use.users < RARE_TECHNIQUE * use.eligible]:
        counts = spoken_list(f"{use.technique.name} ({use.users} of {use.eligible} charts)" for use in rare)
        yield Advice(
            f"Players will hardly meet {counts}.",
            f"To teach {'one' if len(rare) > 1 else 'it'}, add a shelf whose theme needs it.",
            f'[shelves.theme]\nneeds = ["{rare[-1].technique.name}"]',
        )


def _costly_floors(summary: PackSummary) -> Iterator[Advice]:
    for shelf in large_shelves(summary):
        for reason, count in shelf.dropped.most_common():
            if reason in FLOORS and count > COSTLY_FLOOR * shelf.candidates:
                yield Advice(
                    f"On {shelf.shelf.title}, {reason} drops {percent(count / shelf.candidates)} of the candidates.",
                    "If the build is too slow, loosen that floor first.",
                )
