"""The words and the ways for land that the counts keep from the rest of the island."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

from ..explain.reach_sentences import are_full
from ..explain.wording import BRIEFEST, Position, Reason, Trial, Way, amount, union
from ..kernel.claims import Claim
from ..kernel.masks import Mask, beside, flood, grow, squares

MOST_TALLIES = 2
"""More would crowd the board off a phone, so each link is then a premise, with a picture of its own."""


class ShortestLink(NamedTuple):
    """The shortest way across from a number, which is more than it has left."""

    claim: Claim
    way: Way
    is_nearest: bool
    """False if it can reach some other number across, which cannot reach back."""
    without: Mask = 0
    """It is the shortest that leaves out one of these."""


def stranded(at: Position, told: Mask = 0) -> Reason:
    """The sentence has already said of the numbers `told` that they are at their limit."""
    piece, route = at.finding.subject, at.finding.filled
    full = [claim for claim in at.view.claims if claim.square & at.numbers and claim.exits and not claim.need]
    barred, spent = union(claim.exits for claim in full), sum(claim.square for claim in full)
    links, behind = _links_without(at, route, barred)
    if route:
        reason = Reason(_joining(at), piece, blocks=(piece,), tallies=are_full(at, spent))
    else:
        ends = links[0].claim.square | links[0].way[-1] if links else _nearest_ends(at, barred)
        unsaid = are_full(at, spent & ~told) if at.brevity == BRIEFEST else ()
        reason = Reason(_cut_off(at, ends, spent, told), piece, tallies=unsaid)
    because, tallies = piece | union(claim.core for claim in full), list(reason.tallies)
    ways = tuple(link.way for link in links)
    do_cross = any(set(one[1:-1]) & set(other) for one, other in permutations(ways, 2))
    if do_cross or (len(links) > 1 and len(links) + bool(behind) + bool(told or reason.tallies) > MOST_TALLIES):
        reason = reason._replace(premises=tuple(_premise(at, link, barred, spent) for link in links))
        short = at.names(sum(link.claim.square for link in links))
        tallies.append(f"Too few squares left for {'any other' if route else 'a'} link: {short}")
    else:
        because |= union(link.claim.room & ~barred for link in links)
        reason = reason._replace(ways=ways)
        tallies += (f"{at.left(link.claim.square)}, but {_takes(at, link, str)}" for link in links)
    if behind:
        stoppers = sum(link.claim.square for link in links if link.is_nearest) or links[0].claim.square
        links_from = f"{'Any other' if route else 'A'} link from {at.any_of(behind)}"
        tallies.append(f"{links_from} would count for {at.clues(stoppers, 'or')} too")
    return reason._replace(because=because, barred=barred, tallies=tuple(tallies))


def _takes(at: Position, link: ShortestLink, spelled: Callable[[int], str]) -> str:
    piece, goal = at.finding.subject, at.names(link.way[-1])
    crossed = link.without & sum(link.way)
    lead = f"without {at.any_of(link.without ^ crossed)} its" if link.without else "its"
    if (piece & at.board.clues).bit_count() == 1:
        where = f", to {goal}," if link.claim.square & piece else f" to {goal}"
    else:
        where = f" out of the group, to {goal}," if link.claim.square & piece else f" to the group, at {goal},"
    text = f"{lead} {'shortest' if link.is_nearest else 'next shortest'} link{where} takes {spelled(len(link.way) - 2)}"
    return f"{text}, and no fewer without {at.any_of(crossed)}" if crossed else text


def _premise(at: Position, link: ShortestLink, barred: Mask, spent: Mask) -> Trial:
    claim = link.claim
    text = f"{at.clues(claim.square)} has only {amount(claim.need, 'square')} left, "
    text += f"but {_takes(at, link, amount)}"
    barred |= link.without & ~sum(link.way)
    reason = Reason(text, claim.room & ~barred, barred=barred, blocks=(at.finding.subject,), ways=(link.way,))
    return Trial(reason._replace(tallies=are_full(at, spent)))


def _links_without(at: Position, route: Mask, barred: Mask) -> tuple[list[ShortestLink], Mask]:
    """As `_links`, for the board without each square of `route` in turn. A number keeps only its shortest."""
    kept: dict[Claim, ShortestLink] = {}
    behind = 0
    for gap in squares(route) if route else [0]:
        links, more = _links(at, barred | gap)
        behind |= more
        for link in links:
            other = kept.get(link.claim, link)
            shortest = min(other, link, key=lambda one: len(one.way))
            is_nearest = link.is_nearest and other.is_nearest
            kept[link.claim] = shortest._replace(is_nearest=is_nearest, without=other.without | gap)
    return list(kept.values()), behind & ~sum(claim.square for claim in kept)


def _links(at: Position, barred: Mask) -> tuple[list[ShortestLink], Mask]:
    """Enough links, from either side, to rule out all that would join the finding's land to the rest.

    A link counts for every number that it passes, so a number that can have none also stops those of the numbers
    behind it. They are given too.
    """
    ours = at.finding.subject & at.board.clues
    passable = (at.view.open | at.state.filled & ~at.board.clues) & ~barred
    growing = [claim for claim in at.view.claims if claim.square & at.numbers and claim.need > 0]

    def across(claim: Claim) -> Mask:
        return at.board.clues ^ ours if claim.square & ours else ours

    def reached(claim: Claim) -> Mask:
        return beside(grow(claim.core, passable, claim.need, at.stride) ^ claim.square, at.stride) & across(claim)

    def open_to(claim: Claim, stoppers: list[Claim]) -> Mask:
        """The numbers across that it has a way to, of any length."""
        free = passable & ~union(other.core | other.exits for other in stoppers if other != claim)
        return beside(flood(claim.square, free, at.stride) ^ claim.square, at.stride) & across(claim)

    stoppers = [claim for claim in growing if not reached(claim)]
    for claim in sorted(stoppers, key=lambda claim: (-claim.need, bool(claim.square & ours))):
        if not open_to(claim, stoppers):
            stoppers.remove(claim)
    goals = {claim: across(claim) for claim in stoppers}
    goals |= {claim: open_to(claim, stoppers) & ~reached(claim) for claim in growing if reached(claim)}
    ways = {claim: at.way(claim.core, passable | goal, goal) for claim, goal in goals.items() if goal}
    links = [ShortestLink(claim, way, claim in stoppers) for claim, way in ways.items()]
    sides = {across(claim) for claim in stoppers}
    rest = (claim for claim in growing if claim not in ways and across(claim) in sides)
    return links, sum(claim.square for claim in rest if open_to(claim, []) & ~reached(claim))


def _nearest_ends(at: Position, barred: Mask) -> Mask:
    """A number on each side of the squares that would have joined them."""
    piece = at.finding.subject
    beyond = at.nearest_one(barred & beside(piece, at.stride) or barred or piece, at.board.clues & ~piece)
    return beyond | at.nearest_one(beyond, piece)


def _joining(at: Position) -> str:
    piece, route = at.finding.subject, at.finding.filled
    is_alone = (piece & at.board.clues).bit_count() == 1
    who = at.clues(piece) if is_alone else f"the land at {at.names(at.nearest_one(route, piece))}"
    return (
        f"{who} must join the rest of the island, and every link that the counts allow runs through {at.names(route)}"
    )


def _cut_off(at: Position, ends: Mask, full: Mask, told: Mask) -> str:
    piece = at.finding.subject
    clues = piece & at.board.clues
    named = clues & -clues if at.merged else ends & piece
    who = at.clues(clues)
    if clues.bit_count() > 2 and flood(named, piece, at.stride) == piece:
        who = f"the land at {at.names(named)}"
    elif clues.bit_count() > 2 and not at.merged:
        who = f"the group of {amount(clues.bit_count(), 'number')} with {at.clues(named)}"
    rest = "the rest of the island" if at.merged else at.clues(ends & ~piece)
    text = f"the counts cut off {who}" if at.brevity and at.merged else f"{who} can never join {rest}"
    if at.brevity == BRIEFEST or not full & ~told:
        return text
    lead = f"{at.clues(full)} {'has all its' if full.bit_count() == 1 else 'have all their'} squares"
    return f"{lead}, and {'is' if full.bit_count() == 1 else 'are'} cut off" if full == clues else f"{lead}, and {text}"
