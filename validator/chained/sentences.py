"""Why each of Chained Block's findings holds, in words."""

from ..explain import counting_sentences as counting
from ..explain.reach_sentences import falling_short, too_far
from ..explain.wording import Position, Reason
from ..kernel.claims import OVERFULL, STARVED, UNREACHED
from ..kernel.masks import Mask, beside, diagonal
from . import kernel
from . import shape_sentences as shapes
from .fitting_sentences import shapes_left
from .kernel_corners import corners_of, may_meet
from .shape_sentences import blocks_at


def reason(at: Position) -> Reason:
    technique, subject, other = at.finding.technique, at.finding.subject, at.finding.other
    match technique:
        case kernel.KEEP_APART:
            text = f"shading {at.any_of(at.decided)} would join the blocks of {at.clues(subject)}"
            return Reason(text, blocks_at(at, subject), lists_them=True)
        case kernel.BLOCK_COMPLETE:
            return Reason(f"the block of {at.clues(subject)} is complete", other, other)
        case kernel.ONLY_EXIT if subject & at.board.clues:
            return counting.only_exit(at)
        case kernel.ONLY_EXIT:
            way, _ = counting.corridor(at, subject)
            return Reason(f"the shading at {at.names(subject)} must join a number, and its only way on {way}", subject)
        case kernel.OUT_OF_REACH:
            return _too_far(at, at.decided, at.any_of(at.decided))._replace(lists_them=True)
        case kernel.ONLY_OWNER:
            return _only_owner(at)
        case kernel.OVERFLOW:
            return counting.overflow(at, "shading")
        case kernel.ELBOW:
            return counting.elbow(at)
        case kernel.LAST_CORNER:
            text = f"{at.clues(subject)} must meet another block, and its last open corner is {at.names(at.decided)}"
            return Reason(text, other, blocks=(other,))
        case kernel.ONLY_PARTNER:
            return _partner(at)
        case kernel.SHAPE_TAKEN | kernel.CHAIN_SHAPE:
            return shapes.finished_as_twin(at, touching=technique == kernel.SHAPE_TAKEN)
        case kernel.KEEP_CLEAR | kernel.SHAPE_COUNT if other:
            return shapes.keep_clear(at, counting_shapes=technique == kernel.SHAPE_COUNT)
        case kernel.CHAINS_APART | kernel.SHAPE_COUNT | kernel.TWINS:
            return shapes.clash(at)
        case kernel.NOT_BOTH:
            return shapes.not_both(at)
        case kernel.SHAPES_LEFT | kernel.NO_SHAPE_LEFT:
            return shapes_left(at)
        case kernel.TWO_NUMBERS:
            return Reason(f"{at.clues(subject)} are in one block", other, blocks=(other,))
        case kernel.LONE_BLOCK:
            text = f"{at.clues(subject)} is complete, with no corner left at which to meet another block"
            return Reason(text, other, blocks=(other,))
    if technique == OVERFULL:
        return counting.too_many(at)
    if technique == UNREACHED:
        return _too_far(at, subject, at.spot("shading", subject))
    assert technique in (kernel.EXACT_FIT, kernel.BOTTLENECK, STARVED)
    return counting.bottleneck(at)


def _only_owner(at: Position) -> Reason:
    owner, shading = at.finding.subject, at.finding.other
    text = f"only {at.clues(owner)} can reach the shading at {at.names(shading)}"
    text += f", and only by way of {at.names(at.decided)}"
    others = falling_short(at, shading, at.board.clues ^ owner)
    drawn = sum({square for way in others.ways for square in way})
    barred = shapes.beside_others(at, at.claim(owner)) & beside(shading, at.stride) & ~drawn & ~others.barred
    because, tallies = blocks_at(at, owner) | shading, others.tallies + shapes.are_beside_others(at, barred)
    return others._replace(text=text, because=because, barred=others.barred | barred, tallies=tallies)


def _too_far(at: Position, area: Mask, what: str) -> Reason:
    """Also bars the squares that a block would reach it by, were they not beside another block."""
    reason = too_far(at, area, what, "block")
    between = 0
    for claim in at.view.claims:
        between |= shapes.beside_others(at, claim)
    barred = between & beside(area, at.stride) & ~area
    return reason._replace(barred=reason.barred | barred)


def _partner(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    corners = diagonal(claim.room, at.stride) & ~claim.room & view.open if claim.need else corners_of(view, claim.core)
    alike = any(other.room & corners and other != claim and not may_meet(view, claim, other) for other in view.claims)
    partner = f"block but a {claim.number}" if alike else "other block"
    lost = corners & ~at.decided
    if not corners:
        return Reason(f"{at.clues(claim.square)} has no corner left at which to meet another block", claim.room)
    where = at.any_of(lost) if lost else ""
    text = f"{at.clues(claim.square)} must meet another block at a corner, and no {partner} can reach {where}"
    if at.decided:
        text = f"{at.clues(claim.square)} must meet another block at {at.any_of(corners)}"
        text += f". No {partner} can reach {where}" if lost else ""
    elif at.brevity:
        text = f"no {partner} can reach a corner of {at.clues(claim.square)}"
    nearest = falling_short(at, lost, sum(other.square for other in view.claims if may_meet(view, claim, other)))
    because, blocks = claim.room | nearest.because, () if claim.need else (claim.core,)
    return shapes.with_squares_between(at, nearest._replace(text=text, because=because, barred=lost, blocks=blocks))
