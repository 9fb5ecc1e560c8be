"""A CP-SAT model written in plain integers, and the budget that its solves share.

Literals go straight into the model's proto: for a small chart, building through CP-SAT's variable objects costs more
than the solve.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverStatus

Literal = int
"""A Boolean variable's index, or `~index` for its negation, as in CP-SAT's own proto."""

TRUE: Literal = 0
FALSE: Literal = ~TRUE

MAX_VARIABLES = 400_000
"""Keeps a proof under about 1 GB of memory."""
_POLL_SECONDS = 0.1


class OutOfBudgetError(Exception):
    """The proof cannot be finished within its budget."""


class Formula:
    def __init__(self, *, work: float = math.inf, deadline: float = math.inf) -> None:
        """Its solves share `work`, in CP-SAT's deterministic time. The `deadline` is on the `time.monotonic` clock."""
        from ortools.sat.python.cp_model import CpModel  # Slow to load, and most commands never need it.

        self._work, self._deadline = work, deadline
        self._model = CpModel()
        self._add = self._model.proto.constraints.add
        self._count = 1
        self._model.proto.variables.add().domain.extend((1, 1))
        self._implied: defaultdict[Literal, list[Literal]] = defaultdict(list)
        """Clauses of two, gathered so that many enter the model as one constraint."""

    def check_budget(self) -> None:
        if self._work <= 0 or time.monotonic() >= self._deadline or self._count > MAX_VARIABLES:
            raise OutOfBudgetError

    def variable(self) -> Literal:
        if self._count % 1024 == 0:
            self.check_budget()
        self._count += 1
        return self._count - 1

    def integers(self, count: int, highest: int) -> list[int]:
        """Variables from 0 to `highest`."""
        self._declare(1)
        variables = [self.variable() for _ in range(count)]
        self._declare(highest)
        return variables

    def _declare(self, highest: int) -> None:
        """Enter the variables made since the last call, all at once."""
        variables = self._model.proto.variables
        if missing := self._count - len(variables):
            first = variables.add()
            first.domain.extend((0, highest))
            variables.extend([first] * (missing - 1))

    def any_of(self, literals: Sequence[Literal]) -> None:
        if TRUE in literals:
            return
        if FALSE in literals:
            literals = [literal for literal in literals if literal != FALSE]
        if len(literals) == 2:
            self._implied[~literals[0]].append(literals[1])
        elif len(literals) == 1:
            self._implied[TRUE].append(literals[0])
        else:
            self._add().bool_or.literals.extend(literals)

    def one_of(self, literals: Sequence[Literal]) -> None:
        self._add().exactly_one.literals.extend(literals)

    def count_of(self, variables: Sequence[int], count: int) -> None:
        linear = self._add().linear
        linear.vars.extend(variables)
        linear.coeffs.extend([1] * len(variables))
        linear.domain.extend((count, count))

    def less_if(self, condition: Literal, lower: int, higher: int) -> None:
        constraint = self._add()
        constraint.enforcement_literal.append(condition)
        constraint.linear.vars.extend((higher, lower))
        constraint.linear.coeffs.extend((1, -1))
        constraint.linear.domain.extend((1, 2**31))

    def solve(self, assuming: Iterable[Literal] = ()) -> set[Literal]:
        """The true literals of a solution that also keeps `assuming`, for this solve only. Empty if there is none."""
        from ortools.sat.python import cp_model

        self.check_budget()
        self._declare(1)
        while self._implied:
            condition, consequences = self._implied.popitem()
            constraint = self._add()
            constraint.enforcement_literal.append(condition)
            constraint.bool_and.literals.extend(consequences)
        assumed = self._add().bool_and.literals
        assumed.extend(list(assuming))
        solver = lean_solver(self._work)
        solver.parameters.max_time_in_seconds = max(0.0, self._deadline - time.monotonic())
        status = solve_interruptibly(solver, self._model)
        assumed.clear()
        self._work -= solver.response_proto.deterministic_time
        if status == cp_model.UNKNOWN:
            raise OutOfBudgetError
        if status == cp_model.MODEL_INVALID:
            raise AssertionError(self._model.validate())
        solution = () if status == cp_model.INFEASIBLE else solver.response_proto.solution
        return {variable if value else ~variable for variable, value in enumerate(solution)}


def solve_interruptibly(solver: "CpSolver", model: "CpModel") -> "CpSolverStatus":
    """Python hears Ctrl-C only between its own instructions, so the search runs on another thread."""
    with ThreadPoolExecutor(1) as thread:
        search = thread.submit(solver.solve, model)
        try:
            while not wait([search], _POLL_SECONDS).done:
                pass
        finally:
            # Again and again, since a search that has not yet begun does not hear it.
            while not search.done():
                solver.stop_search()
                wait([search], _POLL_SECONDS)
    return search.result()


def lean_solver(work: float) -> "CpSolver":
    """On one thread, so that it gives the same result every time."""
    from ortools.sat.python.cp_model import CpSolver

    solver = CpSolver()
    parameters = solver.parameters
    parameters.num_workers = 1
    parameters.catch_sigint_signal = False
    parameters.max_deterministic_time = work
    # These models are nearly all clauses, and quickly refuted: preparing them costs more than it saves.
    parameters.cp_model_presolve = False
    parameters.linearization_level = 0
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.use_sat_inprocessing = False
    return solver
