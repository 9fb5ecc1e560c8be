"""The words for counting around one clue, which is the same in both genres."""

from typing import NamedTuple

from ..kernel.claims import Claim, size_of
from ..kernel.masks import Mask, beside, flood, squares
from ..squares import spoken_list
from .wording import Position, Reason, squares_in


class Shortage(NamedTuple):
    """The room that is left without a square that a step fills."""

    lacking: str
    """Names the square or squares, as in "without C5"."""
    room: Mask
    """The most that is left without any one of them."""
    barred: Mask
    also: str = ""
    """A clause to follow the count, for the squares that the sentence has not yet covered."""


def shortage(at: Position, claim: Claim, room: Mask) -> Shortage:
    needed = at.finding.filled
    left = {square: flood(claim.core, room & ~square, at.stride) for square in squares(needed)}
    last = max(left, key=lambda square: left[square].bit_count())
    on_the_way = needed ^ last
    if all(not left[square] & last and not beside(left[square], at.stride) & last for square in squares(on_the_way)):
        also = f", and the way to {at.names(last)} is through {at.names(on_the_way)}" if on_the_way else ""
        if not also or not at.brevity:
            return Shortage(at.names(last), left[last], last, also)
    return Shortage(f"any one of {at.names(needed)}", left[last], last, " at most")


def hemmed(at: Position, claim: Claim, room: Mask, barred: Mask = 0) -> tuple[str, Mask]:
    """Words for the open squares that other blocks keep a claim out of, if there are any, and those squares."""
    kept_out = beside(room, at.stride) & at.view.open & ~claim.room & ~barred
    return " clear of other blocks" if kept_out and not at.brevity else "", kept_out | barred


def room_for(at: Position, claim: Claim, room: Mask, barred: Mask = 0, name: str = "") -> Reason:
    """That a claim's room is too small, or just enough."""
    counted, (clear, barred) = at.counted(claim, room), hemmed(at, claim, room, barred)
    how = "exactly" if room.bit_count() == size_of(claim) else "only"
    has = f"room for {how} {squares_in(counted)}" if counted else "no room"
    return Reason(f"{name or at.clues(claim.square)} has {has}{clear}", room, counted, barred)


def room_without(at: Position, claim: Claim, room: Mask, barred: Mask = 0, name: str = "") -> Reason:
    """Why `room` is too small, or needs the squares that the finding fills. `barred` is what has been named as lost."""
    if not at.finding.filled or room.bit_count() == size_of(claim):
        reason = room_for(at, claim, room, barred, name)
        without = f"without {'it' if barred.bit_count() == 1 else 'them'}, " if barred else ""
        return reason._replace(text=without + reason.text)
    short = shortage(at, claim, room)
    reason = room_for(at, claim, short.room, barred | short.barred, name)
    without = f"without {at.any_of(barred)}, and without " if barred else "without "
    return reason._replace(text=f"{without}{short.lacking}, {reason.text}{short.also}")


def bottleneck(at: Position) -> Reason:
    claim = at.claim(at.finding.subject)
    return room_without(at, claim, claim.room)


def only_exit(at: Position) -> Reason:
    claim = at.claim(at.finding.subject)
    counted = at.counted(claim, claim.core)
    has = f"only {squares_in(counted)}" if counted else "no squares yet"
    way, passed = corridor(at, claim.core)
    clear, barred = hemmed(at, claim, passed)
    text = f"{at.clues(claim.square)} has {has}, and its only way on{clear} {way}"
    return Reason(text, claim.core, counted, barred)


def corridor(at: Position, start: Mask) -> tuple[str, Mask]:
    """The only way from `start` to the last square decided, and the squares that it leaves from."""
    region, passed, route = start, start, []
    while at.decided & ~region:
        way = beside(region, at.stride) & at.finding.other & ~region
        route.append(at.names(way))
        passed, region = region, flood(region | way, at.finding.other & at.state.filled, at.stride)
    return f"{'is' if len(route) == 1 else 'runs through'} {spoken_list(route)}", passed


def overflow(at: Position, verb: str) -> Reason:
    claim, loose = at.claim(at.finding.subject), at.state.filled & ~at.board.clues
    joined = [flood(claim.core | square, loose, at.stride) for square in squares(at.decided)]
    least = at.counted(claim, min(joined, key=int.bit_count))
    size = f"{'at least ' if len(joined) > 1 else ''}{squares_in(least)}"
    text = f"{verb} {at.any_of(at.decided)} would give {at.clues(claim.square)} {size}"
    return Reason(text, flood(claim.core | at.decided, loose, at.stride), least, lists_them=True)


def elbow(at: Position) -> Reason:
    claim, ways = at.claim(at.finding.subject), at.finding.other
    touch = "it is" if ways.bit_count() == 1 else "both are"
    text = f"{at.clues(claim.square)} takes just one more square, {at.any_of(ways)}"
    text += f", and {touch} beside {at.names(at.decided)}"
    return Reason(text, claim.core | ways, at.counted(claim, claim.core), claim.exits & ~ways & ~at.decided)


def too_far(at: Position, area: Mask, what: str, taker: str) -> Reason:
    """That no clue reaches `area`, which is called `what`."""
    rooms = 0
    for clue in squares(at.numbers):
        rooms |= at.claim(clue).room
    if not at.numbers:
        return Reason(f"no {taker} has a way to {what}", area, barred=beside(area, at.stride) & at.view.open & ~area)
    if at.brevity or area & at.state.filled:
        return Reason(f"no {taker} can reach {what}", rooms)
    return Reason(f"{what} would be too far for {at.clues(at.numbers)}, and no other {taker} has a way there", rooms)


def too_many(at: Position) -> Reason:
    claim = at.claim(at.finding.subject)
    counted = at.counted(claim, claim.core)
    return Reason(f"{at.clues(claim.square)} has {squares_in(counted)}, which is too many", claim.core, counted)
