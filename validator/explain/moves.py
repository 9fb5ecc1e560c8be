"""A step of a solve with all that its words need."""

from dataclasses import dataclass

from ..kernel.claims import FAULTS_ONLY, Finding, State, decided, only, supposing
from ..kernel.masks import Mask
from ..kernel.path import by_cases
from ..kernel.reasoner import NO_TECHNIQUE, contradiction_in
from ..kernel.solver import Solver


@dataclass(frozen=True)
class SolverMove:
    finding: Finding
    before: State
    choices: int = 1
    """How many steps of its level were there to be found."""
    refutation: tuple["SolverMove", ...] = ()
    """For a supposition or a what-if: what follows from the opposite of the finding. The last is the contradiction."""
    cases: tuple["SolverMove", ...] = ()
    """For either way: what one look shows in each case. Each `before` has the case's mark."""
    alike: tuple["SolverMove", ...] = ()
    """For a supposition that stands for several squares: the fault at each but the first."""
    numbers: Mask = 0
    """The clues whose values it relies on."""

    @property
    def decided(self) -> Mask:
        return decided(self.finding)

    @property
    def length(self) -> int:
        """The steps in its refutation, nested ones included."""
        return sum(1 + move.length for move in self.refutation[:-1])


def fault_in(solver: Solver, found: list[Finding]) -> Finding | None:
    fault = contradiction_in(solver.reasoner, found)
    return None if fault.technique == NO_TECHNIQUE else fault


def argued(solver: Solver, state: State, finding: Finding) -> SolverMove:
    """One sentence for each of its cases may cover fewer squares than the finding."""
    return with_grounds(solver, state, by_cases(solver.reasoner, state, finding), 1)


def with_grounds(solver: Solver, state: State, finding: Finding, choices: int) -> SolverMove:
    """With its supposition's fault, or with the cases that the kernel has just tried."""
    if finding.supposed:
        wrong = supposing(state, finding)
        fault = fault_in(solver, solver.findings(wrong, 1 << finding.technique | FAULTS_ONLY))
        assert fault
        return SolverMove(finding, state, choices, refutation=(SolverMove(fault, wrong),))
    cases = tuple(SolverMove(only(shown, decided(finding)), case) for shown, case in solver.reasoner.cases)
    return SolverMove(finding, state, choices, cases=cases)
