"""Chained Block's techniques, on bitboards. A claim's region is a block."""

from ..kernel.claims import (
    FAULTS_ONLY,
    FIRST_GENRE_FAULT,
    RULES,
    SUPPOSING,
    Claim,
    Finding,
    Logic,
    View,
    claim_at,
    claim_of,
    empties,
    fault,
    fills,
    is_counting,
    size_of,
)
from ..kernel.counting import bottleneck, close_off, count_faults, elbow, exact_fit, only_exit, out_of_reach, overflow
from ..kernel.marking import replace_claim, techniques_due, unsettled_for
from ..kernel.masks import Mask, around, beside, flood, flood_corners, grow, pieces, squares
from ..kernel.trials import ways_on
from .kernel_chains import (
    SHAPE_RULE,
    Scene,
    chains_apart,
    finished_as_twin,
    keep_clear,
    not_both,
    scene_of,
    surplus_in,
    twins_in,
)
from .kernel_corners import CORNER_RULE, corners_of, last_corner, only_partner
from .kernel_fitting import shapes_left
from .kernel_shapes import shape_code

(
    KEEP_APART,
    BLOCK_COMPLETE,
    ONLY_EXIT,
    OUT_OF_REACH,
    ONLY_OWNER,
    OVERFLOW,
    EXACT_FIT,
    BOTTLENECK,
    ELBOW,
    LAST_CORNER,
    SHAPE_TAKEN,
    CHAIN_SHAPE,
    CHAINS_APART,
    ONLY_PARTNER,
    KEEP_CLEAR,
    STARVED_NEIGHBOUR,
    SHAPES_LEFT,
    SHAPE_COUNT,
    NOT_BOTH,
    NO_SHAPE_LEFT,
    EITHER_WAY,
) = range(21)
TWO_NUMBERS, LONE_BLOCK, TWINS = range(FIRST_GENRE_FAULT, FIRST_GENRE_FAULT + 3)

FILLING_IN = (1 << ONLY_OWNER + 1) - 1
CORNERING = 1 << LAST_CORNER | 1 << ONLY_PARTNER
SHAPING = (1 << EITHER_WAY) - (1 << SHAPE_TAKEN) & ~CORNERING
SEEING_FAULTS = 1 << ONLY_PARTNER | 1 << KEEP_CLEAR | 1 << SHAPE_COUNT | 1 << NOT_BOTH | 1 << NO_SHAPE_LEFT
IN_A_CASE = (1 << NOT_BOTH) - 1 & ~(1 << SHAPES_LEFT)


def update(view: View, filled: Mask, empty: Mask) -> Mask:
    """A clue is unsettled by a change to the shading, the chains or the rooms that its own room touches."""
    stride, zones = view.stride, view.none
    once = twice = view.none
    for claim in view.claims:
        core = flood(claim.core, view.filled, stride) if claim.exits & filled else claim.core
        zone = core | beside(core, stride)
        if claim.exits & filled:
            zones |= zone & ~(claim.core | beside(claim.core, stride)) | core & ~claim.core
        twice |= once & zone
        once |= zone
    changed, shaded = filled | empty, filled
    for place in range(len(view.claims)):
        old = view.claims[place]
        if old.exits & (filled | empty) | old.room & (empty | zones):
            core = flood(old.core, view.filled, stride) if old.exits & filled else old.core
            allowed = (view.filled | view.open) & (~once | beside(core, stride) & ~twice)
            new = with_shape(view, claim_of(view, old, old.number, core, allowed))
            replace_claim(view, place, new)
            changed |= old.room & ~new.room
            if new.shape != old.shape:
                shaded |= core
    changed = around(changed | flood_corners(shaded, view.filled, stride), stride)
    unsettled = view.none
    for claim in view.claims:
        if claim.room & changed:
            unsettled |= claim.square
    return unsettled


def with_shape(view: View, claim: Claim) -> Claim:
    """A shape is known once its block is finished, and from the start for a 1 or a 2."""
    square, number, core, need, exits, room, shape = claim
    if not view.board.waived & SHAPE_RULE:
        shape = size_of(claim) if size_of(claim) <= 2 else 0 if need else shape_code(core, view.stride)
    return Claim(square, number, core, need, exits, room, shape)


def broken_blocks(view: View, scene: Scene, found: list[Finding]) -> None:
    for claim in view.claims:
        if claim.core & view.clues != claim.square:
            found.append(fault(TWO_NUMBERS, claim.core & view.clues, claim.core))
            return
    count_faults(view, found)
    unsettled = unsettled_for(view, RULES)
    for clue in squares(view.none if view.board.waived & CORNER_RULE else unsettled):
        claim = claim_at(view, clue)
        if claim.need == 0 and not corners_of(view, claim.core):
            found.append(fault(LONE_BLOCK, claim.square, claim.core))
    unsettled &= scene.shaped
    while unsettled and not found:
        chain = flood_corners(unsettled & -unsettled, view.filled, view.stride)
        unsettled &= ~chain
        twins = twins_in(view, scene, chain)
        if twins:
            found.append(fault(TWINS, twins, chain))


