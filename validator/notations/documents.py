"""Charts and results as the objects that `--json` prints."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..chart.chart import Chart
from ..chart.results import Assumption, Case, Figure, Grading, Shape, Solution, Step
from ..chart.squares import Square
from .links import link

Document = dict[str, Any]


def chart_json(chart: Chart) -> Document:
    return {"link": link(chart), "genre": chart.genre, "width": chart.width, "height": chart.height}


def answers_json(result: Solution | Grading) -> Document:
    return {
        "answers": result.answers,
        "answer": list(result.answer) if result.answer else None,
        "other": list(result.other) if result.other else None,
    }


def grading_json(grading: Grading) -> Document:
    """The verdict, grade and effort, without the steps."""
    return answers_json(grading) | {"grade": grading.grade, "effort": grading.effort}


def squares_json(squares: Iterable[Square]) -> list[list[int]]:
    return [list(square) for square in squares]


@dataclass(frozen=True)
class StepFormat:
    """One way to write steps as JSON. Commands, packs and pages differ only in these."""

    spell: Callable[[tuple[Square, ...]], object] = squares_json
    leaves_out: tuple[str, ...] = ("effort",)
    sparse: bool = False
    """Whether fields that hold nothing are left out too."""
    first: tuple[str, ...] = ()
    """Fields to put before the rest."""

    def json(self, part: Step | Case | Figure | Assumption | Shape) -> Document:
        """The fields as they are declared. Most of a figure's hold nothing, so every format leaves those out."""
        sparse = self.sparse or type(part) is Figure
        document: Document = dict.fromkeys(self.first) if type(part) is Step else {}
        for key, held in vars(part).items():
            if (held or not sparse) and key not in self.leaves_out:
                document[key] = held if type(held) is str else self._written(key, held)
        if sparse:
            return {key: held for key, held in document.items() if held}
        if type(part) is Step and part.assume is None:
            del document["assume"], document["refutation"]
        return document

    def _written(self, key: str, held: Any) -> object:
        if not isinstance(held, tuple):
            return self.json(held) if isinstance(held, (Figure, Assumption)) else held
        if key in ("refutation", "cases", "shapes", "premises", "views"):
            return list(map(self.json, held))
        if key in ("rows", "tallies"):
            return list(held)
        return list(map(self.spell, held)) if key in ("blocks", "ways") else self.spell(held)


step_json = StepFormat().json
