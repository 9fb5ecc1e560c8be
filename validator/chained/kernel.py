"""Chained Block's techniques, on bitboards. A claim's region is a block."""

from ..kernel.claims import (
    FIRST_GENRE_FAULT,
    Board,
    Claim,
    Finding,
    View,
    close_off,
    count_faults,
    fault,
    no_findings,
    only_exit,
    out_of_reach,
    regions,
    stake,
)
from ..kernel.masks import Mask, beside, diagonal, flood, flood_corners, grow, pieces, squares
from .kernel_placements import (
    ALLOWED,
    CORNER_RULE,
    DESERTS_PARTNER,
    FEW_PLACEMENTS,
    JOINS_TWINS,
    LEAVES_NO_SHAPE,
    LEAVES_OUT,
    SHAPE_RULE,
    TOO_MANY_OF_AREA,
    TOUCHES_TWIN,
    TWIN_IN_CHAIN,
    Scene,
    objections,
    partners_room,
    scene_of,
    surplus_in,
    twins_in,
)

(
    KEEP_APART,
    BLOCK_COMPLETE,
    ONLY_EXIT,
    OUT_OF_REACH,
    ONLY_OWNER,
    LAST_CORNER,
    COMMON_SQUARES,
    SHAPE_TAKEN,
    LONG_LIST,
    CHAIN_SHAPE,
    CHAINS_APART,
    ONLY_PARTNER,
    SHAPE_COUNT,
    STARVED_NEIGHBOUR,
    SEARCHING,
) = range(15)
"""SEARCHING is for the branching search alone: it weighs more placements than a person would."""
TWO_NUMBERS, LONE_BLOCK, TWINS = range(FIRST_GENRE_FAULT, FIRST_GENRE_FAULT + 3)

EASY_PLACEMENTS = 6
SEARCH_PLACEMENTS = 40
HARDEST_OBJECTION = (
    LEAVES_OUT,
    TOUCHES_TWIN,
    TOUCHES_TWIN,
    TWIN_IN_CHAIN,
    JOINS_TWINS,
    DESERTS_PARTNER,
    TOO_MANY_OF_AREA,
    LEAVES_NO_SHAPE,
    TOO_MANY_OF_AREA,
)
"""For each technique from COMMON_SQUARES on."""


def survey(board: Board, filled: Mask, empty: Mask) -> View:
    stride = board.stride
    open_ = board.squares & ~(filled | empty)
    cores = [flood(square, filled, stride) for square in squares(board.clues)]
    once = twice = filled & 0
    for core in cores:
        zone = core | beside(core, stride)
        twice |= once & zone
        once |= zone
    claims, unseen = [], board.clues
    for place in range(len(cores)):
        square, core, number = unseen & -unseen, cores[place], board.numbers[place]
        unseen ^= square
        allowed = (filled | open_) & (~once | beside(core, stride) & ~twice)
        claims.append(stake(square, number, number, core, allowed, open_, stride))
    return View(stride, board.clues, filled, open_, filled & 0, board.waived, claims)


def corners_of(view: View, block: Mask) -> Mask:
    """Where another block could still meet this finished one."""
    return diagonal(block, view.stride) & ~beside(block, view.stride) & ~block & (view.filled | view.open)


def broken_blocks(view: View, scene: Scene, found: list[Finding]) -> None:
    for claim in view.claims:
        if claim.core & view.clues != claim.square:
            found.append(fault(TWO_NUMBERS, claim.core & view.clues, claim.core))
            return
    count_faults(view, found)
    for claim in view.claims:
        if claim.need == 0 and not view.waived & CORNER_RULE and not corners_of(view, claim.core):
            found.append(fault(LONE_BLOCK, claim.square, claim.core))
    unseen = view.clues
    while unseen and not found:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen &= ~chain
        twins = twins_in(chain, scene.kinds, view.clues)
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
        found.append(Finding(KEEP_APART, view.none, between, pair, view.none, 0))
        twice ^= between


def stray_exit(view: View, found: list[Finding]) -> None:
    """Shaded squares that have no number yet must go on to one."""
    for stray in pieces(view.filled ^ flood(view.clues, view.filled, view.stride), view.stride):
        exits = beside(stray, view.stride) & view.open
        if exits.bit_count() == 1:
            found.append(Finding(ONLY_EXIT, exits, view.none, stray, stray, 0))


