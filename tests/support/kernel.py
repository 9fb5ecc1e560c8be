"""The deduction kernel, put to work on a chart directly."""

from chartwright.validator.kernel import loading
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.ladder import ladder_of
from chartwright.validator.reasoning.solver import Solver


def frame_of(chart):
    return Frame(chart.width, chart.height)


def solver_for(chart, kernel=None):
    return Solver(ladder_of(chart.genre), kernel or loading.interpreted(chart.genre), frame_of(chart).board(chart))
