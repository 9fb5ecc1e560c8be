"""Puts moves into words."""

from dataclasses import dataclass

from ..genres import Genre
from ..kernel.claims import Board
from ..results import Assumption, Step
from .effort import effort_of
from .frame import Frame
from .ladder import Ladder
from .solver import Move
from .wording import Case, Reason, amount


@dataclass(frozen=True)
class Narrator:
    genre: Genre
    ladder: Ladder
    frame: Frame
    board: Board

    def reason(self, move: Move) -> Reason:
        return self.ladder.reason(self._case(move))

    def step(self, move: Move, *, supposed: bool = False) -> Step:
        finding, case, squares = move.finding, self._case(move), self.frame.squares
        technique = self.ladder.techniques[finding.technique]
        assume, refutation = None, tuple(self.step(inner, supposed=True) for inner in move.refutation[:-1])
        conclusion = case.marks(finding.filled, finding.empty)
        if move.refutation:
            assume = Assumption(filled=squares(finding.empty), empty=squares(finding.filled))
            contradiction, because, _ = self.reason(move.refutation[-1])
            when = f"{amount(len(refutation), 'step')} later," if refutation else "then"
            text = f"suppose {case.marks(finding.empty, finding.filled)}: {when} {contradiction}"
        else:
            text, because, lists_them = self.reason(move)
            if lists_them and finding.empty.bit_count() > 1:
                conclusion = f"they are {self.genre.empty_word}"
        return Step(
            technique=technique.name,
            level=technique.level,
            text=f"{text[0].upper()}{text[1:]}, so {conclusion}.",
            filled=squares(finding.filled),
            empty=squares(finding.empty),
            because=squares(because & self.board.squares & ~move.decided),
            effort=0.0 if supposed else effort_of(move, technique.level),
            assume=assume,
            refutation=refutation,
        )

    def _case(self, move: Move) -> Case:
        return Case(self.genre, self.ladder.survey, self.frame, self.board, move.before, move.finding)
