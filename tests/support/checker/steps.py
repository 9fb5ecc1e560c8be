"""Confirms whole steps: what they decide, their cases and their figures."""

import re
from itertools import pairwise

from chartwright.validator.chart import square_name

from .board import Board, next_to, spread
from .faults import shows_a_fault

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class RejectedError(AssertionError):
    pass


def confirm(holds, complaint):
    if not holds:
        raise RejectedError(complaint)


def after(board, *marks):
    for each in filter(None, marks):
        board = board.marked(each.filled, each.empty)
    return board


def walk(board, steps):
    """Each step, inside what-ifs too, with the board on which it is taken."""
    for step in steps:
        yield board, step
        if step.assume:
            yield from walk(after(board, step.assume), step.refutation)
        board = after(board, step)


def pictures(board, part):
    """A step or a case, and each of its cases, views and premises, with the board that its figure is drawn on."""
    seen = after(board, part.assume, *getattr(part, "refutation", ()))
    for view in part.figure.views:
        yield from pictures(seen, view)
    seen = after(seen, part.figure.supposed)
    yield seen, part
    for inner in (*part.figure.premises, *getattr(part, "cases", ())):
        yield from pictures(seen, inner)


def confirm_path(chart, steps):
    for board, step in walk(Board.of(chart), steps):
        confirm_step(board, step)


def confirm_step(board, step):
    """Raises `RejectedError` unless the step holds by the numbers that it cites. Its inner steps are taken on trust."""
    known = board.knowing(step.numbers)
    try:
        _confirm_marks(known, step)
        for seen, part in pictures(known, step):
            _confirm_words(seen, part)
            _confirm_figure(seen, part.figure)
    except RejectedError as error:
        raise RejectedError(f"{error}: {step.text} {[case.text for case in step.cases]}") from None


def _opposites(step):
    return [((), (square,)) for square in step.filled] + [((square,), ()) for square in step.empty]


def _confirm_marks(board, step):
    decided = {*step.filled, *step.empty}
    confirm(set() < decided <= board.open, "it decides nothing, or a square that is marked")
    confirm(_names(decided) <= set(re.findall(r"\w+", step.text)), "it does not name what it decides")
    if start := step.assume or step.figure.supposed:
        confirm((start.filled, start.empty) in _opposites(step), "it supposes something else")
    if step.assume:
        confirm(len(decided) == 1 and step.figure.fault, "it decides more than it supposes, or shows no fault")
        confirm(all(set(inner.numbers) <= set(step.numbers) for inner in step.refutation), "it leaves out a number")
        confirm(shows_a_fault(after(board, step.assume, *step.refutation)), "it comes to no fault")
    elif step.technique == "either-way":
        _confirm_cases(board, step)
    else:
        wrong = (board.marked(*opposite) for opposite in _opposites(step))
        confirm(all(shows_a_fault(each, step.technique) for each in wrong), "the opposite shows no fault")
        if step.figure.supposed and len(decided) > 1:
            drawn = [view.figure.supposed or view.assume for view in step.figure.views]
            confirm(sorted((one.filled, one.empty) for one in drawn) == sorted(_opposites(step)), "one is not drawn")


def _confirm_cases(board, step):
    tried = [(case.assume.filled, case.assume.empty) for case in step.cases]
    ways = tuple(square for filled, _ in tried for square in filled)
    is_both_marks = tried == [(ways, ()), ((), ways)]
    confirm(is_both_marks or shows_a_fault(board.marked(empty=ways)), "those are not all the cases")
    confirm(not all(case.figure.fault for case in step.cases), "every case fails")
    for case in step.cases:
        inside = after(board, case.assume)
        if case.figure.fault:
            confirm(shows_a_fault(inside), "a case does not fail")
            continue
        confirm(inside.filled.isdisjoint(step.empty), "a case has the opposite mark")
        confirm(set(step.filled) <= inside.filled | inside.open, "a case has the opposite mark")
        wrong = (inside.marked(*marks) for marks in _opposites(step) if inside.open.issuperset(sum(marks, ())))
        confirm(all(map(shows_a_fault, wrong)), "a case does not settle it")


def _names(squares):
    return set(map(square_name, squares))


def _confirm_words(board, part):
    """The sentence is not parsed, but the clues that it names and the count that it gives must be the figure's."""
    printed = {(str("?" if number is None else number), square_name(at)) for at, number in board.printed.items()}
    named = re.findall(r"[Tt]he (\d+|\?) at ([A-Z]+\d+)", " ".join((part.text, *part.figure.tallies)))
    confirm(printed.issuperset(named), "it misnames a clue")
    count = len(part.figure.counted)
    if count and re.search(r" squares?\b(?! left)", part.text):
        said = NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else count
        confirm(re.search(rf"\b{said} squares?\b|one more square", part.text), "the figure counts other squares")


def _confirm_figure(board, figure):
    passable = board.filled | board.open
    counted = set(figure.counted)
    confirm(counted <= passable - {*figure.barred, *figure.shared}, "it counts a square that it leaves out")
    confirm(any(counted <= spread({clue}, counted) for clue in board.clues), "what it counts is not joined to a clue")
    confirm(board.open.issuperset(figure.shared), "a shared square is not open")
    for way in figure.ways:
        confirm(way[0] in board.filled and passable.issuperset(way), "a way leaves the land")
        confirm(board.clues.isdisjoint(way[1:-1]), "a way crosses a number")
        confirm(all(there in next_to({here}) for here, there in pairwise(way)), "a way jumps")
