"""The words for counting around one clue, which is the same in both genres."""

from typing import NamedTuple

from ..chart.squares import spoken_list
from ..kernel.claims import Claim, size_of
from ..kernel.masks import Mask, beside, flood, grow, squares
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
    how: str = "only"


def shortage(at: Position, claim: Claim, room: Mask) -> Shortage:
    needed = at.finding.filled
    left = {square: flood(claim.core, room & ~square, at.stride) for square in squares(needed)}
    last = max(left, key=lambda square: left[square].bit_count())
    on_the_way = needed ^ last
    if all(not left[square] & last and not beside(left[square], at.stride) & last for square in squares(on_the_way)):
        also = f", and the way to {at.names(last)} is through {at.names(on_the_way)}" if on_the_way else ""
        if not also or not at.brevity:
            return Shortage(at.names(last), left[last], last, also)
    return Shortage(f"any one of {at.names(needed)}", left[last], last, how="at most")


def hemmed(at: Position, claim: Claim, room: Mask, barred: Mask = 0) -> tuple[str, Mask]:
    """Words for the open squares at the edge of `room` that a claim cannot have, and those that other blocks bar."""
    edge = beside(room, at.stride) & at.view.open & ~claim.room & ~barred
    kept_out = edge & grow(claim.core, claim.room | edge, claim.need, at.stride)
    words = " clear of other blocks" if kept_out else " within reach" if edge else ""
    return "" if at.brevity else words, kept_out | barred


def room_for(at: Position, claim: Claim, room: Mask, barred: Mask = 0, how: str = "only") -> Reason:
    """ "Room for only three squares", or for exactly enough."""
    counted, (clear, barred) = at.counted(claim, room), hemmed(at, claim, room, barred)
    how = "exactly" if room.bit_count() == size_of(claim) else how
    text = f"room for {how} {squares_in(counted)}{clear}" if counted else "no room"
    return Reason(text, room, counted, barred, is_for_each=how == "at most")


def bottleneck(at: Position) -> Reason:
    """Why a claim's room is too small, or needs the squares that the finding fills."""
    claim = at.claim(at.finding.subject)
    if not at.decided or claim.room.bit_count() == size_of(claim):
        reason = room_for(at, claim, claim.room)
        return reason._replace(text=f"{at.clues(claim.square)} has {reason.text}")
    short = shortage(at, claim, claim.room)
    reason = room_for(at, claim, short.room, short.barred, short.how)
    return reason._replace(text=f"without {short.lacking}, {at.clues(claim.square)} has {reason.text}{short.also}")


def cannot_take(at: Position, claim: Claim, room: Mask, barred: Mask, harm: str) -> Reason:
    """As `bottleneck`, for the `room` that is left without squares that would do some `harm`."""
    lead = f"{at.clues(claim.square)} cannot take {at.any_of(barred)}, which would {harm}"
    if not at.decided or room.bit_count() == size_of(claim):
        reason = room_for(at, claim, room, barred)
        return reason._replace(text=f"{lead}. That leaves {reason.text}")
    short = shortage(at, claim, room)
    reason = room_for(at, claim, short.room, barred | short.barred, short.how)
    return reason._replace(text=f"{lead}. Without {short.lacking} too, it has {reason.text}{short.also}")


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
    return Reason(text, flood(claim.core | at.decided, loose, at.stride), least, lists_them=True, is_for_each=True)


def elbow(at: Position) -> Reason:
    claim, ways = at.claim(at.finding.subject), at.finding.other
    touch = "it is" if ways.bit_count() == 1 else "both are"
    text = f"{at.clues(claim.square)} takes just one more square, {at.any_of(ways)}"
    text += f", and {touch} beside {at.names(at.decided)}"
    return Reason(text, claim.core | ways, at.counted(claim, claim.core), claim.exits & ~ways & ~at.decided)


def too_many(at: Position) -> Reason:
    claim = at.claim(at.finding.subject)
    counted = at.counted(claim, claim.core)
    return Reason(f"{at.clues(claim.square)} has {squares_in(counted)}, which is too many", claim.core, counted)