def keep_apart(view: View, found: list[Finding]) -> None:
    once = twice = view.none
    for claim in view.claims:
        twice |= once & claim.exits
        once |= claim.exits
    while twice:
        pair, between = view.none, twice
        for claim in view.claims:
            if claim.exits & twice & -twice and pair.bit_count() < 2:
                pair, between = pair | claim.square, between & claim.exits
        found.append(empties(KEEP_APART, between, pair, view.none))
        twice ^= between


def stray_exit(view: View, found: list[Finding]) -> None:
    """Shaded squares that have no number yet must go on to one."""
    for stray in pieces(view.filled ^ flood(view.clues, view.filled, view.stride), view.stride):
        region, exits = stray, beside(stray, view.stride) & view.open
        while exits.bit_count() == 1 and not region & view.clues:
            region = flood(region | exits, view.filled, view.stride)
            exits = beside(region, view.stride) & view.open & ~region
        if region != stray:
            found.append(fills(ONLY_EXIT, region & view.open, stray, region))


def only_owner(view: View, owned: Mask, claim: Claim, found: list[Finding]) -> None:
    route = view.none
    for square in squares(claim.room & view.open):
        if owned & ~grow(claim.core, claim.room ^ square, claim.need, view.stride):
            route |= square
    if route:
        found.append(fills(ONLY_OWNER, route, claim.square, owned))


def shape_count(view: View, scene: Scene, deciding: bool, found: list[Finding]) -> None:
    unseen = scene.threes | scene.fours
    while unseen:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen &= ~chain
        if surplus_in(scene, chain):
            found.append(fault(SHAPE_COUNT, surplus_in(scene, chain), view.none))
            return
    if deciding:
        chains_apart(SHAPE_COUNT, view, scene, True, found)
    keep_clear(SHAPE_COUNT, view, scene, True, deciding, found)


def apply_to(technique: int, view: View, scene: Scene, claim: Claim, deciding: bool, found: list[Finding]) -> None:
    if technique == BLOCK_COMPLETE:
        close_off(technique, claim, found)
    elif technique == ONLY_OWNER and scene.owned & claim.room:
        only_owner(view, scene.owned & claim.room, claim, found)
    elif technique == LAST_CORNER:
        last_corner(technique, view, claim, found)
    elif technique == ONLY_PARTNER:
        only_partner(technique, view, claim, deciding, found)
    elif not is_counting(claim):
        return
    elif technique == ONLY_EXIT:
        only_exit(technique, view, claim, found)
    elif technique == OVERFLOW:
        overflow(technique, view, claim, found)
    elif technique == EXACT_FIT:
        exact_fit(technique, view, claim, found)
    elif technique == BOTTLENECK:
        bottleneck(technique, view, claim, found)
    elif technique == ELBOW:
        elbow(technique, view, claim, found)
    elif technique in (SHAPE_TAKEN, CHAIN_SHAPE):
        finished_as_twin(technique, view, scene, claim, technique == SHAPE_TAKEN, found)
    elif technique in (SHAPES_LEFT, NO_SHAPE_LEFT):
        shapes_left(technique, view, scene, claim, technique == SHAPES_LEFT, found)
    elif technique == NOT_BOTH:
        not_both(technique, view, scene, claim, deciding, found)


def apply(technique: int, view: View, scene: Scene, deciding: bool, found: list[Finding]) -> None:
    if technique == KEEP_APART:
        keep_apart(view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == CHAINS_APART:
        chains_apart(technique, view, scene, False, found)
    elif technique == KEEP_CLEAR:
        keep_clear(technique, view, scene, False, deciding, found)
    elif technique == SHAPE_COUNT:
        shape_count(view, scene, deciding, found)
    elif technique != STARVED_NEIGHBOUR:
        for claim in view.focused:
            apply_to(technique, view, scene, claim, deciding, found)
        if technique == ONLY_EXIT:
            stray_exit(view, found)


def look(view: View, together: int, in_turn: int, found: list[Finding]) -> None:
    scene, deciding = scene_of(view), not (together | in_turn) & FAULTS_ONLY
    usable = (1 << EITHER_WAY) - 1 if deciding else SEEING_FAULTS
    if view.board.waived & SHAPE_RULE:
        usable &= ~SHAPING
    if view.board.waived & CORNER_RULE:
        usable &= ~CORNERING
    found.clear()
    broken_blocks(view, scene, found)
    if found and in_turn & SUPPOSING:
        code = found[0].technique
        told_as = CHAIN_SHAPE if code == TWINS else ONLY_PARTNER if code == LONE_BLOCK else STARVED_NEIGHBOUR
        found[0] = fault(told_as, found[0].subject, found[0].other)
    for technique in techniques_due(view, together, in_turn, usable, found):
        apply(technique, view, scene, deciding, found)


def ways(view: View, claim: Claim) -> Mask:
    """The ways on of an unfinished block, or the corners of a finished one that has yet to meet another."""
    if claim.need or view.board.waived & CORNER_RULE:
        return ways_on(view, claim)
    corners = corners_of(view, claim.core)
    return view.none if corners & view.filled else corners


LOGIC = Logic(update, look, ways, EITHER_WAY, IN_A_CASE)
