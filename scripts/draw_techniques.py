"""Writes docs/techniques.md and its pictures, with the plainest real example of each technique."""

import shutil
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from chartwright.packs import read_pack
from chartwright.validator import Chart, Step, chart_svg, techniques
from chartwright.validator.chart import GENRES, Answer, Genre, Square

DOCS = Path(__file__).parents[1] / "docs"
INTRODUCTION = """\
# Learn the techniques

Read this to learn either game past [its rules](rules.md). Each idea comes with a step from a published chart: solid
frames mark what the step decides, and dashed frames its reason. [Grading](grading.md) says how steps make a grade.

One habit finds nearly all of them: **suppose that a square is the opposite, and look for a number or a rule that
suffers at once.** A number's *room* is every square that it could still reach.
"""
COUNTING = ("bottleneck", "difference", "sum", "walled-in", "keep-clear", "starved-neighbour")
ADVICE = {
    ("chained-block", "easy"): "Start where numbers are crowded, and note the squares between them. A finished block "
    "still has to meet another, so look at its corners.",
    (
        "chained-block",
        "medium",
    ): "Follow each chain to its ends and keep a tally of its shapes. There is only one shape "
    "of 1 and one of 2, so they count before they are finished.",
    ("chained-block", "hard"): "Count the 3s and 4s in each chain, and look at the blocks that lie between two chains.",
    (
        "chained-block",
        "expert",
    ): "Try a square that would finish a block or link two chains, since most follows from it.",
    (
        "island",
        "easy",
    ): "Start at the zeros, the corners and the small numbers. After each stretch of water, check that "
    "all the land can still be joined.",
    ("island", "medium"): "Ask of a large number where it will find its squares, and of a small one how it will reach "
    "another number.",
    ("island", "hard"): "Look for a large number hemmed in by small ones. Its *own* squares are those that it reaches "
    "without joining their land; the rest must come out of what they can spare.",
    ("island", "expert"): "Try a square that would complete a number or cut a link, since most follows from it.",
}


class Example(NamedTuple):
    chart: Chart
    answer: Answer
    undecided: set[Square]
    step: Step

    def plainness(self) -> tuple[bool, int, float]:
        """A small board, part solved, and few words, but not so few that the idea is lost."""
        half_open = abs(len(self.undecided) - self.chart.width * self.chart.height / 2)
        is_bare = (self.step.figure.counted == () and self.step.technique in COUNTING) or "spare none" in self.step.text
        return is_bare, self.chart.width, len("".join(lines(self.step))) + 3 * half_open


def examples(genre: Genre) -> Iterator[Example]:
    for entry in read_pack(f"{genre.name}-2").entries:
        undecided = {square for step in entry.steps for square in step.filled + step.empty}
        for step in entry.steps:
            yield Example(entry.chart, entry.answer, undecided, step)
            undecided = undecided.difference(step.filled + step.empty)


def lines(step: Step, indent: str = "") -> Iterator[str]:
    is_sum = step.figure.tallies and step.technique in ("difference", "sum")
    yield f"{indent}{step.text}" + (f" *({'; '.join(step.figure.tallies)})*" if is_sum else "")
    inside = indent.replace("-", " ") + "- "
    for inner in step.refutation:
        yield from lines(inner, inside)
    yield from (inside + case.text for case in step.cases)


def section(genre: Genre) -> Iterator[str]:
    yield f"## {genre.title}\n"
    found = list(examples(genre))
    for level, ladder in groupby(techniques(genre.name), lambda technique: technique.level):
        yield f"### {level.capitalize()}\n\n{ADVICE.get((genre.name, level), 'No published chart needs this.')}\n"
        for technique in ladder:
            yield f"**`{technique.name}`**. {technique.summary}\n"
            if shown := [example for example in found if example.step.technique == technique.name]:
                yield from illustration(min(shown, key=Example.plainness))


def illustration(example: Example) -> Iterator[str]:
    chart, answer, undecided, step = example
    picture = f"images/techniques/{chart.genre}-{step.technique}.svg"
    decided = step.filled + step.empty
    svg = chart_svg(chart, answer, undecided=undecided, highlight=decided, because=step.because, coordinates=True)
    (DOCS / picture).write_text(svg + "\n", encoding="utf-8")
    yield f"![Board]({picture})\n"
    yield "".join(f"> {line}\n" for line in lines(step))


if __name__ == "__main__":
    shutil.rmtree(DOCS / "images" / "techniques", ignore_errors=True)
    (DOCS / "images" / "techniques").mkdir(parents=True)
    parts = [INTRODUCTION, *(part for genre in GENRES.values() for part in section(genre))]
    (DOCS / "techniques.md").write_text("\n".join(parts), encoding="utf-8")
