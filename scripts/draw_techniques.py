"""Writes docs/techniques.md and its pictures, with the plainest real example of each technique."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chartwright.packs import read_pack
from chartwright.validator import Chart, Step, chart_svg, grade, read_chart, techniques
from chartwright.validator.genres import GENRES, Genre
from chartwright.validator.squares import Answer, Square

DOCS = Path(__file__).parents[1] / "docs"
EXTREME = {
    "island": "island/6/6/i6k7j3j4r4g66",
    "chained-block": "chainedb/10/10/5h2k4p3zg4l41m4w2q5i4j4h",
}
"""No published chart needs a deep what-if."""
INTRODUCTION = """\
# Techniques

Each genre's ladder, easiest first, with a step from a real solve. The solid frame is what the step decides, and the
dashed frames are its reason. [Grading](grading.md) says how the steps make a grade. `scripts/draw_techniques.py`
writes this page.
"""


class Example(NamedTuple):
    chart: Chart
    answer: Answer
    undecided: set[Square]
    step: Step

    def plainness(self) -> tuple[int, float]:
        """A small board, part solved, and few words."""
        half_open = abs(len(self.undecided) - self.chart.width * self.chart.height / 2)
        return self.chart.width, len("".join(lines(self.step))) + 3 * half_open


def examples(genre: Genre) -> Iterator[Example]:
    extreme = read_chart(EXTREME[genre.name])
    grading = grade(extreme, time_limit=math.inf)
    solves = [(entry.chart, entry.answer, entry.steps) for entry in read_pack(genre.name).entries]
    for chart, answer, steps in (*solves, (extreme, grading.answer or (), grading.steps)):
        undecided = {square for step in steps for square in step.filled + step.empty}
        for step in steps:
            if step.refutation or not step.assume:
                yield Example(chart, answer, undecided, step)
            undecided = undecided.difference(step.filled + step.empty)


def lines(step: Step, indent: str = "") -> Iterator[str]:
    yield f"{indent}{step.text}"
    for inner in step.refutation:
        yield from lines(inner, indent.replace("-", " ") + "- ")


def section(genre: Genre) -> Iterator[str]:
    yield f"## {genre.title}\n"
    found = list(examples(genre))
    for technique in techniques(genre.name):
        chart, answer, undecided, step = min(
            (example for example in found if example.step.technique == technique.name), key=Example.plainness
        )
        decided = step.filled + step.empty
        picture = f"images/techniques/{genre.name}-{technique.name}.svg"
        svg = chart_svg(chart, answer, undecided=undecided, highlight=decided, because=step.because, coordinates=True)
        (DOCS / picture).write_text(svg + "\n", encoding="utf-8")
        yield f"### `{technique.name}` ({technique.level})\n\n{technique.summary}\n"
        yield f"![The board before the step]({picture})\n"
        yield "".join(f"> {line}\n" for line in lines(step))


if __name__ == "__main__":
    (DOCS / "images" / "techniques").mkdir(parents=True, exist_ok=True)
    parts = [INTRODUCTION, *(part for genre in GENRES.values() for part in section(genre))]
    (DOCS / "techniques.md").write_text("\n".join(parts), encoding="utf-8")
