"""Why each of Chained Block's findings holds, in words."""

from ..kernel.claims import OVERFULL, STARVED, UNREACHED, regions
from ..kernel.masks import Mask, beside, diagonal, flood
from ..reasoning.wording import Case, Reason, amount, weighing
from . import kernel
from . import kernel_placements as placements


def reason(case: Case) -> Reason:
    finding = case.finding
    subject, other, decided = finding.subject, finding.other, finding.filled | finding.empty
    match finding.technique:
        case kernel.KEEP_APART:
            either = case.any_of(decided)
            return Reason(f"shading {either} would join the blocks of {case.clues(subject)}", _blocks(case, subject))
        case kernel.BLOCK_COMPLETE:
            return Reason(f"the block of {case.clues(subject)} is complete", other)
        case kernel.ONLY_EXIT if subject & case.board.clues:
            has = f"{case.clues(subject)} has only {amount(other.bit_count(), 'square')}"
            return Reason(f"{has}, and its only way on is {case.names(decided)}", case.walls(other))
        case kernel.ONLY_EXIT:
            text = (
                f"the shading at {case.names(subject)} must join a number, and its only way on is {case.names(decided)}"
            )
            return Reason(text, case.walls(subject))
        case kernel.OUT_OF_REACH:
            text = f"no block can reach {case.any_of(decided)} within its number and clear of the others"
            return Reason(text, _blocks(case, case.nearest(decided, case.board.clues)), lists_them=True)
        case kernel.ONLY_OWNER:
            text = f"only {case.clues(subject)} can reach the shading at {case.names(other)}"
            return Reason(f"{text}, and only by way of {case.names(decided)}", _blocks(case, subject) | other)
        case kernel.LAST_CORNER if decided:
            text = f"{case.clues(subject)} must meet another block, and its last open corner is {case.names(decided)}"
            return Reason(text, _with_corners(case, other))
        case kernel.ONLY_PARTNER if other:
            partner = _eligible(case, subject)
            reach = (
                f"{case.names(decided)} is the only corner that {partner}"
                if decided
                else f"it has no corner that {partner}"
            )
            return Reason(
                f"{case.clues(subject)} must meet another block, and {reach} can reach", _with_corners(case, other)
            )
        case kernel.CHAINS_APART if other:
            return Reason(f"shading {case.names(subject)} would {_joins_twins(case, other)}", other)
        case kernel.SHAPE_COUNT if other:
            return Reason(f"shading {case.names(subject)} would {_surplus(case, other)}", other)
    if kernel.COMMON_SQUARES <= finding.technique <= kernel.STARVED_NEIGHBOUR:
        return _placements(case)
    return _contradiction(case)


def _contradiction(case: Case) -> Reason:
    code, subject, other = case.finding.technique, case.finding.subject, case.finding.other
    size = amount(other.bit_count(), "square")
    if code == OVERFULL:
        return Reason(f"the block of {case.clues(subject)} has {size}, which is too many", other)
    if code == STARVED:
        return Reason(f"{case.clues(subject)} has room for only {size}", case.walls(other))
    if code == UNREACHED:
        text = f"no number can reach the shading at {case.names(subject)}"
        return Reason(text, subject | _blocks(case, case.nearest(subject, case.board.clues)))
    if code == kernel.TWO_NUMBERS:
        return Reason(f"{case.clues(subject)} are in one block", other)
    if code == kernel.TWINS:
        return Reason(f"{case.clues(subject)} have the same shape in one chain", other)
    return Reason(
        f"{case.clues(subject)} has no corner left at which to meet another block", _with_corners(case, other)
    )


def _placements(case: Case) -> Reason:
    view, claim = case.view, case.claim(case.finding.subject)
    blocks = regions(claim, view.filled & ~view.clues, placements.FEW_PLACEMENTS, view.stride)
    hardest = kernel.HARDEST_OBJECTION[case.finding.technique - kernel.COMMON_SQUARES]
    verdicts = placements.objections(view, placements.scene_of(view), claim, blocks, hardest)
    return weighing(case, "placement", blocks, [_objection(case, code, about) for code, about in verdicts])


def _objection(case: Case, code: int, about: Mask) -> Reason | None:
    """What a placement would do wrong."""
    blocks = _blocks(case, about)
    first = blocks & case.board.clues & -(blocks & case.board.clues)
    match code:
        case placements.LEAVES_OUT:
            text = f"fail to take in the shading at {case.names(about)}, which no other number can reach"
        case placements.TOUCHES_TWIN:
            text = f"touch {case.clues(first)} and repeat its shape"
        case placements.TWIN_IN_CHAIN:
            text = f"be in one chain with {case.clues(first)} and repeat its shape"
        case placements.JOINS_TWINS:
            text = _joins_twins(case, about)
        case placements.NO_PARTNER:
            return Reason(f"have no corner that {_eligible(case, case.finding.subject)} can reach", 0)
        case placements.DESERTS_PARTNER:
            text = f"stay away from {case.clues(about)}, which has no other block to meet"
        case placements.TOO_MANY_OF_AREA:
            text = _surplus(case, about)
        case placements.LEAVES_NO_ROOM:
            text = f"leave {case.clues(about)} no placement"
        case placements.LEAVES_NO_SHAPE:
            text = f"leave {case.clues(about)} only placements that repeat a shape in a chain"
        case _:
            return None
    return Reason(text, blocks)


def _eligible(case: Case, clue: Mask) -> str:
    number = case.number(clue)
    return f"a block other than a {number}" if number in (1, 2) else "another block"


def _joins_twins(case: Case, twins: Mask) -> str:
    return f"chain together {case.clues(twins)}, which have the same shape"


def _surplus(case: Case, clues: Mask) -> str:
    area = case.number(clues & -clues)
    shapes = amount(2 if area == 3 else 5, "shape")
    return f"chain together the {area}s at {case.names(clues)}, with only {shapes} to share"


def _blocks(case: Case, area: Mask) -> Mask:
    return flood(area & case.state.filled, case.state.filled, case.frame.stride)


def _with_corners(case: Case, block: Mask) -> Mask:
    stride = case.frame.stride
    return block | diagonal(block, stride) & ~beside(block, stride) & case.board.squares
