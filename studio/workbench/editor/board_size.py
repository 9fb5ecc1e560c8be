"""What decides which compiled kernel a job needs."""

from typing import NamedTuple

from chartwright.validator import Chart
from chartwright.validator.judges import bit_width


class Size(NamedTuple):
    genre: str
    width: int
    height: int

    @classmethod
    def of(cls, chart: Chart) -> "Size":
        return cls(chart.genre, chart.width, chart.height)

    @property
    def kernel(self) -> tuple[str, int] | None:
        bits = bit_width(self.width, self.height)
        return (self.genre, bits) if bits else None
