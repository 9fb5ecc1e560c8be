"""The deduction kernel, put to work on a chart directly."""

from dataclasses import replace
from functools import cache

from chartwright.packs import read_pack
from chartwright.validator import next_steps
from chartwright.validator.explain.citing import cited
from chartwright.validator.explain.what_ifs import deep_what_if, what_ifs
from chartwright.validator.judges import LADDERS, waived_rules
from chartwright.validator.judges import kernels as loading
from chartwright.validator.judges.ladders import narrator_for
from chartwright.validator.kernel import Frame, Solver, State, squares
from support.pictures import drawn_chart, squares_marked

WAIVERS = {"island": [(), ("connection",)], "chained-block": [(), ("shape",), ("corner",), ("shape", "corner")]}


def frame_of(chart):
    return Frame(chart.width, chart.height)


def solver_for(chart, kernel=None, without=()):
    board = frame_of(chart).board(chart, waived_rules(chart.genre, without))
    return Solver(LADDERS[chart.genre], kernel or loading.interpreted(chart.genre), board)


@cache
def first_edition(genre):
    """Charts with known answers, which never change."""
    return list(read_pack(f"{genre}-1").entries)


def with_unknowns(chart, share, stream):
    """About this share of the clues turned to `?`."""
    return replace(chart, clues=[(at, None if stream.random() < share else number) for at, number in chart.clues])


def partly_solved(solver, answer, stream, shares=(0, 0.15, 0.4, 0.7)):
    share = stream.choice(shares)
    known = sum(square for square in squares(solver.board.squares) if stream.random() < share) | solver.board.clues
    return State(answer & known, known & ~answer)


def marks_of(chart, state):
    """A state as `next_steps` takes it."""
    filled, empty = (set(frame_of(chart).squares(area)) for area in state)
    return [
        "".join("#" if (y, x) in filled else "." if (y, x) in empty else "_" for x in range(chart.width))
        for y in range(chart.height)
    ]


def pictured_step(genre, picture):
    """The step that decides just a picture's `+` and `-` squares. A what-if must be the one that the path takes."""
    chart = drawn_chart(genre, picture)
    solver, frame = solver_for(chart), frame_of(chart)
    filled, empty, to_fill, to_empty = (squares_marked(picture, mark) for mark in "#.+-")
    state = State(frame.mask(filled) | solver.board.clues, frame.mask(empty))
    steps = next_steps(chart, marks_of(chart, state), time_limit=600)
    if not steps:
        (answer,) = solver.answers(state)
        solver.reasoner.marked.known = State(answer, solver.board.squares & ~answer)
        move, *_ = what_ifs(solver, state) or [deep_what_if(solver, state)]
        steps = [narrator_for(chart, solver).step(cited(solver, move))]
    (step,) = (step for step in steps if (set(step.filled), set(step.empty)) == (to_fill, to_empty))
    assert step.level == steps[0].level, "an easier step is open"
    return step
