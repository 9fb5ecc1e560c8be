"""The deduction kernel, put to work on a chart directly."""

from chartwright.validator.genres import GENRES
from chartwright.validator.kernel import loading
from chartwright.validator.ladders import LADDERS
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.narration import Narrator
from chartwright.validator.reasoning.solver import Move, Solver, State
from chartwright.validator.reasoning.what_ifs import deep_what_if, what_if
from support.pictures import drawn_chart, squares_marked


def frame_of(chart):
    return Frame(chart.width, chart.height)


def solver_for(chart, kernel=None):
    return Solver(LADDERS[chart.genre], kernel or loading.interpreted(chart.genre), frame_of(chart).board(chart))


def pictured_step(genre, technique, picture):
    """The step that decides a picture's `+` and `-` squares. Fails unless `technique` is the easiest that applies."""
    chart = drawn_chart(genre, picture)
    solver, frame = solver_for(chart), frame_of(chart)
    filled, empty, to_fill, to_empty = (frame.mask(squares_marked(picture, mark)) for mark in "#.+-")
    state, ladder = State(filled | solver.board.clues, empty), solver.ladder
    place = [one.name for one in ladder.techniques].index(technique)
    assert solver.findings(state, (1 << min(place, ladder.what_if)) - 1) == []
    if place < ladder.what_if:
        moves = [Move(finding, state) for finding in solver.findings(state, 1 << place)]
    else:
        (answer,) = solver.answers(state)
        moves = [what_if(solver, state, [answer], ladder.supposing)]
        if place == ladder.deep_what_if:
            assert moves == [None]
            moves = [deep_what_if(solver, state, answer)]
    move = next(move for move in moves if (move.finding.filled, move.finding.empty) == (to_fill, to_empty))
    step = Narrator(GENRES[genre], ladder, frame, solver.board).step(move)
    assert step.technique == technique
    return step
