"""What can be checked of a stored chart without solving it again."""

from chartwright.packs import Entry
from chartwright.validator import check
from chartwright.validator.chart import filled_squares, square_name


def fault_in(entry: Entry) -> str | None:
    if violations := check(entry.chart, entry.answer):
        return f"Its answer breaks a rule. {violations[0].text}"
    filled = filled_squares(entry.answer)
    reached = {clue.square for clue in entry.chart.clues}
    for number, step in enumerate(entry.steps, 1):
        if wrong := set(step.filled).difference(filled) | filled.intersection(step.empty):
            return f"Step {number} disagrees with its answer at {square_name(min(wrong))}."
        reached.update(step.filled)
    if missed := filled - reached:
        return f"Its steps never decide {square_name(min(missed))}."
    return None
