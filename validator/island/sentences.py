"""Why each of Island's findings holds, in words."""

from dataclasses import replace

from ..explain import counting_sentences as counting
from ..explain.reach_sentences import are_full, too_far
from ..explain.wording import BRIEFEST, Position, Reason, Trial, squares_in, union
from ..kernel.claims import OVERFULL, STARVED, UNREACHED, Claim, Finding, State, only
from ..kernel.counting import overflowing
from ..kernel.masks import Mask, beside, flood, squares
from . import kernel
from .kernel_connection import SPLIT
from .link_sentences import stranded
from .sharing_sentences import sharing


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
            return too_far(at, at.decided, at.any_of(at.decided), "number")._replace(lists_them=True)
        case kernel.ELBOW:
            return counting.elbow(at)
        case kernel.STRANDED:
            return stranded(at)
        case kernel.WALLED_IN:
            return _walled_in(at)
        case kernel.DIFFERENCE | kernel.SUM:
            return sharing(at)
    if technique in (kernel.EXACT_FIT, kernel.BOTTLENECK, STARVED):
        return counting.bottleneck(at)
    if technique == OVERFULL:
        return counting.too_many(at)
    if technique == UNREACHED:
        return too_far(at, subject, at.spot("land", subject), "number")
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


def _walled_in(at: Position) -> Reason:
    """Names only the walls that the finding needs."""
    view, wanted = at.view, at.finding

    def behind(walls: Mask) -> Finding | None:
        found: list[Finding] = []
        kernel.behind_walls(view, walls, bool(wanted.filled), found)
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
        rest = stranded(inside, overflowed) if inner.technique == kernel.STRANDED else reason(inside)
        text = f"{at.any_of(walls)} would {harm}. Without {at.names(walls)}, {rest.text}"
        rest = rest._replace(text=text, barred=rest.barred | walls)
    because = rest.because | union(claim.core for claim in full)
    spent = sum(claim.square for claim in full if not claim.need)
    rest = rest._replace(because=because, tallies=(*are_full(at, spent), *rest.tallies))
    nearly_full = [_overflow(at, claim, walls) for claim in full if claim.need]
    if rest.premises or len(nearly_full) > 1:
        closed = union(claim.exits & walls for claim in full if not claim.need)
        first = (
            [Reason(f"{at.any_of(closed)} would overflow {at.clues(spent, 'or')}", spent, 0, closed)] if closed else []
        )
        later = (one.reason._replace(barred=one.reason.barred | walls) for one in rest.premises)
        return rest._replace(premises=tuple(map(Trial, (*first, *nearly_full, *later))))
    return rest._replace(tallies=(*(one.text for one in nearly_full), *rest.tallies))


def _overflow(at: Position, claim: Claim, walls: Mask) -> Reason:
    """A tally or a premise, for a number that is not yet full."""
    walls &= overflowing(at.view, claim)
    loose = at.state.filled & ~at.board.clues & ~claim.core
    added = {flood(wall, loose, at.stride).bit_count() for wall in squares(walls)}
    text = f"{at.left(claim.square)}, but {at.any_of(walls)} would add {min(added)}"
    return Reason(text + (" or more" if len(added) > 1 else ""), flood(claim.core | walls, loose, at.stride), 0, walls)


def _overflowed(at: Position, walls: Mask, subject: Mask) -> list[Claim]:
    """Enough of the numbers that the walls would overflow to account for each wall. The subject is spared first."""
    full = [claim for claim in at.view.claims if overflowing(at.view, claim) & walls]
    for claim in sorted(full, key=lambda claim: not claim.square & subject):
        if not walls & ~union(overflowing(at.view, other) for other in full if other != claim):
            full.remove(claim)
    return full
