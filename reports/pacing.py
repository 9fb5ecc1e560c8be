"""Design, pace and flow, of a chart and of a shelf, for the report and the studio. None of it enters a verdict."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from chartwright.generator.quality import flow_of
from chartwright.packs.format import leading_ideas
from chartwright.packs.recipe import design_of, motif_of, symmetry_of
from chartwright.validator import Chart, Step
from chartwright.validator.chart import GRADES, Grade

SMOOTH_JUMPS = 9
FEWEST_DESIGNS = 3
NO_DESIGN = "no design"
ORDER_OF_SOLVE = "marks", "landings", "beforeIdea", "opened"
"""The bulk of a pace, which nothing filters or sorts by."""


class Pace(TypedDict):
    """As the pages take it. player/web/frames/pace.js explains each field."""

    grade: Grade
    design: str
    motif: str | None
    symmetry: str | None
    leading: list[str]
    idea: str | None
    flow: str
    ideaPercent: int | None
    jumpRate: float
    marks: list[int]
    landings: list[int]
    beforeIdea: int | None
    opened: list[int]


def pace_of(chart: Chart, grade: Grade, steps: Sequence[Step]) -> Pace:
    marks, landings, before_idea, opened = flow_of(chart, grade, steps)
    has_idea, blanks = grade != GRADES[0], max(len(marks), 1)
    jump_rate = round(100 * len(landings) / blanks, 1)
    return Pace(
        grade=grade,
        design=design_of(chart) or NO_DESIGN,
        motif=motif_of(chart),
        symmetry=symmetry_of(chart),
        leading=leading_ideas(steps, grade),
        idea=("early" if 2 * before_idea < len(marks) else "late") if has_idea else None,
        flow="smooth" if jump_rate <= SMOOTH_JUMPS else "jumpy",
        ideaPercent=round(100 * before_idea / blanks) if has_idea else None,
        jumpRate=jump_rate,
        marks=marks,
        landings=landings,
        beforeIdea=before_idea if has_idea else None,
        opened=opened,
    )


class ShelfPace(NamedTuple):
    designs: dict[str, int]
    """Those that it has, commonest first."""
    variety: str
    medians: dict[Grade, dict[str, str]]


def shelf_pace(paces: Sequence[Pace]) -> ShelfPace:
    designs = dict(Counter(pace["design"] for pace in paces).most_common())
    counts = [count for design, count in designs.items() if design != NO_DESIGN]
    is_varied = len(counts) >= FEWEST_DESIGNS and 2 * max(counts) <= len(paces)
    verdict = f"Varied: {len(counts)}" if is_varied else f"Not varied: that takes {FEWEST_DESIGNS}"
    by_grade = ((grade, [pace for pace in paces if pace["grade"] == grade]) for grade in GRADES)
    medians = {grade: _medians(peers) for grade, peers in by_grade if peers}
    return ShelfPace(designs, f"{verdict} designs, and none on more than half.", medians)


def _medians(paces: Sequence[Pace]) -> dict[str, str]:
    """By their headings. A dash stands for what these charts do not have."""

    def median(values: Sequence[float], unit: str = "") -> str:
        return f"{round(statistics.median(values), 1):g}{unit}" if values else "–"

    opened = [min(pace["opened"]) for pace in paces if pace["opened"]]
    return {
        "Before the idea": median([pace["ideaPercent"] for pace in paces if pace["ideaPercent"] is not None], "%"),
        "What-ifs": median([len(pace["opened"]) for pace in paces] if opened else []),
        "Least opened": median(opened),
        "Jumps in 100": median([pace["jumpRate"] for pace in paces]),
    }
