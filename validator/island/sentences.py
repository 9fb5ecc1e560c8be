"""Why each of Island's findings holds, in words."""

from dataclasses import replace
from functools import reduce
from operator import or_

from ..kernel.claims import OVERFULL, STARVED, UNREACHED, Claim, Finding
from ..kernel.counting import overflowing
from ..kernel.masks import Mask, beside, flood, squares
from ..reasoning import counting_sentences as counting
from ..reasoning.solver import State, only
from ..reasoning.wording import BRIEFEST, Position, Reason, squares_in
from . import kernel
from .kernel_connection import SPLIT, landings
from .sharing_sentences import sharing

MOST_TALLIES = 4
"""More numbers are grouped, or they would crowd the board off a phone."""


def reason(at: Position) -> Reason:
    technique, subject = at.finding.technique, at.finding.subject
    match technique:
        case kernel.ZERO:
            return Reason(f"{at.clues(subject)} can have no unnumbered land beside it", subject)
        case kernel.COUNT_COMPLETE:
            footprint = at.finding.other ^ subject
            return Reason(f"{at.clues(subject)} already has its {squares_in(footprint)}", at.finding.other, footprint)
        case kernel.ONLY_EXIT:
            return counting.only_exit(at)
        case kernel.OVERFLOW:
            return counting.overflow(at, "land at")
        case kernel.UNREACHABLE_POCKET:
            shore = beside(subject, at.stride) & at.state.empty
            return Reason(f"water cuts {at.names(at.decided)} off from the island", shore, lists_them=True)
        case kernel.BRIDGE:
            ends, because = _parted(at, at.decided)
            return Reason(f"every route between {ends} runs through {at.names(at.decided)}", because)
        case kernel.OUT_OF_REACH:
            return counting.too_far(at, at.decided, at.any_of(at.decided), "number")._replace(lists_them=True)
        case kernel.ELBOW:
            return counting.elbow(at)
        case kernel.STRANDED:
            return _stranded(at)
        case kernel.WALLED_IN:
            return _walled_in(at)
        case kernel.DIFFERENCE | kernel.SUM:
            return sharing(at)
    if technique in (kernel.EXACT_FIT, kernel.BOTTLENECK, STARVED):
        return counting.bottleneck(at)
    if technique == OVERFULL:
        return counting.too_many(at)
    if technique == UNREACHED:
        return counting.too_far(at, subject, at.spot("land", subject), "number")
    assert technique == SPLIT
    ends, because = _parted(at, 0)
    return Reason(f"water parts {ends}", because)


def _parted(at: Position, gap: Mask) -> tuple[str, Mask]:
    """Names land on each side of the water and the `gap`, and gives the smaller side with the other's named square."""
    passable = at.board.squares & ~at.state.empty & ~gap
    one = at.nearest_one(gap or at.finding.other, at.finding.subject)
    other = at.nearest_one(gap or one, at.finding.other)
    smaller = min((flood(end, passable, at.stride) for end in (one, other)), key=int.bit_count)
    return (
        f"the land at {at.names(one)} {'and' if gap else 'from'} the land at {at.names(other)}",
        one | other | smaller,
    )


def _stranded(at: Position, told: Mask = 0) -> Reason:
    """The sentence has already said of the numbers `told` that they are at their limit."""
    piece = at.finding.subject
    claims = [at.claim(clue) for clue in squares(piece & at.board.clues)]
    rooms = reduce(lambda rooms, claim: rooms | claim.room, claims, piece)
    found = _joining(at, claims, rooms) if at.finding.filled else _marooned(at, piece, rooms, told)
    return found._replace(tallies=_reaches(at, claims))


def _reaches(at: Position, claims: list[Claim]) -> tuple[str, ...]:
    """Tallies. Land between two numbers counts for both, so a number that is within reach may still be too small."""
    piece, missed = at.finding.subject, dict.fromkeys(squares(at.numbers), 0)
    for claim in claims:
        for clue in squares(beside(claim.room, at.stride) & at.numbers & ~piece & ~landings(at.view, claim, piece)):
            missed[clue] |= claim.square if at.claim(clue).need else 0
    if len(missed) <= MOST_TALLIES:
        return tuple(
            at.lacks(clue) + (f", too few to reach {at.any_of(others)}" if others else "")
            for clue, others in missed.items()
        )
    groups = {
        "Full": sum(clue for clue in missed if not at.claim(clue).need),
        "Too few squares left to reach across": sum(clue for clue, others in missed.items() if others),
    }
    joining = (claim.square for claim in claims if claim.square & at.numbers and landings(at.view, claim, piece))
    grouped = (f"{words}: {at.names(clues)}" for words, clues in groups.items() if clues)
    return (*map(at.lacks, joining if at.finding.filled else ()), *grouped)


