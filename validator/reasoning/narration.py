"""Puts moves into words and figures."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from ..chart import Chart
from ..genres import GENRES, Genre
from ..kernel.claims import Board
from ..kernel.masks import Mask
from ..results import Assumption, Case, Figure, Step
from .effort import effort_of
from .frame import Frame
from .ladder import Ladder
from .solver import Move, Solver, State
from .wording import BREVITIES, Position, Reason, Trial, amount, capitalised, fits


@dataclass(frozen=True)
class Narrator:
    genre: Genre
    ladder: Ladder
    frame: Frame
    board: Board

    @classmethod
    def of(cls, chart: Chart, solver: Solver) -> "Narrator":
        return cls(GENRES[chart.genre], solver.ladder, Frame(chart.width, chart.height), solver.board)

    def step(self, move: Move) -> Step:
        """A move whose `numbers` are cited."""
        step = self._step(move)
        return replace(step, effort=effort_of(step, move.choices))

    def contradiction(self, move: Move) -> str:
        return self.ladder.reason(self._position(move)).text

    def fault_in(self, supposition: Move) -> str:
        """The words between "If C4 is land," and "So C4 is water", as they are told, with those of its cases."""
        reason = self._refuted(supposition, 0)
        words = reason.text.partition(", ")[2].rpartition(". So ")[0]
        return " ".join([words, *(trial.reason.text for trial in reason.cases)])

    def _step(self, move: Move) -> Step:
        finding, squares = move.finding, self.frame.squares
        technique = self.ladder.techniques[finding.technique]
        refutation = tuple(map(self._step, move.refutation[:-1]))
        supposed = move.refutation[0].before if move.refutation else move.before
        opposite = State(supposed.filled ^ move.before.filled, supposed.empty ^ move.before.empty)
        if move.cases:
            reason = self._either_way(move)
        elif move.refutation:
            reason = self._refuted(move, len(refutation))
        else:
            reason = self._fitted(
                self._position(move), lambda reason: f"{reason.text}, so {self._conclusion(move, reason)}"
            )
        figure = self._figure(reason, self._fault(move.refutation[-1], reason) if move.refutation else 0)
        return Step(
            technique=technique.name,
            level=technique.level,
            text=_sentence(reason.text),
            filled=squares(finding.filled),
            empty=squares(finding.empty),
            because=squares(reason.because & self.board.squares & ~(0 if move.refutation else move.decided)),
            assume=self._assumption(opposite) if move.refutation and not finding.supposed else None,
            refutation=refutation,
            numbers=squares(move.numbers),
            cases=tuple(self._case(trial, move.decided) for trial in reason.cases),
            figure=replace(figure, supposed=self._assumption(opposite)) if finding.supposed else figure,
        )

    def _refuted(self, move: Move, steps: int) -> Reason:
        at, finding = self._position(move), move.finding
        wrong = self.genre.empty_word if finding.filled else self.genre.filled_word
        lead = f"{at.any_of(move.decided)} is {wrong}"
        lead = f"suppose {lead}: {amount(steps, 'step')} later," if steps else f"if {lead},"
        conclusion = at.marks(finding.filled, finding.empty)
        fault = self._position(move.refutation[-1], move.decided if finding.supposed else 0)
        return self._fitted(fault, lambda reason: f"{lead} {reason.text}. So {conclusion}")

    def _fitted(self, position: Position, worded: Callable[[Reason], str]) -> Reason:
        """A move's reason, with the fullest text that fits, or else the briefest."""
        for position.brevity in BREVITIES:
            reason = self.ladder.reason(position)
            reason = reason._replace(text=worded(reason))
            if fits(reason.text):
                break
        return reason

    def _conclusion(self, move: Move, reason: Reason) -> str:
        if reason.lists_them and move.decided.bit_count() > 1:
            return f"they are {self.genre.empty_word}"
        return self._position(move).marks(move.finding.filled, move.finding.empty)

    def _either_way(self, move: Move) -> Reason:
        finding, at = move.finding, self._position(move)
        conclusion = at.marks(finding.filled, finding.empty)
        trials = tuple(self._trial(move, case) for case in move.cases)
        whichever = "either way" if len(trials) == 2 else "whichever it is"
        if any(trial.fails for trial in trials):
            whichever = "in each case that holds"
        if finding.subject == finding.other:
            ways = f"{at.names(finding.other)} is {self.genre.filled_word} or {self.genre.empty_word}"
            return Reason(f"{ways}, and {whichever} {conclusion}", finding.other, cases=trials)
        claim = at.claim(finding.subject)
        must = "go on through" if claim.need else "meet another block at"
        text = f"{at.clues(claim.square)} must {must} {at.any_of(finding.other)}, and {whichever} {conclusion}"
        return Reason(text, claim.core | finding.other, cases=trials)

    def _trial(self, move: Move, case: Move) -> Trial:
        assume = State(case.before.filled ^ move.before.filled, case.before.empty ^ move.before.empty)
        lead = f"if {self._position(case).marks(*assume)}"
        if case.finding.technique == self.ladder.either_way:
            return Trial(assume, Reason(f"{lead}, there is nothing more to show", 0), fails=False)
        if not case.decided:
            return Trial(
                assume, self._fitted(self._position(case), lambda reason: f"{lead}, {reason.text}"), fails=True
            )
        reason = self._fitted(
            self._position(case), lambda reason: f"{lead}, {reason.text}, so {self._conclusion(case, reason)}"
        )
        return Trial(assume, reason, fails=False)

    def _case(self, trial: Trial, decided: Mask) -> Case:
        assume, reason, fails = trial
        fault = reason.because if fails else 0
        return Case(
            self._assumption(assume),
            _sentence(reason.text),
            self.frame.squares(fault or decided),
            self.frame.squares(reason.because & self.board.squares),
            self._figure(reason, fault),
        )

    def _fault(self, contradiction: Move, reason: Reason) -> Mask:
        """The outlined blocks, or what is counted, or else the clue or the land that the sentence is about."""
        subject = contradiction.finding.subject
        if reason.blamed:
            return reason.blamed
        if reason.counted:
            return reason.counted | subject & self.board.clues
        return (0 if reason.shapes else reduce(or_, reason.blocks, 0)) or subject

    def _figure(self, reason: Reason, fault: Mask) -> Figure:
        squares = self.frame.squares
        blocks = tuple(map(squares, reason.blocks))
        counted, barred = squares(reason.counted), squares(reason.barred)
        return Figure(counted, barred, squares(fault), None, blocks, reason.shapes, reason.tallies)

    def _assumption(self, marks: State) -> Assumption:
        return Assumption(self.frame.squares(marks.filled), self.frame.squares(marks.empty))

    def _position(self, move: Move, supposed: Mask = 0) -> Position:
        survey = self.ladder.logic.survey
        return Position(self.genre, survey, self.frame, self.board, move.before, move.finding, move.numbers, supposed)


def _sentence(text: str) -> str:
    return f"{capitalised(text)}."
