"""The words and the arithmetic for Island's difference and sum."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ..chart.squares import spoken_list
from ..explain import counting_sentences as counting
from ..explain.wording import BRIEFEST, FULL, Position, Reason, Trial, Way, amount, squares_in
from ..kernel.claims import Claim, size_of
from ..kernel.masks import Mask, beside, flood, squares
from .kernel_sharing import Share, land_on_offer, own_room, share_of, together


class Spare(NamedTuple):
    """What a neighbour can spare, and how that comes about."""

    neighbour: Claim
    way: Way
    """The shortest to a square that joins it, if that costs it any squares."""
    left: int
    land: Mask
    """Its own, which could come to be shared."""
    avoiding: Mask = 0
    """The square that the count goes without, if that makes the way longer."""

    @property
    def most(self) -> int:
        return self.left + self.land.bit_count()


def sharing(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    shares = [share_of(view, claim, at.claim(clue)) for clue in squares(at.finding.other)]
    share = reduce(together, shares)
    own, without, barred, how = own_room(view, claim, share), "", 0, "only"
    if at.finding.filled and own.bit_count() + share.most > size_of(claim):
        lacking, own, barred, _, how = counting.shortage(replace(at, brevity=BRIEFEST), claim, own)
        without = f"without {lacking}, "
    counted, gates = own ^ claim.square, share.gates & beside(own, at.stride) & view.open
    offers = [_offer(at, claim, one, own, barred) for one in shares]
    spare = _spare(at, offers)
    has = f"{how} {squares_in(counted)}" if counted else "no squares"
    text = f"{without}{at.clues(claim.square)} reaches {has} of its own"
    if gates and at.brevity < BRIEFEST:
        neighbours = replace(at, brevity=FULL).clues(share.neighbour, "or")
        text += f". Land through {at.any_of(gates)} also counts for {neighbours}, which {spare}"
    else:
        text += f", and {at.clues(share.neighbour)} {spare}"
    theirs = flood(share.neighbour, at.state.filled & ~at.board.clues, at.stride)
    tallies = (*(_tally(at, claim, offer) for offer in offers), _total(claim, counted.bit_count(), offers))
    premises = tuple(_premise(at, claim, offer) for offer in offers if offer.way)
    reason = Reason(text, own | theirs, counted, barred, tallies=tallies, shared=gates & ~barred, premises=premises)
    return reason._replace(is_for_each=how == "at most")


def _offer(at: Position, claim: Claim, share: Share, own: Mask, barred: Mask) -> Spare:
    other = at.claim(share.neighbour)
    start, within = claim.square | claim.core & other.core, claim.room | other.exits
    shortest = at.way(start, within, other.exits)
    way = at.way(start, within & ~barred, other.exits) or shortest
    # A way through a third number's squares would seem to count them twice.
    way = min(at.way(start, own & ~barred | other.exits & ~barred, other.exits) or way, way, key=len)
    left = max(other.need - (len(way) - 2), 0)
    land = land_on_offer(at.view, claim, other) if left else 0
    return Spare(other, way if left < other.need else (), left, land, barred if len(way) > len(shortest) else 0)


def _crossed(at: Position, offer: Spare) -> str:
    return spoken_list(map(at.names, offer.way[1:-1]))


def _spare(at: Position, offers: list[Spare]) -> str:
    total = sum(offer.most for offer in offers)
    most, after = amount(total) if total else "none", ""
    if at.merged:
        most = spoken_list(str(offer.most) for offer in offers) if len(offers) > 1 else most
        after = " after the way there" if any(offer.most < offer.neighbour.need for offer in offers) else ""
    elif len(offers) > 1:
        most += " in all" if total else ""
    elif offers[0].way:
        after = f" after the way through {_crossed(at, offers[0])}"
    return f"can spare {'only ' if total else ''}{most}{'' if at.brevity else after}"


def _premise(at: Position, claim: Claim, offer: Spare) -> Trial:
    other, way, left, land, avoiding = offer
    text = f"{at.clues(other.square)} has {amount(other.need, 'square')} left. "
    text += f"Without {at.names(avoiding)}, the" if avoiding else "The"
    start = at.names(claim.square) if land or avoiding else at.clues(claim.square)
    text += f" shortest way from {start} to join it, at {at.names(way[-1])}, "
    text += f"crosses {_crossed(at, offer)}. That counts for it too, leaving {amount(left) if left else 'none'}"
    text += f", or {amount(offer.most)} with its {at.names(land)}" if land else " to spare"
    held = other.core ^ other.square
    return Trial(Reason(text, other.core, held, avoiding, shared=way[-1], ways=(way,)))


def _tally(at: Position, claim: Claim, offer: Spare) -> str:
    other, way, left, land, _ = offer
    tally = at.left(other.square) + (f", or {left or 'none'} after {_crossed(at, offer)}" if way else "")
    if land:
        tally += f". Sharing its {at.names(land)} makes {offer.most}"
    rest = other.core & ~other.square & ~claim.core & ~land if left else 0
    if too_large := flood(rest & claim.room, rest, at.stride):
        tally += f". Sharing its {at.names(too_large)} would overflow {at.clues(claim.square)}"
    if rest != too_large:
        tally += f". Out of reach: {at.names(rest ^ too_large)}"
    return tally


def _total(claim: Claim, own: int, offers: list[Spare]) -> str:
    total = own + sum(offer.most for offer in offers)
    verdict = f"but it needs {claim.number}" if total < claim.number else "so it needs them all"
    return f"{own} of its own + {' + '.join(str(offer.most) for offer in offers)} shared = {total}, {verdict}"
