"""A chart with its answer, in the form that the floors measure."""

from dataclasses import dataclass

from chartwright.validator import Chart, Grading
from chartwright.validator.judges import LADDERS, fastest
from chartwright.validator.kernel import EASY, Board, Frame, Mask, Solver

SECOND_ANSWER_NODES = 2000


def solver_of(genre: str, frame: Frame, board: Board) -> Solver:
    return Solver(LADDERS[genre], fastest(genre, frame.width, frame.height), board)


@dataclass
class Candidate:
    chart: Chart
    filled: Mask
    grading: Grading | None = None

    def __post_init__(self) -> None:
        self.genre, self.frame = self.chart.genre, Frame(self.chart.width, self.chart.height)
        self.solver = solver_of(self.genre, self.frame, self.frame.board(self.chart))
        self.clues, self.numbers = self.solver.board.clues, self.solver.board.numbers
        self.area = self.frame.width * self.frame.height

    def needs(self, rule: int) -> bool:
        """Whether there is a second answer without one of the kernel's rules."""
        lenient = self.solver._replace(board=self.solver.board._replace(waived=rule))
        return len(lenient.answers(lenient.start, SECOND_ANSWER_NODES) or ()) == 2

    def starts_easy(self) -> bool:
        return bool(self.solver.findings(self.solver.start, self.solver.ladder.up_to[EASY]))
