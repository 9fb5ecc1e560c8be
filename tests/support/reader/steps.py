"""Confirms whole steps: the supposition, the reason, the conclusion and the figure."""

import re

from chartwright.validator.squares import square_names

from . import chained, counting, island  # noqa: F401  They hold the clauses.
from .board import Board
from .grammar import SQUARE, SQUARES, RejectedError, confirm, match, read, squares_in

_FILLED, _EMPTY = "(?:land|shaded)", "(?:water|unshaded)"
_SUPPOSED = f"{{squares}} is (?:(?P<filled>{_FILLED})|{_EMPTY})"


def walk(board, steps):
    """Each step, inside what-ifs too, with the board on which it is taken."""
    for step in steps:
        yield board, step
        if step.assume:
            yield from walk(board.marked(step.assume.filled, step.assume.empty), step.refutation)
        board = board.marked(step.filled, step.empty)


def confirm_path(chart, steps):
    for board, step in walk(Board.of(chart), steps):
        confirm_step(board, step)


def confirm_step(board, step):
    """Raises `RejectedError` unless the step's own words hold, by the numbers that it cites. Its inner steps are
    taken on trust, and so are cases that try shapes, since only a list of placements could confirm those."""
    try:
        _confirm_step(board.knowing(step.numbers), step)
    except RejectedError as error:
        raise RejectedError(f"{error}: {step.text} {[case.text for case in step.cases]}") from None


def _confirm_step(board, step):
    decided, text = (set(step.filled), set(step.empty)), _clause(board, step.text)
    confirm(set() < decided[0] | decided[1] <= board.open, "it decides nothing, or a square that is marked")
    if step.assume or step.figure.supposed:
        _confirm_refutation(board, step, text, decided)
    elif step.technique == "either-way":
        _confirm_either_way(board, step, text, decided)
    elif step.cases:
        confirm(_marks(text.rpartition(", so ")[2]) == decided, "it concludes something else")
    else:
        _confirm_deduction(board, text, step.figure, decided)


def _clause(board, sentence):
    for number, name in re.findall(rf"[Tt]he (\d+|\?) at ({SQUARE})", sentence):
        printed = board.printed.get(squares_in(name)[0], "no clue")
        confirm(printed == (None if number == "?" else int(number)), f"{name} is no {number}")
    confirm(sentence.endswith("."), "it has no full stop")
    return sentence[:-1] if re.match(SQUARE, sentence) else sentence[0].lower() + sentence[1:-1]


def _marks(text):
    said = [re.search(f"({SQUARES}) (?:is|are) {word}", text) for word in (_FILLED, _EMPTY)]
    return tuple(set(squares_in(part[1])) if part else set() for part in said)


def _read(board, text, figure):
    outlined = board.clues.intersection(square for block in figure.blocks for square in block)
    return read(
        board, text.replace("the outlined blocks", f"the blocks outlined at {square_names(outlined or [(0, 0)])}")
    )


def _confirm_counted(shown, figure):
    confirm(set(figure.counted) in (shown.counts or [set()]), "the figure counts other squares")


def _confirm_deduction(board, text, figure, decided):
    reason, _, conclusion = text.rpartition(", so ")
    shown = _read(board, reason, figure)
    said = (set(), shown.empty) if re.fullmatch(f"they are {_EMPTY}", conclusion) else _marks(conclusion)
    confirm(said == decided, "it concludes something else")
    confirm(decided[0] <= shown.filled and decided[1] <= shown.empty, "the conclusion does not follow")
    _confirm_counted(shown, figure)


def _confirm_fault(board, text, figure, supposed=(), *, is_drawn=True):
    if supposed:
        text = re.sub("that (land|shading)", rf"the \1 at {square_names(supposed)}", text)
    shown = _read(board, text, figure)
    confirm(shown.is_fault, "that is no fault")
    if is_drawn:
        confirm(figure.fault, "the figure shows no fault")
        _confirm_counted(shown, figure)


def _confirm_refutation(board, step, text, decided):
    said = match(rf"(?:if|suppose) {_SUPPOSED}(?:,|: {{count}} steps? later,) {{words}}\. So (?P<so>[^.]*)", text)
    confirm(said, "cannot read the supposition")
    squares = said["squares"]
    confirm(decided == ((set(), squares) if "filled" in said else (squares, set())), "it supposes something else")
    confirm(_marks(said["so"]) == decided, "it concludes something else")
    confirm(said.get("count", 0) == len(step.refutation), "it miscounts its steps")
    drawn, opposites = step.assume or step.figure.supposed, []
    for square in squares:
        opposite = ((square,), ()) if "filled" in said else ((), (square,))
        opposites.append(opposite)
        end = board.marked(*opposite)
        for inner in step.refutation:
            confirm(set(inner.numbers) <= set(step.numbers), "it leaves out an inner step's number")
            end = end.marked(inner.filled, inner.empty)
        if not step.cases:
            is_drawn = opposite == (drawn.filled, drawn.empty)
            _confirm_fault(end, said["words"], step.figure, [square], is_drawn=is_drawn)
    confirm((drawn.filled, drawn.empty) in opposites, "it draws another supposition")


def _confirm_either_way(board, step, text, decided):
    ways, _, conclusion = re.split(", and (either way|whichever it is|in each case that holds) ", text)
    confirm(_marks(conclusion) == decided, "it concludes something else")
    tried = [(set(case.assume.filled), set(case.assume.empty)) for case in step.cases]
    confirm(tried == _every_way(board, ways), "those are not all the cases")
    for case, assumed in zip(step.cases, tried, strict=True):
        lead, _, words = _clause(board, case.text).partition(", ")
        confirm(_marks(lead) == assumed, "a case supposes something else")
        if case.figure.fault:
            _confirm_fault(board.marked(*assumed), words, case.figure)
        elif assumed != decided:
            _confirm_deduction(board.marked(*assumed), words, case.figure, decided)
    confirm(not all(case.figure.fault for case in step.cases), "every case fails")


def _every_way(board, text):
    if said := match(f"{{square}} is {_FILLED} or {_EMPTY}", text):
        return [({said["square"]}, set()), (set(), {said["square"]})]
    said = match("{clue} must (?:(?P<on>go on through)|meet another block at) {squares}", text)
    confirm(said, "cannot read the ways")
    clue = said["clue"]
    if "on" in said:
        confirm(board.count(clue) < counting.number_of(board, clue), "it need not go on")
        ways = board.exits(clue) & board.free_for(clue)
    else:
        confirm(board.lacks(clue) == 0, "it is not finished")
        ways = board.corners(board.held(clue))
    confirm(ways == said["squares"], "it has other ways")
    return [({way}, set()) for way in sorted(ways)]
