"""Charts, their notations, rules, proofs and grades."""

from importlib import import_module
from typing import TYPE_CHECKING

from chartwright.storage import BudgetError, ChartwrightError, InputError

from .chart.chart import Chart, Clue
from .chart.results import Grading, Solution, Step
from .chart.violations import Violation
from .notations.links import link
from .notations.reading import read_chart
from .notations.svg import chart_svg
from .notations.text import chart_text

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

# For notebooks. Chart cannot declare it, since the notations are built on Chart.
Chart._repr_svg_ = chart_svg  # type: ignore[attr-defined]

# Every import of a part of this package runs this file, so the judges are loaded only when they are asked for.
if TYPE_CHECKING:
    from .judges import check, grade, next_steps, prove, solve, techniques
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".judges", __name__), name)

    def __dir__():
        return {*globals(), *__all__}
