"""What the figures suggest changing in a recipe."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from chartwright.packs.recipe import FLOORS
from chartwright.validator.chart import spoken_list

from ..findings.finding import FindingKind
from ..selection import by_grade
from ..wording import counted, percent
from .summary import FEWEST_TO_ADVISE, PackSummary, ShelfSummary

RARE_TECHNIQUE = 0.05
COSTLY_FLOOR = 0.3
BINDING_FLOOR = 0.6
CROWDED_SHELF = 0.05
_SHARES_OF_THE_BOARD = "min_filled", "max_filled", "min_clues", "max_clues"


class Advice(NamedTuple):
    observation: str
    cure: str
    setting: str = ""
    """Lines for the recipe."""


def advise(summary: PackSummary) -> Iterator[Advice]:
    thin = (finding.chart for finding in summary.findings[FindingKind.THIN])
    if allowed := [placed for placed in thin if summary.review.measured[placed].limits.get("min_level_steps", 0) < 2]:
        yield Advice(
            f"The recipe allows {counted(len(allowed), 'thin chart')}.",
            "Ask for a second step at the level of the grade.",
            "\n".join(f"[floors.{grade}]\nmin_level_steps = 2" for grade in by_grade(allowed)),
        )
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
    uses = (use for mix in summary.mixes for use in mix.uses if use.eligible >= FEWEST_TO_ADVISE)
    if rare := [use for use in uses if use.users < RARE_TECHNIQUE * use.eligible]:
        counts = spoken_list(f"{use.technique.name} ({use.users} of {use.eligible} charts)" for use in rare)
        yield Advice(
            f"Players will hardly meet {counts}.",
            f"To teach {'one' if len(rare) > 1 else 'it'}, add a shelf whose theme needs it.",
            f'[shelves.theme]\nneeds = ["{rare[-1].technique.name}"]',
        )
    for shelf in summary.shelves:
        yield from _about_shelf(shelf, summary) if shelf.is_large else ()


def _about_shelf(shelf: ShelfSummary, summary: PackSummary) -> Iterator[Advice]:
    title, count = shelf.shelf.title, len(shelf.charts)
    alike = sum(finding.chart.shelf is shelf.shelf for finding in summary.findings[FindingKind.ALIKE])
    if alike > max(2, CROWDED_SHELF * count):
        cure = f"A {shelf.sizes} board is running short of answers. Lower its counts, or use a larger size."
        yield Advice(f"On {title}, {alike} of {count} charts resemble another.", cure)
    measures = [(summary.review.measured[placed], placed.area) for placed in shelf.charts]
    for key in _SHARES_OF_THE_BOARD:
        gaps = (abs(each.values[key] - each.limits[key]) * area for each, area in measures if key in each.limits)
        if (share := sum(gap < 1 - 1e-9 for gap in gaps) / count) >= BINDING_FLOOR:
            cure = "So that floor decides how they look. Move it, or give each shelf a value of its own for variety."
            yield Advice(f"{percent(share)} of the charts on {title} are within a square of {key}.", cure)
    for reason, dropped in shelf.dropped.most_common():
        if reason in FLOORS and (share := dropped / shelf.candidates) > COSTLY_FLOOR:
            cure = "If the build is too slow, loosen that floor first."
            yield Advice(f"On {title}, {reason} drops {percent(share)} of the candidates.", cure)
