"""Steps from a pack file, which names its squares."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from chartwright.validator import Step
from chartwright.validator.doors.values import Assumption, Case, Figure, Shape, Square, square_name

if TYPE_CHECKING:
    from .schema import StoredAssumption, StoredCase, StoredFigure, StoredStep

_NO_FIGURE = Figure()


@dataclass(frozen=True)
class StepReader:
    """Raises KeyError for a name that is no square of the board."""

    by_name: Mapping[str, Square]

    def step(self, stored: "StoredStep") -> Step:
        return Step(
            stored["technique"],
            stored["level"],
            stored["text"],
            self._squares(stored.get("filled", "")),
            self._squares(stored.get("empty", "")),
            self._squares(stored.get("because", "")),
            stored.get("effort", 0.0),
            self._assumption(stored["assume"]) if "assume" in stored else None,
            tuple(map(self.step, stored.get("refutation", ()))),
            self._squares(stored.get("numbers", "")),
            tuple(map(self._case, stored.get("cases", ()))),
            self._figure(stored.get("figure")),
        )

    def _case(self, stored: "StoredCase") -> Case:
        return Case(
            self._assumption(stored.get("assume", {})),
            stored["text"],
            self._squares(stored.get("fault", "")),
            self._squares(stored.get("because", "")),
            self._figure(stored.get("figure")),
        )

    def _figure(self, stored: "StoredFigure | None") -> Figure:
        if not stored:
            return _NO_FIGURE
        return Figure(
            self._squares(stored.get("counted", "")),
            self._squares(stored.get("barred", "")),
            self._squares(stored.get("fault", "")),
            self._assumption(stored["supposed"]) if "supposed" in stored else None,
            tuple(map(self._squares, stored.get("blocks", ()))),
            tuple(Shape(one["name"], tuple(one["rows"]), one["state"]) for one in stored.get("shapes", ())),
        )

    def _assumption(self, stored: "StoredAssumption") -> Assumption:
        return Assumption(self._squares(stored.get("filled", "")), self._squares(stored.get("empty", "")))

    def _squares(self, names: str) -> tuple[Square, ...]:
        return tuple(map(self.by_name.__getitem__, names.split()))


@cache
def step_reader(width: int, height: int) -> StepReader:
    return StepReader({square_name((row, column)): (row, column) for row in range(height) for column in range(width)})
