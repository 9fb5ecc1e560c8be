"""The words and the arithmetic for Island's difference and sum."""

from dataclasses import replace
from functools import reduce

from ..kernel.claims import Claim, size_of
from ..kernel.masks import Mask, beside, flood, grow, shortest_way, squares
from ..reasoning import counting_sentences as counting
from ..reasoning.wording import BRIEFEST, FULL, Position, Reason, amount, squares_in
from ..squares import spoken_list
from .kernel_sharing import Share, land_on_offer, own_room, share_of, together


def sharing(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    shares = [share_of(view, claim, at.claim(clue)) for clue in squares(at.finding.other)]
    share = reduce(together, shares)
    own, without, barred, how = own_room(view, claim, share), "", 0, "only"
    if at.finding.filled and own.bit_count() + share.most > size_of(claim):
        lacking, own, barred, _, how = counting.shortage(replace(at, brevity=BRIEFEST), claim, own)
        without = f"without {lacking}, "
    counted, gates = own ^ claim.square, share.gates & beside(own, at.stride) & view.open
    has = f"{how} {squares_in(counted)}" if counted else "no squares"
    text = f"{without}{at.clues(claim.square)} reaches {has} of its own"
    if gates and at.brevity < BRIEFEST:
        neighbours = replace(at, brevity=FULL).clues(share.neighbour, "or")
        text += f". Land through {at.any_of(gates)} also counts for {neighbours}, which {_spare(at, shares)}"
    else:
        text += f", and {at.clues(share.neighbour)} {_spare(at, shares)}"
    theirs = flood(share.neighbour, at.state.filled & ~at.board.clues, at.stride)
    tallies = (*(_spared(at, claim, one) for one in shares), _total(at, claim, counted.bit_count(), shares))
    return Reason(text, own | theirs, counted, barred | gates, tallies=tallies)


def _spare(at: Position, shares: list[Share]) -> str:
    total = sum(one.most for one in shares)
    most = spoken_list(str(one.most) for one in shares) if len(shares) > 1 else amount(total) if total else "none"
    after = not at.brevity and any(one.most < at.claim(one.neighbour).need for one in shares)
    return f"can spare {'only ' if total else ''}{most}{' after the way there' if after else ''}"


def _spared(at: Position, claim: Claim, share: Share) -> str:
    """How the neighbour's share comes about: "2 at I8 lacks 2, less H7 on the way = 1"."""
    other = at.claim(share.neighbour)
    tally, start, doorstep = (
        at.lacks(other.square),
        claim.square | claim.core & other.core,
        beside(other.exits, at.stride),
    )
    if not share.most:
        return f"{tally}, all spent on the way = 0" if other.need else tally
    way = _way(at, start, claim.room, doorstep)
    within_reach = land_on_offer(at.view, claim, other)
    tally += f", less {way} on the way" if way else ""
    tally += f", plus its land at {at.names(within_reach)}" if within_reach else ""
    return f"{tally} = {share.most}" if way or within_reach else tally


def _way(at: Position, start: Mask, room: Mask, goal: Mask) -> str:
    """The squares of the shortest way, by name only as far as there is no other choice."""
    way = shortest_way(start, room, goal, at.stride)
    length = way.bit_count()
    if length == 1:
        return at.any_of(beside(start, at.stride) & room & goal)
    has_rival = any(grow(start, room ^ square, length, at.stride) & goal for square in squares(way))
    return str(length) if has_rival else at.names(way) if way else ""


def _total(at: Position, claim: Claim, own: int, shares: list[Share]) -> str:
    terms = [own, *(one.most for one in shares)]
    verdict = "too few" if sum(terms) < claim.number else "so it needs them all"
    return f"{claim.number} at {at.names(claim.square)} gets {' + '.join(map(str, terms))} = {sum(terms)}, {verdict}"
