"""Charts, their notations, rules, proofs and grades."""

from .chart import Chart, Clue
from .deduction import grade, solve, techniques
from .errors import BudgetError, ChartwrightError, InputError
from .hints import next_steps
from .notations.links import link
from .notations.reading import read_chart
from .notations.svg import chart_svg
from .notations.text import chart_text
from .proof import prove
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
