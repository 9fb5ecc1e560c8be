"""What a theme's picture means for a search."""

from dataclasses import replace

from chartwright.packs.floors import Floors
from chartwright.validator.errors import InputError

from .drafting import Plan, drafter_of


def check_picture(plan: Plan) -> None:
    picture, frame = plan.theme.picture, plan.frame
    if picture is None:
        return
    if [len(row) for row in picture] != [frame.width] * frame.height:
        size = f"{max(map(len, picture), default=0)}×{len(picture)}"
        raise InputError(f"the picture is {size}, but the chart is {frame.width}×{frame.height}.")
    if not plan.may_fill & plan.images(plan.may_fill):
        symmetric = " that the symmetry allows" if plan.may_fill else ""
        raise InputError(f"the picture leaves no square for a clue{symmetric}.")
    drafter_of(plan.genre).check_plan(plan)


def floors_under_picture(plan: Plan) -> Floors:
    """A floor on the answer's outline gives way where the picture itself rules it out."""
    floors, frame = plan.floors, plan.frame
    if plan.theme.picture is None:
        return floors
    area = frame.width * frame.height
    if plan.may_fill.bit_count() < floors.min_filled * area:
        floors = replace(floors, min_filled=0.0)
    if plan.must_fill.bit_count() > floors.max_filled * area:
        floors = replace(floors, max_filled=1.0)
    if not all(border & plan.may_fill for border in frame.borders):
        floors = replace(floors, touch_borders=False)
    if floors.dead_area and not all(window & plan.may_fill for window in frame.windows(floors.dead_area)):
        floors = replace(floors, dead_area=None)
    return floors
