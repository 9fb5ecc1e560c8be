"""Refuses floors and themes that plainly contradict each other, the size or the grade."""

import math
from collections.abc import Iterator

from chartwright.validator import InputError, techniques
from chartwright.validator.doors.values import GRADES, PUBLISHED_GRADES, Genre, Grade

from .floors import Floors
from .former_techniques import FORMER_TECHNIQUES
from .theme import Theme

# How many shapes there are of each area, turned and mirrored copies counting once.
_SHAPES = {1: 1, 2: 1, 3: 2, 4: 5, 5: 12, 6: 35, 7: 108}
_ROUNDING = 1e-9


def check_theme(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> None:
    """Refuse a theme that contradicts itself or the shelf of `count` charts that it is for. None is any grade."""
    highest = grade or PUBLISHED_GRADES[-1]
    for name in theme.needs:
        if name in theme.avoids:
            raise InputError(f"{name} is both needed and avoided. Choose one.")
    firm_needs = set(theme.needs) - FORMER_TECHNIQUES[genre.name].keys()
    for technique in techniques(genre.name):
        if technique.name in firm_needs and GRADES.index(technique.level) > GRADES.index(highest):
            raise InputError(
                f"{technique.name} is a technique of {technique.level} charts, so no {highest} chart needs it. "
                "Raise the grade, or drop the technique."
            )
    if grade and all(each.name in theme.avoids for each in techniques(genre.name) if each.level == grade):
        raise InputError(
            f"every {grade} technique is avoided, so no chart can be {grade}. Allow one, or lower the grade."
        )
    if theme.picture is None:
        return
    if (len(theme.picture[0]), len(theme.picture)) != (width, height):
        raise InputError(
            f"the picture is {len(theme.picture[0])}×{len(theme.picture)}, but the size is {width}×{height}. "
            "Make them the same."
        )
    if count > 2 ** "".join(theme.picture).count("?"):
        raise InputError(
            f"no two charts may share an answer, and the picture has too few free squares for {count} of them. "
            "Mark more squares with ?, or ask for fewer charts."
        )


def check_floors(floors: Floors, genre: Genre, width: int, height: int) -> None:
    for conflict in _conflicts(floors, genre, width, height):
        raise InputError(f"no {width}×{height} chart can meet these floors: {conflict}. Loosen one of them.")


def _conflicts(floors: Floors, genre: Genre, width: int, height: int) -> Iterator[str]:
    def shown(*keys: str) -> str:
        return " and ".join(f"{key} = {getattr(floors, key):g}" for key in keys)

    area = width * height
    least_filled, most_filled = _counts(floors.min_filled, floors.max_filled, area)
    least_clues, most_clues = _counts(floors.min_clues, floors.max_clues, area)
    if least_filled > most_filled:
        yield f"no number of squares lies between {shown('min_filled', 'max_filled')}"
    if least_clues > most_clues:
        yield f"no number of clues lies between {shown('min_clues', 'max_clues')}"
    if least_clues > most_filled:
        yield f"every clue is a filled square, so {shown('min_clues', 'max_filled')} conflict"
    if floors.min_mean_block * least_clues > most_filled + _ROUNDING:
        yield f"{shown('min_mean_block', 'min_clues')} fill more than {shown('max_filled')} allows"
    if floors.dead_area and (width // floors.dead_area) * (height // floors.dead_area) > most_filled:
        yield f"{shown('dead_area')} needs more squares than {shown('max_filled')} allows"
    if floors.touch_borders and width + height - 1 > most_filled:
        yield f"touch_borders needs more squares than {shown('max_filled')} allows"
    if floors.min_level_steps > area - least_clues:
        yield f"{shown('min_level_steps')} is more steps than there are blank squares"
    if floors.zero_start and floors.max_small_clues * most_clues < 1 - _ROUNDING:
        yield f"a 0 is a small clue, so {shown('zero_start', 'max_small_clues')} conflict"
    if floors.max_number is not None:
        if floors.max_number <= genre.smallest_clue + 1 and floors.max_small_clues < 1:
            yield f"{shown('max_number')} leaves only small clues, against {shown('max_small_clues')}"
        if floors.min_mean_block > floors.max_number:
            yield f"{shown('min_mean_block')} is above {shown('max_number')}"
        # The smallest clue stands for one filled square, its own.
        if most_clues * (floors.max_number - genre.smallest_clue + 1) < least_filled:
            yield f"{shown('max_clues', 'max_number')} cannot fill {shown('min_filled')}"
    if floors.min_chain > Floors.min_chain:
        shapes = [size for size, count in _SHAPES.items() for _ in range(count) if size <= (floors.max_number or area)]
        if floors.min_chain > len(shapes) and floors.max_number:
            yield f"{shown('max_number')} leaves too few different shapes for {shown('min_chain')}"
        if sum(shapes[: floors.min_chain]) > most_filled:
            yield f"{shown('min_chain')} different shapes fill more than {shown('max_filled')} allows"
        if floors.min_chain > most_clues:
            yield f"{shown('min_chain')} is more blocks than {shown('max_clues')} allows"


def _counts(least_share: float, most_share: float, area: int) -> tuple[int, int]:
    return max(1, math.ceil(least_share * area - _ROUNDING)), math.floor(most_share * area + _ROUNDING)
