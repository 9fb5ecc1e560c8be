"""A pack's statistics, gathered for the overview."""

import statistics
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..findings.finding import FindingKind
from ..floors import floor_plots
from ..pacing import shelf_pace
from ..plots import Axis, Dot, ScatterPlot, amount_axis, linear_axis, spread_of
from ..review import Review
from ..selection import Placed, by_genre, by_grade, by_shelf, size_range
from .grades import compare_grades
from .techniques import TechniqueMix

FEWEST_TO_ADVISE = 12
"""A smaller group says too little about its recipe."""
_SHORTEST_CAPTIONED_RUN = 0.14


class ShelfSummary:
    def __init__(self, charts: Sequence[Placed], effort: Axis, review: Review) -> None:
        self.shelf, self.charts = charts[0].shelf, charts
        self.is_large = len(charts) >= FEWEST_TO_ADVISE
        self.grades = by_grade(charts)
        self.sizes = size_range(charts)
        self.effort = spread_of([placed.entry.effort for placed in charts])
        self.median_steps = statistics.median(len(placed.entry.steps) for placed in charts)
        self.pace = shelf_pace([review.paces[placed] for placed in charts])
        self.tried = Counter(self.shelf.work.tried)
        self.dropped = Counter(self.shelf.work.dropped)
        self.candidates = len(charts) + self.dropped.total()
        runs = (list(run) for _, run in groupby(charts, key=lambda placed: placed.entry.grade))
        long_runs = (run for run in runs if len(run) >= _SHORTEST_CAPTIONED_RUN * len(charts))
        captions = [((run[0].place + run[-1].place) / 2, run[0].entry.grade) for run in long_runs]
        dots = [Dot(placed, placed.place, placed.entry.effort) for placed in charts]
        places = linear_axis("Place on the shelf", (0, len(charts)), whole=True)
        self.curve = ScatterPlot(places, effort, dots, captions)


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
        self.comparisons = compare_grades(charts, effort)
        self.overlaps = [overlap for comparison in self.comparisons for overlap in comparison.overlaps]
        self.mixes = [TechniqueMix(members, review.techniques) for members in by_genre(charts).values()]
        self.floor_plots = list(floor_plots(charts, review.measured))
        self.findings = {
            kind: [each for each in review.by_kind.get(kind, ()) if each.chart.pack is pack] for kind in FindingKind
        }

    def address(self, section: str) -> str:
        return f"#/?at={section}-{self.number}"
