"""Design, pace and flow, of a chart and of a shelf, for the report and the studio. None of it enters a verdict."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chartwright.generator.quality import flow_of
from chartwright.packs.format import leading_ideas
from chartwright.packs.recipe import design_of, motif_of, symmetry_of
from chartwright.validator import Chart, Step
from chartwright.validator.chart import GRADES, Grade, spoken_list
from chartwright.validator.notations import Document

from .wording import counted

SMOOTH_JUMPS = 9
FEWEST_DESIGNS = 3
NO_DESIGN = "no design"


@dataclass(frozen=True)
class Pace:
    """A square is its index in reading order, as on the pages."""

    grade: Grade
    design: str
    marks: Sequence[int]
    landings: Sequence[int]
    """The places in `marks` where a jump lands."""
    before_idea: int | None
    """The marks before the first step at the grade's level. An easy chart has no idea to wait for."""
    opened: Sequence[int]
    """The squares that each what-if decides, with the steps up to the next. Together they end the solve."""
    motif: str | None = None
    symmetry: str | None = None
    leading_ideas: Sequence[str] = ()

    @property
    def idea_percent(self) -> int | None:
        return None if self.before_idea is None else round(100 * self.before_idea / max(len(self.marks), 1))

    @property
    def jump_rate(self) -> float:
        return round(100 * len(self.landings) / max(len(self.marks), 1), 1)

    def listing(self) -> Document:
        """What filters and sorts it. player/web/frames/pace.js describes this from the other side."""
        is_early = 2 * (self.before_idea or 0) < len(self.marks)
        return {
            "design": self.design,
            "motif": self.motif,
            "symmetry": self.symmetry,
            "leading": self.leading_ideas,
            "idea": None if self.before_idea is None else "early" if is_early else "late",
            "flow": "smooth" if self.jump_rate <= SMOOTH_JUMPS else "jumpy",
            "ideaPercent": self.idea_percent,
            "jumpRate": self.jump_rate,
        }

    def document(self) -> Document:
        solve = {"marks": self.marks, "landings": self.landings, "beforeIdea": self.before_idea, "opened": self.opened}
        return self.listing() | solve


def pace_of(chart: Chart, grade: Grade, steps: Sequence[Step]) -> Pace:
    marks, landings, before_idea, opened = flow_of(chart, grade, steps)
    return Pace(
        grade,
        design_of(chart) or NO_DESIGN,
        marks,
        landings,
        None if grade == GRADES[0] else before_idea,
        opened,
        motif_of(chart),
        symmetry_of(chart),
        leading_ideas(steps, grade),
    )


class Medians(NamedTuple):
    """Of one grade, as text. A dash stands for what its charts do not have."""

    grade: Grade
    before_idea: str
    what_ifs: str
    least_opened: str
    jumps: str


MEDIAN_HEADINGS = "Medians", "Before the idea", "What-ifs", "Least opened", "Jumps in 100"


@dataclass(frozen=True)
class ShelfPace:
    designs: dict[str, int]
    """Those that it has, commonest first."""
    variety: str
    medians: list[Medians]


def shelf_pace(paces: Sequence[Pace]) -> ShelfPace:
    designs = dict(Counter(pace.design for pace in paces).most_common())
    by_grade = ((grade, [pace for pace in paces if pace.grade == grade]) for grade in GRADES)
    return ShelfPace(designs, _variety(designs), [_medians(grade, peers) for grade, peers in by_grade if peers])


def _variety(counts: dict[str, int]) -> str:
    total, bare = sum(counts.values()), counts.get(NO_DESIGN, 0)
    designs = {design: count for design, count in counts.items() if design != NO_DESIGN}
    if total < FEWEST_DESIGNS:
        return "Too few charts to be varied."
    if not designs:
        return "Not varied: no chart has a design."
    faults = [f"{count} of {total} are {design}" for design, count in designs.items() if 2 * count > total]
    if len(designs) < FEWEST_DESIGNS:
        faults.insert(0, f"it has {counted(len(designs), 'design')}, where variety takes {FEWEST_DESIGNS}")
    if faults:
        return f"Not varied: {spoken_list(faults)}."
    though = f", though {bare} of {total} {'has' if bare == 1 else 'have'} no design" if bare else ""
    return f"Varied: {len(designs)} designs, and none on more than half{though}."


def _medians(grade: Grade, paces: Sequence[Pace]) -> Medians:
    def median(values: Sequence[float], unit: str = "") -> str:
        return f"{round(statistics.median(values), 1):g}{unit}" if values else "–"

    opened = [min(pace.opened) for pace in paces if pace.opened]
    return Medians(
        grade,
        median([pace.idea_percent for pace in paces if pace.idea_percent is not None], "%"),
        median([len(pace.opened) for pace in paces] if opened else []),
        median(opened),
        median([pace.jump_rate for pace in paces]),
    )
