"""Charts and results as the objects that `--json` prints."""

from collections.abc import Iterable
from typing import Any

from ..chart import Chart
from ..results import Grading, Solution, Step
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


def step_json(step: Step) -> Document:
    document: Document = {
        "technique": step.technique,
        "level": step.level,
        "text": step.text,
        "filled": squares_json(step.filled),
        "empty": squares_json(step.empty),
        "because": squares_json(step.because),
    }
    if step.assume is not None:
        document["assume"] = {"filled": squares_json(step.assume.filled), "empty": squares_json(step.assume.empty)}
        document["refutation"] = [step_json(inner) for inner in step.refutation]
    return document


def squares_json(squares: Iterable[Square]) -> list[list[int]]:
    return [list(square) for square in squares]
