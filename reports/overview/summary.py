"""A pack's statistics, gathered for the overview."""

import statistics
from collections import Counter
from collections.abc import Sequence

from ..findings.finding import FindingKind
from ..pacing import shelf_pace
from ..plots import Axis, amount_axis, spread_of
from ..review import Review
from ..selection import Placed, by_genre, by_grade, by_shelf, size_range
from .plotting import compare_grades, effort_curve, floor_plots
from .techniques import TechniqueMix


class ShelfSummary:
    def __init__(self, charts: Sequence[Placed], effort: Axis, review: Review) -> None:
        self.shelf = charts[0].shelf
        self.charts = charts
        self.grades = by_grade(charts)
        self.sizes = size_range(charts)
        self.effort = spread_of([placed.entry.effort for placed in charts])
        self.median_steps = statistics.median(len(placed.entry.steps) for placed in charts)
        self.curve = effort_curve(charts, effort)
        self.pace = shelf_pace([review.paces[placed] for placed in charts])
        self.tried = Counter(self.shelf.work.tried)
        self.dropped = Counter(self.shelf.work.dropped)
        self.candidates = len(charts) + self.dropped.total()


class PackSummary:
    """`number` is the pack's place in the report, from 1, which its sections are named by."""

    def __init__(self, review: Review, number: int) -> None:
        self.review, self.number = review, number
        self.pack = pack = review.packs[number - 1]
        self.key = review.pack_keys[id(pack)]
        self.recipe = review.recipes[id(pack)]
        self.charts = charts = [placed for placed in review.charts if placed.pack is pack]
        self.grades = list(by_grade(charts))
        # One scale for the whole pack, so that its shelves and sizes can be compared by eye.
        effort = amount_axis("Effort", [placed.entry.effort for placed in charts] or [1])
        self.shelves = [ShelfSummary(shelf, effort, review) for shelf in by_shelf(charts)]
        self.comparisons = list(compare_grades(charts, effort))
        self.overlaps = [overlap for comparison in self.comparisons for overlap in comparison.overlaps]
        self.mixes = [TechniqueMix(members, review.techniques) for members in by_genre(charts).values()]
        self.floor_plots = floor_plots(charts, review.measured)
        self.findings = {
            kind: [each for each in review.by_kind.get(kind, ()) if each.chart.pack is pack] for kind in FindingKind
        }

    def address(self, section: str) -> str:
        return f"#/?at={section}-{self.number}"
