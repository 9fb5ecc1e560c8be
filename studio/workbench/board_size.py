"""What decides which compiled kernel a job needs."""

from typing import NamedTuple

from chartwright.validator.chart import Chart
from chartwright.validator.kernel import loading


class Size(NamedTuple):
    genre: str
    width: int
    height: int

    @classmethod
    def of(cls, chart: Chart) -> "Size":
        return cls(chart.genre, chart.width, chart.height)

    @property
    def kernel(self) -> tuple[str, int] | None:
        bits = loading.bit_width(self.width, self.height)
        return (self.genre, bits) if bits else None
