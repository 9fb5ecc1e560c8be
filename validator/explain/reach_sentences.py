"""The words and the ways for squares that are too far from a number, which is the same in both genres."""

from dataclasses import replace

from ..kernel.claims import claim_at
from ..kernel.masks import Mask, beside, flood, squares
from .wording import Position, Reason, Way, union

MOST_WAYS = 3
"""The numbers that miss a square by more are plainly too far, and their ways would bury the board."""


def falling_short(at: Position, area: Mask, among: Mask) -> Reason:
    """Why none of the clues `among` reaches `area`: the way from each that is nearest. The text names those.

    What passes beside a number's squares would join them, so the numbers behind it need no count of their own.
    """
    unlimited = replace(at, numbers=0).view
    claims = [at.claim(clue) for clue in squares(at.numbers & among)]
    closed = full = union(claim.exits for claim in claims if not claim.need)
    rooms = {claim: claim_at(unlimited, claim.square).room & ~full for claim in claims if claim.need}
    ways = {claim: way for claim, room in rooms.items() if (way := at.way(claim.core, room, area))}
    nearest = {}
    for claim in sorted(ways, key=lambda claim: len(ways[claim])):
        if flood(claim.core, rooms[claim] & ~closed, at.stride) & area:
            nearest[claim], closed = ways[claim], closed | claim.exits
    around = flood(area, (at.view.open | at.state.filled & ~at.board.clues) & ~closed, at.stride)
    barred = full & (around | beside(around, at.stride))
    misses = sorted(nearest, key=lambda claim: len(nearest[claim]) - claim.need)
    nearest, farther = {claim: nearest[claim] for claim in misses[:MOST_WAYS]}, misses[MOST_WAYS:]
    tallies = (
        *(_too_long(at, claim.square, way) for claim, way in nearest.items()),
        *are_full(at, sum(claim.square for claim in claims if not claim.need and claim.exits & barred)),
    )
    short, reach = sum(claim.square for claim in nearest), union(claim.room for claim in nearest)
    verb = "falls" if len(nearest) == 1 else "fall"
    text = f"{'even ' if farther else ''}{at.clues(short)} {verb} short" if short else ""
    return Reason(text, reach, barred=barred & ~area, tallies=tallies, ways=tuple(nearest.values()))


def _too_long(at: Position, clue: Mask, way: Way) -> str:
    return f"{at.left(clue)}, but the way to {at.names(way[-1])} takes {len(way) - 1}"


def are_full(at: Position, clues: Mask) -> tuple[str, ...]:
    """One tally for them all, if there are any."""
    if clues.bit_count() > 1:
        return (f"The numbers at {at.names(clues)} are full",)
    return tuple(map(at.left, squares(clues)))


def too_far(at: Position, area: Mask, what: str, taker: str) -> Reason:
    """That no clue reaches `area`, which is called `what`."""
    around = area | beside(area, at.stride) & at.board.squares
    if not at.numbers:
        return Reason(f"no {taker} has a way to {what}", around)
    nearest, text = falling_short(at, area, at.numbers), f"no {taker} can reach {what}"
    if nearest.text and not at.brevity and not area & at.state.filled:
        text += f": {nearest.text}"
    return nearest._replace(text=text, because=nearest.because or around)