def only_owner(view: View, owned: Mask, claim: Claim, found: list[Finding]) -> None:
    route = view.none
    for square in squares(claim.room & view.open):
        if owned & ~grow(claim.core, claim.room ^ square, claim.need, view.stride):
            route |= square
    if route:
        found.append(Finding(ONLY_OWNER, route, view.none, claim.square, owned, 0))


def last_corner(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    """As ONLY_PARTNER, it counts only the corners that an eligible block can reach."""
    corners = corners_of(view, claim.core)
    if corners & view.filled or view.waived & CORNER_RULE:
        return
    if technique >= ONLY_PARTNER:
        corners &= partners_room(view, claim)
    if corners.bit_count() <= 1:
        found.append(Finding(min(technique, ONLY_PARTNER), corners, view.none, claim.square, claim.core, 0))


def chains_apart(technique: int, view: View, scene: Scene, found: list[Finding]) -> None:
    """Squares that would join chains with a shape in common or, as SHAPE_COUNT, with too many 3s or 4s."""
    once = twice = view.none
    unseen = view.filled
    while unseen:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen ^= chain
        around = (beside(chain, view.stride) | diagonal(chain, view.stride)) & view.open
        twice |= once & around
        once |= around
    for square in squares(twice):
        chain = flood_corners(square, view.filled, view.stride)
        twins = twins_in(chain, scene.kinds, view.clues)
        surplus = surplus_in(chain, scene.threes, scene.fours)
        if twins:
            found.append(Finding(CHAINS_APART, view.none, square, square, twins, 0))
        elif surplus and technique >= SHAPE_COUNT:
            found.append(Finding(SHAPE_COUNT, view.none, square, square, surplus, 0))


def weigh_placements(technique: int, view: View, scene: Scene, claim: Claim, found: list[Finding]) -> None:
    """List a clue's placements, drop those that this technique objects to, and keep what the rest agree on."""
    limit = EASY_PLACEMENTS if technique < LONG_LIST else FEW_PLACEMENTS if technique < SEARCHING else SEARCH_PLACEMENTS
    placements = regions(claim, view.filled & ~view.clues, limit, view.stride)
    if len(placements) > limit:
        return
    verdicts = objections(view, scene, claim, placements, HARDEST_OBJECTION[technique - COMMON_SQUARES])
    shaded, unshaded, left = view.open, view.open, 0
    for place in range(len(placements)):
        if verdicts[place][0] == ALLOWED:
            block = placements[place]
            shaded, unshaded, left = shaded & block, unshaded & beside(block, view.stride) & ~block, left + 1
    if not left:
        found.append(Finding(technique, view.none, view.none, claim.square, view.none, len(placements)))
    elif shaded | unshaded:
        found.append(Finding(technique, shaded, unshaded, claim.square, view.none, len(placements)))


def apply(technique: int, view: View, scene: Scene, focus: Mask, found: list[Finding]) -> None:
    """Each technique from COMMON_SQUARES on sees all that those before it do."""
    if technique == KEEP_APART:
        keep_apart(view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == ONLY_EXIT:
        stray_exit(view, found)
    elif technique >= CHAINS_APART and not view.waived & SHAPE_RULE:
        chains_apart(technique, view, scene, found)
    for claim in view.claims:
        if not claim.square & focus:
            continue
        if technique == BLOCK_COMPLETE:
            close_off(technique, claim, found)
        elif technique == ONLY_EXIT:
            only_exit(technique, claim, found)
        elif technique == ONLY_OWNER and scene.owned & claim.room:
            only_owner(view, scene.owned & claim.room, claim, found)
        elif claim.need == 0 and (technique == LAST_CORNER or technique >= ONLY_PARTNER):
            last_corner(technique, view, claim, found)
        elif claim.need and technique >= COMMON_SQUARES:
            weigh_placements(technique, view, scene, claim, found)


def find(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    found = no_findings(view)
    scene = scene_of(view)
    broken_blocks(view, scene, found)
    if not found:
        for technique in range(SEARCHING + 1):
            if together >> technique & 1 or (in_turn >> technique & 1 and not found):
                apply(technique, view, scene, focus, found)
    return found
