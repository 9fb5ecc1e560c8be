"""What a theme's picture means for a search."""

from dataclasses import replace

from chartwright.packs.floors import Floors
from chartwright.validator.errors import InputError

from ..drafts import Search
from ..genres import PARTS


def check_picture(search: Search) -> None:
    picture, frame = search.theme.picture, search.frame
    if picture is None:
        return
    if [len(row) for row in picture] != [frame.width] * frame.height:
        size = f"{max(map(len, picture), default=0)}×{len(picture)}"
        raise InputError(f"the picture is {size}, but the chart is {frame.width}×{frame.height}.")
    if not search.may_fill & search.images(search.may_fill):
        symmetric = " that the symmetry allows" if search.may_fill else ""
        raise InputError(f"the picture leaves no square for a clue{symmetric}.")
    PARTS[search.genre].drafter().check_picture(search)


def floors_under_picture(search: Search) -> Floors:
    """A floor on the answer's outline gives way where the picture itself rules it out."""
    floors, frame = search.floors, search.frame
    if search.theme.picture is None:
        return floors
    area = frame.width * frame.height
    if search.may_fill.bit_count() < floors.min_filled * area:
        floors = replace(floors, min_filled=0.0)
    if search.must_fill.bit_count() > floors.max_filled * area:
        floors = replace(floors, max_filled=1.0)
    if not all(border & search.may_fill for border in frame.borders):
        floors = replace(floors, touch_borders=False)
    if floors.dead_area and not all(window & search.may_fill for window in frame.windows(floors.dead_area)):
        floors = replace(floors, dead_area=None)
    return floors
