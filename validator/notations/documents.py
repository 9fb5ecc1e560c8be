"""Charts and results as the objects that `--json` prints."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..chart import Chart
from ..results import Assumption, Case, Figure, Grading, Solution, Step
from ..squares import Square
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

    def json(self, step: Step) -> Document:
        document: Document = {"technique": step.technique, "level": step.level, "text": step.text}
        document |= self._spelled(filled=step.filled, empty=step.empty, because=step.because)
        document["effort"] = step.effort
        if step.assume is not None:
            document["assume"] = self._assumption(step.assume)
            document["refutation"] = [self.json(inner) for inner in step.refutation]
        document |= self._spelled(numbers=step.numbers)
        document |= {"cases": [self._case(case) for case in step.cases], "figure": self._figure(step.figure)}
        return self._kept(dict.fromkeys(self.first) | document)

    def _assumption(self, assume: Assumption) -> Document:
        return self._kept(self._spelled(filled=assume.filled, empty=assume.empty))

    def _case(self, case: Case) -> Document:
        document = {"assume": self._assumption(case.assume), "text": case.text}
        document |= self._spelled(fault=case.fault, because=case.because)
        return self._kept(document | {"figure": self._figure(case.figure)})

    def _figure(self, figure: Figure) -> Document:
        """Most of a figure's fields hold nothing, so every format leaves those out."""
        document = self._spelled(counted=figure.counted, barred=figure.barred, fault=figure.fault)
        document["supposed"] = figure.supposed and self._assumption(figure.supposed)
        document["blocks"] = list(map(self.spell, figure.blocks))
        document["shapes"] = [{"name": one.name, "rows": list(one.rows), "state": one.state} for one in figure.shapes]
        return {key: held for key, held in document.items() if held}

    def _spelled(self, **areas: tuple[Square, ...]) -> Document:
        return {key: self.spell(area) for key, area in areas.items()}

    def _kept(self, document: Document) -> Document:
        return {key: held for key, held in document.items() if key not in self.leaves_out and (held or not self.sparse)}


step_json = StepFormat().json
