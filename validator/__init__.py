"""Charts, their notations, rules, proofs and grades."""

from importlib import import_module
from typing import TYPE_CHECKING

from .chart import Chart, Clue
from .errors import BudgetError, ChartwrightError, InputError
from .notations.links import link
from .notations.reading import read_chart
from .notations.svg import chart_svg
from .notations.text import chart_text
from .results import Grading, Solution, Step
from .rules import check
from .violations import Violation

__all__ = [
    "BudgetError",
    "Chart",
    "ChartwrightError",
    "Clue",
    "Grading",
    "InputError",
    "Solution",
    "Step",
    "Violation",
    "chart_svg",
    "chart_text",
    "check",
    "grade",
    "link",
    "next_steps",
    "prove",
    "read_chart",
    "solve",
    "techniques",
]

# Every import of a part of this package runs this file, so the solvers are loaded only when they are asked for.
if TYPE_CHECKING:
    from .deduction import grade, solve, techniques
    from .hints import next_steps
    from .proof import prove
else:
    _SOLVERS = dict.fromkeys(("grade", "solve", "techniques"), ".deduction") | {
        "next_steps": ".hints",
        "prove": ".proof",
    }

    def __getattr__(name):
        if name not in _SOLVERS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_SOLVERS[name], __name__), name)

    def __dir__():
        return [*globals(), *_SOLVERS]
