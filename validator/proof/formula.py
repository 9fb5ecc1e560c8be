"""A CP-SAT model written in plain integers, and the budget that its solves share.

Literals go straight into the model's proto: for a small chart, building through CP-SAT's variable objects costs more
than the solve.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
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


@dataclass
class Budget:
    work: float = math.inf
    """What is left, in CP-SAT's deterministic time."""
    deadline: float = math.inf
    """On the `time.monotonic` clock."""

    def check(self) -> None:
        if self.work <= 0 or time.monotonic() >= self.deadline:
            raise OutOfBudgetError


@dataclass(frozen=True)
class Assignment:
    values: Sequence[int]

    def __getitem__(self, literal: Literal) -> bool:
        return bool(self.values[literal]) if literal >= 0 else not self.values[~literal]


class Formula:
    def __init__(self, budget: Budget) -> None:
        from ortools.sat.python.cp_model import CpModel  # Slow to load, and most commands never need it.

        self.budget = budget
        self._model = CpModel()
        self._add = self._model.proto.constraints.add
        self._count = 1
        self._model.proto.variables.add().domain.extend((1, 1))
        self._implied: defaultdict[Literal, list[Literal]] = defaultdict(list)
        """Clauses of two, gathered so that many enter the model as one constraint."""

    def variable(self) -> Literal:
        if self._count % 1024 == 0:
            self.budget.check()
            if self._count > MAX_VARIABLES:
                raise OutOfBudgetError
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

    def solve(self, assuming: Iterable[Literal] = ()) -> Assignment | None:
        """Values that satisfy the formula and, for this solve only, `assuming`. None if there are none."""
        from ortools.sat.python import cp_model

        self.budget.check()
        self._declare(1)
        while self._implied:
            condition, consequences = self._implied.popitem()
            constraint = self._add()
            constraint.enforcement_literal.append(condition)
            constraint.bool_and.literals.extend(consequences)
        assumed = self._add().bool_and.literals
        assumed.extend(list(assuming))
        solver = cp_model.CpSolver()
        _tune(solver, self.budget)
        status = solve_interruptibly(solver, self._model)
        assumed.clear()
        self.budget.work -= solver.response_proto.deterministic_time
        if status == cp_model.UNKNOWN:
            raise OutOfBudgetError
        if status == cp_model.MODEL_INVALID:
            raise AssertionError(self._model.validate())
        return None if status == cp_model.INFEASIBLE else Assignment(list(solver.response_proto.solution))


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


def _tune(solver: "CpSolver", budget: Budget) -> None:
    parameters = solver.parameters
    parameters.num_workers = 1
    parameters.catch_sigint_signal = False
    parameters.max_deterministic_time = budget.work
    parameters.max_time_in_seconds = max(0.0, budget.deadline - time.monotonic())
    # These models are nearly all clauses, and quickly refuted: preparing them costs more than it saves.
    parameters.cp_model_presolve = False
    parameters.linearization_level = 0
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.use_sat_inprocessing = False
