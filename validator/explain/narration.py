"""Puts moves into words and figures."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..chart.genres import Genre
from ..chart.results import Assumption, Case, Figure, Step
from ..kernel.claims import Board, State, only
from ..kernel.frame import Frame
from ..kernel.ladder import Ladder
from ..kernel.masks import Mask, squares
from .effort import effort_of
from .moves import SolverMove
from .wording import BREVITIES, Position, Reason, Trial, amount, capitalised, fits, union


@dataclass(frozen=True)
class Narrator:
    genre: Genre
    ladder: Ladder
    frame: Frame
    board: Board
    reason: Callable[[Position], Reason]
    """The genre's words for a finding."""

    def step(self, move: SolverMove) -> Step:
        """A move whose `numbers` are cited."""
        step = self._step(move)
        return replace(step, effort=effort_of(step, move))

    def contradiction(self, move: SolverMove) -> str:
        return self.reason(self._position(move)).text

    def fault_in(self, supposition: SolverMove) -> str:
        """The words between "If C4 is land," and "So C4 is water", as they are told, with those of its cases."""
        reason = self._refuted(supposition, merged=True)
        words = reason.text.partition(", ")[2].rpartition(". So ")[0]
        return " ".join([words, *(trial.reason.text for trial in reason.cases)])

    def _step(self, move: SolverMove) -> Step:
        finding, listed = move.finding, self.frame.squares
        technique = self.ladder.techniques[finding.technique]
        refutation = tuple(map(self._step, move.refutation[:-1]))
        if move.cases:
            reason = self._either_way(move)
        elif move.refutation:
            reason = self._refuted(move, merged=bool(move.alike))._replace(views=self._each_supposition(move))
        else:
            reason = self._seen(move)
        figure = self._figure(reason, reason.blamed if move.refutation else 0, move.decided)
        opposite = self._assumption(_added(move, move.refutation[0])) if move.refutation else None
        return Step(
            technique=technique.name,
            level=technique.level,
            text=_sentence(reason.text),
            filled=listed(finding.filled),
            empty=listed(finding.empty),
            because=listed(reason.because & self.board.squares & ~(0 if move.refutation else move.decided)),
            assume=None if finding.supposed else opposite,
            refutation=refutation,
            numbers=listed(move.numbers),
            cases=tuple(self._case(trial, move.decided) for trial in reason.cases),
            figure=replace(figure, supposed=opposite) if finding.supposed else figure,
        )

    def _seen(self, move: SolverMove, lead: str = "") -> Reason:
        """A move of one look."""
        reason = self._fitted(
            self._position(move), lambda said: f"{lead}{said.text}, so {self._conclusion(move, said)}"
        )
        if not reason.is_for_each or move.decided.bit_count() == 1:
            return reason
        views: list[Trial] = []
        for square in squares(move.decided):
            alone = self._seen(replace(move, finding=only(move.finding, square)), lead)
            told = [premise for view in views for premise in view.reason.premises]
            views.append(Trial(alone._replace(premises=tuple(one for one in alone.premises if one not in told))))
        return reason._replace(views=tuple(views))

    def _refuted(self, move: SolverMove, *, merged: bool = False) -> Reason:
        at, finding, (*steps, last) = self._position(move), move.finding, move.refutation
        wrong = self.genre.empty_word if finding.filled else self.genre.filled_word
        lead = f"{at.any_of(move.decided)} is {wrong}"
        lead = f"suppose {lead}: {amount(len(steps), 'step')} later," if steps else f"if {lead},"
        conclusion = at.marks(finding.filled, finding.empty)
        fault = replace(self._position(last), supposed=move.decided if finding.supposed else 0, merged=merged)
        reason = self._fitted(fault, lambda reason: f"{lead} {reason.text}. So {conclusion}")
        return reason._replace(blamed=self._fault(last, reason))

    def _each_supposition(self, move: SolverMove) -> tuple[Trial, ...]:
        views = []
        for fault in move.refutation + move.alike if move.alike else ():
            assume = _added(move, fault)
            alone = replace(move, finding=only(move.finding, assume.filled | assume.empty), refutation=(fault,))
            views.append(Trial(self._refuted(alone), assume, fails=True))
        return tuple(views)

    def _fitted(self, position: Position, worded: Callable[[Reason], str]) -> Reason:
        """A move's reason, with the fullest text that fits, or else the briefest."""
        for position.brevity in BREVITIES:
            reason = self.reason(position)
            reason = reason._replace(text=worded(reason))
            if fits(reason.text):
                break
        return reason

    def _conclusion(self, move: SolverMove, reason: Reason) -> str:
        if reason.lists_them and move.decided.bit_count() > 1:
            return f"they are {self.genre.empty_word}"
        return self._position(move).marks(move.finding.filled, move.finding.empty)

    def _either_way(self, move: SolverMove) -> Reason:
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

    def _trial(self, move: SolverMove, case: SolverMove) -> Trial:
        assume = _added(move, case)
        lead = f"if {self._position(case).marks(*assume)}, "
        if case.finding.technique == self.ladder.either_way:
            return Trial(Reason(f"{lead}there is nothing more to show", 0), assume)
        if case.decided:
            return Trial(self._seen(case, lead), assume)
        reason = self._fitted(self._position(case), lambda reason: lead + reason.text)
        return Trial(reason._replace(blamed=self._fault(case, reason)), assume, fails=True)

    def _case(self, trial: Trial, decided: Mask) -> Case:
        reason, assume, fails = trial
        fault = reason.blamed or reason.because if fails else 0
        return Case(
            self._assumption(assume),
            _sentence(reason.text),
            self.frame.squares(fault or decided),
            self.frame.squares(reason.because & self.board.squares),
            self._figure(reason, fault, decided),
        )

    def _fault(self, contradiction: SolverMove, reason: Reason) -> Mask:
        """The outlined blocks, or what is counted, or else the clue or the land that the sentence is about."""
        subject = contradiction.finding.subject
        if reason.blamed:
            return reason.blamed
        if reason.counted:
            return reason.counted | subject & self.board.clues
        return (0 if reason.shapes else union(reason.blocks)) or subject

    def _figure(self, reason: Reason, fault: Mask, decided: Mask) -> Figure:
        listed = self.frame.squares
        alone = list(squares(decided)) if reason.is_for_each else [decided] * len(reason.views)
        return Figure(
            counted=listed(reason.counted),
            barred=listed(reason.barred),
            fault=listed(fault),
            supposed=self._assumption(State(decided & -decided, 0)) if reason.supposes_them else None,
            blocks=tuple(map(listed, reason.blocks)),
            shapes=reason.shapes,
            tallies=reason.tallies,
            shared=listed(reason.shared),
            ways=tuple(tuple(map(self.frame.square, way)) for way in reason.ways),
            premises=tuple(self._case(premise, 0) for premise in reason.premises),
            views=tuple(map(self._case, reason.views, alone)),
        )

    def _assumption(self, marks: State) -> Assumption:
        return Assumption(self.frame.squares(marks.filled), self.frame.squares(marks.empty))

    def _position(self, move: SolverMove) -> Position:
        return Position(self.genre, self.ladder.logic, self.frame, self.board, move.before, move.finding, move.numbers)


def _added(move: SolverMove, inner: SolverMove) -> State:
    """The marks that a case or a supposition adds to the board of its move."""
    return State(inner.before.filled ^ move.before.filled, inner.before.empty ^ move.before.empty)


def _sentence(text: str) -> str:
    return f"{capitalised(text)}."
