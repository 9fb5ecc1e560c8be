"""Chained Block's techniques, on bitboards. A claim's region is a block."""

from ..kernel.claims import (
    FAULTS_ONLY,
    FIRST_FAULT,
    FIRST_GENRE_FAULT,
    SUPPOSING,
    Board,
    Claim,
    Finding,
    View,
    blank_claims,
    claim_of,
    empties,
    fault,
    fills,
    is_counting,
    no_findings,
)
from ..kernel.counting import bottleneck, close_off, count_faults, elbow, exact_fit, only_exit, out_of_reach, overflow
from ..kernel.masks import Mask, beside, flood, flood_corners, grow, pieces, squares
from ..kernel.trials import either_way, suppose, ways_out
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

CORNERING = 1 << LAST_CORNER | 1 << ONLY_PARTNER
SHAPING = (1 << EITHER_WAY) - (1 << SHAPE_TAKEN) & ~CORNERING
SEEING_FAULTS = 1 << ONLY_PARTNER | 1 << KEEP_CLEAR | 1 << SHAPE_COUNT | 1 << NOT_BOTH | 1 << NO_SHAPE_LEFT
IN_A_CASE = (1 << NOT_BOTH) - 1 & ~(1 << SHAPES_LEFT)
"""What may settle a case, or show its fault."""


def survey(board: Board, filled: Mask, empty: Mask) -> View:
    stride = board.stride
    open_ = board.squares & ~(filled | empty)
    claims, unseen = blank_claims(board), board.clues
    once = twice = none = filled & 0
    for place in range(len(claims)):
        square = unseen & -unseen
        unseen ^= square
        core = flood(square, filled, stride)
        claims[place] = Claim(square, board.numbers[place], core, 0, none, none)
        zone = core | beside(core, stride)
        twice |= once & zone
        once |= zone
    for place in range(len(claims)):
        square, number, core, _, _, _ = claims[place]
        allowed = (filled | open_) & (~once | beside(core, stride) & ~twice)
        claims[place] = claim_of(square, number, number, core, allowed, open_, stride)
    return View(board, stride, board.clues, filled, open_, none, claims)


def broken_blocks(view: View, scene: Scene, found: list[Finding]) -> None:
    for claim in view.claims:
        if claim.core & view.clues != claim.square:
            found.append(fault(TWO_NUMBERS, claim.core & view.clues, claim.core))
            return
    count_faults(view, found)
    for claim in view.claims:
        if claim.need == 0 and not view.board.waived & CORNER_RULE and not corners_of(view, claim.core):
            found.append(fault(LONE_BLOCK, claim.square, claim.core))
    unseen = view.clues
    while unseen and not found:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen &= ~chain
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


def shape_count(view: View, scene: Scene, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    unseen = scene.threes | scene.fours
    while unseen:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen &= ~chain
        if surplus_in(scene, chain):
            found.append(fault(SHAPE_COUNT, surplus_in(scene, chain), view.none))
            return
    if deciding:
        chains_apart(SHAPE_COUNT, view, scene, True, found)
    keep_clear(SHAPE_COUNT, view, scene, focus, True, deciding, found)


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


def apply(technique: int, view: View, scene: Scene, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    if technique == KEEP_APART:
        keep_apart(view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == CHAINS_APART:
        chains_apart(technique, view, scene, False, found)
    elif technique == KEEP_CLEAR:
        keep_clear(technique, view, scene, focus, False, deciding, found)
    elif technique == SHAPE_COUNT:
        shape_count(view, scene, focus, deciding, found)
    elif technique == NOT_BOTH:
        not_both(technique, view, scene, focus, deciding, found)
    elif technique != STARVED_NEIGHBOUR:
        for claim in view.claims:
            if claim.square & focus:
                apply_to(technique, view, scene, claim, deciding, found)
        if technique == ONLY_EXIT:
            stray_exit(view, found)


def look(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    """As `find`, but it tries no marks."""
    found, scene, deciding = no_findings(view), scene_of(view), not (together | in_turn) & FAULTS_ONLY
    broken_blocks(view, scene, found)
    usable = -1 if deciding else SEEING_FAULTS
    if view.board.waived & SHAPE_RULE:
        usable &= ~SHAPING
    if view.board.waived & CORNER_RULE:
        usable &= ~CORNERING
    if not found:
        for technique in range(EITHER_WAY):
            if usable >> technique & 1 and (together >> technique & 1 or (in_turn >> technique & 1 and not found)):
                apply(technique, view, scene, focus, deciding, found)
    return found


def faults(view: View, techniques: int, square: Mask) -> list[Finding]:
    found = look(view, 0, techniques | FAULTS_ONLY, view.clues)
    if found and found[0].technique >= FIRST_FAULT:
        code = found[0].technique
        technique = CHAIN_SHAPE if code == TWINS else ONLY_PARTNER if code == LONE_BLOCK else STARVED_NEIGHBOUR
        found[0] = fault(technique, found[0].subject, found[0].other)
    return found


def choices(view: View) -> list[tuple[Mask, Mask]]:
    """The ways on of unfinished blocks, and the corners of finished ones that have yet to meet another."""
    found = ways_out(view)
    for claim in view.claims:
        corners = corners_of(view, claim.core)
        if claim.need == 0 and not corners & view.filled and not view.board.waived & CORNER_RULE:
            found.append((claim.square, corners))
    return found


def find(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    found = look(view, together, in_turn, focus)
    if found and found[0].technique >= FIRST_FAULT:
        return found
    if together & SUPPOSING or (in_turn & SUPPOSING and not found):
        suppose(survey, faults, view, together | in_turn, focus, found)
    if together >> EITHER_WAY & 1 or (in_turn >> EITHER_WAY & 1 and not found):
        either_way(survey, look, EITHER_WAY, view, choices(view), IN_A_CASE, focus, found)
    return found
