"""Steps from a pack file, which names its squares."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from chartwright.validator import Step
from chartwright.validator.chart import Assumption, Case, Figure, Shape, Square, square_name

Part = TypeVar("Part")


@cache
def step_reader(width: int, height: int) -> Callable[[Mapping[str, Any]], Step]:
    """Takes a step that fits the schema. Raises KeyError for a name that is no square of the board."""
    by_name = {square_name((row, column)): (row, column) for row in range(height) for column in range(width)}

    def squares(names: str) -> tuple[Square, ...]:
        return tuple(map(by_name.__getitem__, names.split()))

    def part(kind: Callable[..., Part], **absent: object) -> Callable[[Mapping[str, Any]], Part]:
        """A field holds squares unless `readers` says otherwise."""
        return lambda stored: kind(**absent | {key: readers.get(key, squares)(held) for key, held in stored.items()})

    def each(read: Callable[[Any], Part]) -> Callable[[list[Any]], tuple[Part, ...]]:
        return lambda items: tuple(map(read, items))

    step, assumption = part(Step, filled=(), empty=(), because=()), part(Assumption, filled=(), empty=())
    case = part(Case, assume=Assumption((), ()), fault=())
    readers: dict[str, Callable[[Any], object]] = {
        **dict.fromkeys(("technique", "level", "text", "name", "state"), str),
        "effort": float,
        "assume": assumption,
        "supposed": assumption,
        "refutation": each(step),
        **dict.fromkeys(("cases", "premises", "views"), each(case)),
        "figure": part(Figure),
        "blocks": each(squares),
        "ways": each(squares),
        "shapes": each(part(Shape)),
        "rows": tuple,
        "tallies": tuple,
    }
    return step
