"""What the commands find in a chart, for a person to read."""

from collections.abc import Iterator, Sequence

from chartwright.validator import Chart, Grading, Solution, Step, chart_text, link
from chartwright.validator.chart import Figure, answer_from, filled_squares, spoken_list, square_names

from .printing import chart_heading, counted

_MOST_NAMED = 12


def solution_text(chart: Chart, solution: Solution, without: Sequence[str]) -> str:
    boards = [chart_text(chart, answer) for answer in (solution.answer, solution.other) if answer]
    return "\n\n".join([f"{_heading(chart, without)}\n{_verdict(solution)}", *(boards or [chart_text(chart)])]) + "\n"


def grading_text(chart: Chart, grading: Grading, without: Sequence[str]) -> str:
    verdict = _verdict(grading)
    if grading.grade:
        verdict += f" Grade: {grading.grade}. Effort: {grading.effort:g}, in {counted(len(grading.steps), 'step')}."
    else:
        verdict += " No grade."
    filled = {square for step in grading.steps for square in step.filled}.union(square for square, _ in chart.clues)
    board = chart_text(chart, answer_from(filled, chart.width, chart.height), undecided=grading.undecided)
    steps = "\n".join(_step_lines(grading.steps, ""))
    parts = (f"{_heading(chart, without)}\n{verdict}", chart_text(chart), steps, grading.stall, board)
    return "\n\n".join(filter(None, parts)) + "\n"


def hint_text(chart: Chart, marks: Sequence[str], steps: Sequence[Step], without: Sequence[str]) -> str:
    undecided = [(row, column) for row, line in enumerate(marks) for column, mark in enumerate(line) if mark == "_"]
    if steps:
        verdict = f"{counted(len(steps), 'step')} {'is' if len(steps) == 1 else 'are'} open."
    elif undecided:
        verdict = "No step up to hard is open. The chart may need a what-if here, or have several answers."
    else:
        verdict = "Every square is decided."
    board = chart_text(chart, tuple(line.replace("_", ".") for line in marks), undecided=undecided)
    parts = (f"{_heading(chart, without)}\n{verdict}", board, "\n".join(_step_lines(steps, "")))
    return "\n\n".join(filter(None, parts))


def missed_defaults(chart: Chart, grading: Grading) -> dict[str, str]:
    """How a graded chart misses each default floor that it does."""
    from chartwright.generator.quality import missed_floors
    from chartwright.packs.recipe import default_floors

    assert grading.grade
    floors = default_floors(chart.genre, chart.width, chart.height, grading.grade)
    return {missed.key: missed.text for missed in missed_floors(chart, grading, floors)}


def _heading(chart: Chart, without: Sequence[str]) -> str:
    rules = dict.fromkeys(f"the {rule.strip().casefold()} rule" for rule in without)
    return f"{chart_heading(chart)}  {link(chart)}" + (f"\nWithout {spoken_list(rules)}." if rules else "")


def _verdict(result: Solution | Grading) -> str:
    if result.answers is None:
        return "Unknown: the time limit came first. Try a longer --time-limit."
    if result.answer and result.other:
        differing = filled_squares(result.answer) ^ filled_squares(result.other)
        where = f"at {square_names(differing)}" if len(differing) <= _MOST_NAMED else f"in {len(differing)} squares"
        return f"Several answers: two of them differ {where}."
    return "One answer." if result.answers else "No answer."


def _step_lines(steps: Sequence[Step], indent: str) -> Iterator[str]:
    width = len(str(len(steps)))
    for number, step in enumerate(steps, 1):
        yield f"{indent}{number:{width}}. {step.text} [{step.level}: {step.technique}]"
        inner = indent + " " * (width + 4)
        yield from _step_lines(step.refutation, inner)
        yield from _tally_lines(step.figure, inner)
        for case in step.cases:
            yield f"{inner}- {case.text}"
            yield from _tally_lines(case.figure, inner + "  ")


def _tally_lines(figure: Figure, indent: str) -> Iterator[str]:
    yield from (f"{indent}({premise.text})" for premise in figure.premises)
    if figure.tallies:
        yield f"{indent}({'; '.join(figure.tallies)})"
