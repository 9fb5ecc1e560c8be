"""What a theme's picture means for a search."""

from dataclasses import replace

from chartwright.validator import InputError

from ..drafts import Search
from ..genres import PARTS


def under_picture(search: Search) -> Search:
    """Refuses an impossible picture. A floor on the answer's outline gives way where the picture rules it out."""
    picture, frame, floors = search.theme.picture, search.frame, search.floors
    if picture is None:
        return search
    if [len(row) for row in picture] != [frame.width] * frame.height:
        size = f"{max(map(len, picture), default=0)}×{len(picture)}"
        raise InputError(f"the picture is {size}, but the chart is {frame.width}×{frame.height}.")
    if not search.may_fill & search.images(search.may_fill):
        symmetric = " that the symmetry allows" if search.may_fill else ""
        raise InputError(f"the picture leaves no square for a clue{symmetric}.")
    PARTS[search.genre].drafter().check_picture(search)
    if search.may_fill.bit_count() < floors.min_filled * search.area:
        floors = replace(floors, min_filled=0.0)
    if search.must_fill.bit_count() > floors.max_filled * search.area:
        floors = replace(floors, max_filled=1.0)
    if not all(border & search.may_fill for border in frame.borders):
        floors = replace(floors, touch_borders=False)
    if floors.dead_area and not all(window & search.may_fill for window in frame.windows(floors.dead_area)):
        floors = replace(floors, dead_area=None)
    return replace(search, floors=floors)
