"""When the three judges accept a chart."""

from collections.abc import Iterator

from chartwright.validator import Chart, Grading, Solution, check
from chartwright.validator.chart import Answer


def objections(chart: Chart, answer: Answer, grading: Grading, proof: Solution) -> Iterator[str]:
    """There are none if `answer` keeps the rules, and both deduction and CP-SAT find it and no other."""
    if violations := check(chart, answer):
        yield f"the stored answer breaks a rule. {violations[0].text}"
    for judge, result in (("deduction", grading), ("CP-SAT", proof)):
        if result.answers is None:
            yield f"{judge} ran out of time. Try a longer --time-limit."
        elif result.answers != 1:
            yield f"{judge} finds {'several answers' if result.answers else 'no answer'}."
        elif result.answer != answer:
            yield f"{judge} finds another answer than the stored one."