def _joining(at: Position, claims: list[Claim], rooms: Mask) -> Reason:
    piece, goals, route = at.finding.subject, at.finding.other, at.finding.filled
    growing = sum(claim.square for claim in claims if claim.exits)
    who = at.clues(piece) if len(claims) == 1 else f"the land at {at.names(at.nearest_one(route, growing or piece))}"
    if at.brevity:
        return Reason(f"the counts let {who} join another number only by way of {at.names(route)}", rooms)
    another = "another number" if len(claims) == 1 else "a number beyond it"
    text = f"{who} must join {another}. Only {at.clues(goals, 'or')} is near enough"
    return Reason(f"{text}, and only by way of {at.names(route)}", rooms | goals)


def _marooned(at: Position, piece: Mask, rooms: Mask, told: Mask) -> Reason:
    clues = piece & at.board.clues
    spent = [claim for claim in at.view.claims if claim.square & at.numbers and claim.exits and not claim.need]
    full = sum(claim.square for claim in spent)
    first = clues & -clues
    is_one_piece = clues.bit_count() > 2 and flood(first, piece, at.stride) == piece
    who = f"the land at {at.names(first)}" if is_one_piece else at.clues(clues)
    text = f"the counts cut off {who}" if at.brevity else f"{who} can reach no other number within the counts"
    if not spent or at.brevity == BRIEFEST:
        return Reason(text, rooms)
    if full & ~told:
        lead = f"{at.clues(full)} {'has all its' if len(spent) == 1 else 'have all their'} squares"
        text = f"{lead}, and {'is' if len(spent) == 1 else 'are'} cut off" if full == clues else f"{lead}, and {text}"
    return Reason(
        text, reduce(or_, (claim.core for claim in spent), rooms), barred=reduce(or_, (claim.exits for claim in spent))
    )


def _walled_in(at: Position) -> Reason:
    """Names only the walls that the finding needs."""
    view, wanted = at.view, at.finding

    def behind(walls: Mask) -> Finding | None:
        found = kernel.behind_walls(view, walls, view.clues, bool(wanted.filled))
        alike = [one for one in found if one.subject & wanted.subject and one.filled & wanted.filled == wanted.filled]
        return only(alike[0], wanted.filled) if alike else None

    walls = wanted.other
    for wall in squares(walls):
        if walls != wall and behind(walls ^ wall):
            walls ^= wall
    inner = behind(walls)
    assert inner
    full = _overflowed(at, walls, inner.subject)
    inside = replace(at, state=State(at.state.filled, at.state.empty | walls), finding=inner)
    overflowed = sum(claim.square for claim in full)
    harm = f"overflow {at.clues(overflowed, 'or') if at.brevity < BRIEFEST else 'a number'}"
    if inner.technique in (STARVED, kernel.BOTTLENECK):
        claim = inside.claim(inner.subject)
        rest = counting.cannot_take(
            inside, claim, claim.room, walls, "overflow it" if overflowed == claim.square else harm
        )
    else:
        rest = _stranded(inside, overflowed) if inner.technique == kernel.STRANDED else reason(inside)
        text = f"{at.any_of(walls)} would {harm}. Without {at.names(walls)}, {rest.text}"
        rest = rest._replace(text=text, barred=rest.barred | walls)
    because = reduce(lambda area, claim: area | claim.core, full, rest.because)
    return rest._replace(because=because)


def _overflowed(at: Position, walls: Mask, subject: Mask) -> list[Claim]:
    """Enough of the numbers that the walls would overflow to account for each wall. The subject is spared first."""
    full = [claim for claim in at.view.claims if overflowing(at.view, claim) & walls]
    for claim in sorted(full, key=lambda claim: not claim.square & subject):
        if not walls & ~reduce(or_, (overflowing(at.view, other) for other in full if other != claim), 0):
            full.remove(claim)
    return full
