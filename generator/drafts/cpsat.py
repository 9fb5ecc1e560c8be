"""CP-SAT as the generator uses it: one thread, a budget in work, and the same result every time."""

from collections.abc import Mapping, Sequence

from ortools.sat.python import cp_model

from chartwright.validator.kernel import Mask
from chartwright.validator.proof import lean_solver, solve_interruptibly

WORK = 5.0
"""In CP-SAT's deterministic time. Most models need a thousandth of it, but floors that no layout meets use it all."""

Squares = Mapping[Mask, cp_model.IntVar]


def one_pattern(model: cp_model.CpModel, filled: Squares) -> Mask | None:
    solver = lean_solver(WORK)
    if solve_interruptibly(solver, model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return sum(square for square, variable in filled.items() if solver.boolean_value(variable))


def all_of(model: cp_model.CpModel, parts: Sequence[cp_model.IntVar]) -> cp_model.IntVar:
    whole = model.new_bool_var("")
    model.add_bool_and(parts).only_enforce_if(whole)
    model.add_bool_or(whole, *(~part for part in parts))
    return whole


def any_of(model: cp_model.CpModel, parts: Sequence[cp_model.IntVar]) -> cp_model.IntVar:
    some = model.new_bool_var("")
    model.add_bool_and([~part for part in parts]).only_enforce_if(~some)
    model.add_bool_or(~some, *parts)
    return some


def all_patterns(model: cp_model.CpModel, variables: Sequence[cp_model.IntVar]) -> tuple[int, ...]:
    """Each with a bit for each of the variables, of which there may be 60."""
    patterns: set[int] = set()
    pattern = cp_model.LinearExpr.weighted_sum(variables, [1 << place for place in range(len(variables))])

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            patterns.add(self.value(pattern))

    solver = lean_solver(WORK)
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, Collector())
    return tuple(sorted(patterns))
