"""A pack's statistics, gathered for the overview."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chartwright.packs import Pack, Shelf
from chartwright.packs.recipe import Recipe, recipe_of
from chartwright.validator.chart import Grade

from ..findings.finding import Finding, FindingKind
from ..grouping import by_genre, by_grade, by_shelf
from ..pacing import ShelfPace, shelf_pace
from ..plots import Axis, Rows, Scatter, Spread, amount_axis, spread_of
from ..review import Review
from ..selection import Placed, size_name
from .efforts import GradeComparison, Overlap, compare_grades, effort_curve
from .floors import floor_plots
from .funnel import Funnel, funnel_of
from .techniques import TechniqueMix, technique_mix


@dataclass(frozen=True)
class ShelfSummary:
    shelf: Shelf
    charts: Sequence[Placed]
    grades: Mapping[Grade, Sequence[Placed]]
    sizes: str
    effort: Spread
    median_steps: float
    curve: Scatter
    funnel: Funnel
    pace: ShelfPace


@dataclass(frozen=True)
class PackSummary:
    pack: Pack
    key: str
    """What addresses call it."""
    recipe: Recipe | None
    charts: Sequence[Placed]
    grades: Sequence[Grade]
    shelves: Sequence[ShelfSummary]
    """Those that hold charts."""
    comparisons: Sequence[GradeComparison]
    mixes: Sequence[TechniqueMix]
    floor_plots: Sequence[Rows]
    findings: Mapping[FindingKind, Sequence[Finding]]

    @property
    def overlaps(self) -> list[Overlap]:
        return [overlap for comparison in self.comparisons for overlap in comparison.overlaps]


def summarise(pack: Pack, review: Review) -> PackSummary:
    charts = [placed for placed in review.charts if placed.pack is pack]
    # One scale for the whole pack, so that its shelves and sizes can be compared by eye.
    effort = amount_axis("Effort", [placed.entry.effort for placed in charts] or [1])
    return PackSummary(
        pack,
        review.pack_keys.get(id(pack), pack.name),
        recipe_of(pack),
        charts,
        list(by_grade(charts)),
        [_shelf_summary(shelf, effort, review) for shelf in by_shelf(charts)],
        compare_grades(charts, effort),
        [technique_mix(members) for members in by_genre(charts).values()],
        floor_plots(charts, review.measured),
        {kind: [each for each in review.by_kind.get(kind, ()) if each.chart.pack is pack] for kind in FindingKind},
    )


def _shelf_summary(charts: Sequence[Placed], effort: Axis, review: Review) -> ShelfSummary:
    boards = sorted(
        (placed.entry.chart for placed in charts), key=lambda chart: (chart.width * chart.height, chart.width)
    )
    return ShelfSummary(
        charts[0].shelf,
        charts,
        by_grade(charts),
        " to ".join(dict.fromkeys((size_name(boards[0]), size_name(boards[-1])))),
        spread_of([placed.entry.effort for placed in charts]),
        statistics.median(len(placed.entry.steps) for placed in charts),
        effort_curve(charts, effort),
        funnel_of(charts[0].shelf),
        shelf_pace([review.paces[placed] for placed in charts]),
    )
