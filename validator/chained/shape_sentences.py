"""The words for Chained Block's findings that rest on the shape rule."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..chart.results import Shape, ShapeState
from ..explain import counting_sentences as counting
from ..explain.reach_sentences import falling_short
from ..explain.wording import BRIEFEST, FULL, Position, Reason, Trial, amount, squares_in
from ..kernel.claims import Claim, State, size_of
from ..kernel.masks import Mask, around, beside, flood, flood_corners, pieces, squares
from . import kernel_chains as chains
from .kernel_shapes import same_shape, small_shape

SHAPES = {
    3: (("a line", "###"), ("an L", "#./##")),
    4: (("a line", "####"), ("an L", "#../###"), ("a T", "###/.#."), ("an S", ".##/##."), ("a square", "##/##")),
}
"""In the order of `small_shape`."""


def blocks_at(at: Position, area: Mask) -> Mask:
    return flood(area & at.state.filled, at.state.filled, at.stride)


def beside_others(at: Position, claim: Claim) -> Mask:
    """The open squares at the edge of a block's room that other blocks keep from it."""
    others = blocks_at(at, at.board.clues) & ~claim.core
    return beside(others, at.stride) & beside(claim.room, at.stride) & ~claim.room & at.view.open


def are_beside_others(at: Position, barred: Mask) -> tuple[str, ...]:
    """A tally, if there are any such squares."""
    return (f"Beside another block: {at.names(barred)}",) if barred else ()


def with_squares_between(at: Position, reason: Reason) -> Reason:
    """Adds a tally of the barred squares that no block can take, since each would join two."""
    edges = [beside(claim.core, at.stride) for claim in at.view.claims]
    between = sum(square for square in squares(reason.barred) if sum(bool(edge & square) for edge in edges) > 1)
    return reason._replace(tallies=(*reason.tallies, f"Beside two blocks: {at.names(between)}")) if between else reason


def outlines(at: Position, area: Mask) -> tuple[Mask, ...]:
    return tuple(pieces(blocks_at(at, area), at.stride))


def _shape_name(at: Position, block: Mask) -> str | None:
    area = block.bit_count()
    return SHAPES[area][small_shape(block, at.stride)][0] if area in SHAPES else None


def shape_list(area: int, states: Sequence[ShapeState]) -> tuple[Shape, ...]:
    known = zip(SHAPES[area], states, strict=True)
    return tuple(Shape(name.split()[1], tuple(rows.split("/")), state) for (name, rows), state in known)


class Clash(NamedTuple):
    """Twins, or more 3s or 4s than there are shapes."""

    briefly: str
    reason: Reason
    """Names them and says why they clash."""


def clashing(at: Position, clash: Mask) -> Clash:
    clues, scene = clash & at.board.clues, chains.scene_of(at.view)
    if twins := chains.twins_in(at.view, scene, clues) & clues:
        first = twins & -twins
        pair = first | at.nearest_one(first, twins ^ first)
        text = f"{replace(at, brevity=FULL).clues(pair)}, which have the same shape"
        is_unfinished = any(at.claim(clue).need for clue in squares(pair))
        tallies = ("Every 2 has the same shape",) if is_unfinished else ()
        return Clash(f"the twins at {at.names(pair)}", Reason(text, 0, blocks=outlines(at, pair), tallies=tallies))
    area = size_of(at.claim(clues & -clues))
    briefly = f"{amount(clues.bit_count())} {area}s, at {at.names(clues)}"
    text = f"{briefly}, with only {amount(len(SHAPES[area]), 'shape')} to share"
    every_shape = shape_list(area, ["any"] * len(SHAPES[area]))
    return Clash(briefly, Reason(text, 0, blocks=outlines(at, clues), shapes=every_shape))


def chain_of(at: Position, area: Mask) -> Mask:
    return flood_corners(area, at.state.filled, at.stride)


def clash(at: Position) -> Reason:
    briefly, reason = clashing(at, at.finding.subject)
    words, blocks = briefly if at.brevity else reason.text, sum(reason.blocks)
    if not at.decided:
        return reason._replace(text=f"one chain holds {words}", because=chain_of(at, blocks), blamed=blocks)
    text = f"shading {at.any_of(at.decided)} would chain together {words}"
    return reason._replace(text=text, because=blocks, lists_them=True, supposes_them=True, is_for_each=True)


def _linking(at: Position, claim: Claim, clash: Clash, *goals: Mask) -> Trial:
    """A premise that shows the chain which a block would make by growing to each of `goals`."""
    grown = claim.core
    for goal in sorted(goals, key=lambda goal: len(at.way(claim.core, claim.room, goal))):
        grown |= sum(at.way(grown, claim.room, goal))
    taken = grown & at.view.open
    text = f"if {at.clues(claim.square)} took {at.names(taken)}, it would chain together {clash.reason.text}"
    return Trial(clash.reason._replace(text=text), State(taken, 0))


def finished_as_twin(at: Position, *, touching: bool) -> Reason:
    claim = at.claim(at.finding.subject)
    blocks = [flood(claim.core | way, at.state.filled, at.stride) for way in squares(at.decided)]
    twins = tuple(
        twin
        for twin in outlines(at, at.finding.other)
        if any(
            twin & chain_of(at, block) and (claim.number <= 2 or same_shape(twin, block, at.stride)) for block in blocks
        )
    )
    names = {_shape_name(at, block) for block in blocks}
    shape = f"as {names.pop()}, like" if len(names) == 1 and None not in names and not at.brevity else "as a twin of"
    text = f"shading {at.any_of(at.decided)} would finish {at.clues(claim.square)} {shape} {at.clues(sum(twins), 'or')}"
    text += ", touching it" if touching else " in the same chain"
    reason = Reason(text, claim.core | sum(twins), blocks=(blocks[0], *twins), lists_them=True)
    return reason._replace(supposes_them=True, is_for_each=True)


def keep_clear(at: Position, *, counting_shapes: bool) -> Reason:
    """Names only the chains that the finding needs."""
    view, claim, scene = at.view, at.claim(at.finding.subject), chains.scene_of(at.view)
    shunned = list(chains.chains_in(chain_of(at, at.finding.other), at.stride))
    own, owned, size = chain_of(at, claim.core), scene.owned & claim.room, size_of(claim)

    def room(avoided: list[Mask]) -> Mask:
        return chains.clear_of(view, claim, sum(avoided))

    def is_short(left: Mask) -> bool:
        if not at.decided:
            return bool(owned & ~left) or (claim.number > 0 and left.bit_count() < size)
        return all(flood(claim.core, left & ~square, at.stride).bit_count() < size for square in squares(at.decided))

    for chain in list(shunned):
        if len(shunned) > 1 and is_short(room([one for one in shunned if one != chain])):
            shunned.remove(chain)
    left = room(shunned)
    barred = around(sum(shunned), at.stride) & claim.room & beside(left, at.stride) & ~left
    clashes = {one: clashing(at, chains.clash_in(view, scene, own | one, counting_shapes)) for one in shunned}
    is_brief = at.brevity or len(shunned) > 1 or at.decided
    named = dict.fromkeys(clash.briefly if is_brief else clash.reason.text for clash in clashes.values())
    words = " or ".join(named) if at.brevity < BRIEFEST else "the outlined blocks"
    blocks = tuple(dict.fromkeys(block for clash in clashes.values() for block in clash.reason.blocks))
    goals = {one: barred & around(one, at.stride) for one in shunned}
    if not at.decided and owned & ~left:
        text = f"only {at.clues(claim.square)} can reach {at.spot('shading', owned & ~left)}"
        others = falling_short(at, owned & ~left, at.board.clues ^ claim.square)
        text += f", which would chain together {words}"
        reason = others._replace(text=text, because=claim.core, barred=barred | others.barred, blamed=owned & ~left)
        goals = goals if len(shunned) > 1 else {shunned[0]: owned & ~left}
    else:
        reason = counting.cannot_take(at, claim, left, barred, f"chain together {words}")
        reason = reason._replace(tallies=are_beside_others(at, reason.barred & beside_others(at, claim)))
    premises = tuple(_linking(at, claim, clashes[one], goal) for one, goal in goals.items() if goal)
    return reason._replace(barred=reason.barred & view.open, blocks=blocks, premises=premises)


def not_both(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    pair = list(chains.chains_in(chain_of(at, at.finding.other), at.stride))
    both = chain_of(at, claim.core) | at.finding.other
    clash = clashing(at, chains.clash_in(view, chains.scene_of(view), both, True))
    rooms = [chains.clear_of(view, claim, chain) for chain in pair]
    lost = [
        around(chain, at.stride) & claim.room & beside(room, at.stride) & ~room
        for chain, room in zip(pair, rooms, strict=True)
    ]
    text = f"{at.clues(claim.square)} cannot chain together {clash.briefly}"
    text += f", so it leaves out {', or else '.join(map(at.names, dict.fromkeys(lost)))}. "
    viable = [out for out, room in zip(lost, rooms, strict=True) if room.bit_count() >= size_of(claim)]
    is_forced = len(viable) == 1 and lost[0] != lost[1] and max(map(int.bit_count, rooms)) == size_of(claim)
    if is_forced:
        text += f"Only leaving out {at.names(viable[0])} works, and then"
    else:
        text += "Then" if lost[0] == lost[1] else "Either way"
    gaps = [0, 0]

    def without(room: Mask, gap: Mask) -> Mask:
        return flood(claim.core, room & ~gap, at.stride)

    if max(map(int.bit_count, rooms)) > size_of(claim):
        gaps = [max(squares(at.decided), key=lambda gap: without(room, gap).bit_count()) for room in rooms]
        text += f", without {'any one of ' if at.decided.bit_count() > 1 else ''}{at.names(at.decided)},"
    left = list(map(without, rooms, gaps))
    largest = max(left, key=int.bit_count)
    needs = f"needs all {squares_in(largest)} left" if largest.bit_count() == size_of(claim) else ""
    text += f" it {needs or f'has at most {squares_in(largest)}'}"
    premises, tallies = [_linking(at, claim, clash, *lost)], []
    for (out, gap, room), chain in dict(zip(zip(lost, gaps, left, strict=True), pair, strict=True)).items():
        count = counting.room_for(at, claim, room, (out | gap) & view.open)
        lead = f"if {at.clues(claim.square)} leaves out {at.names(out)}, "
        lead += f"where it would meet the chain at {at.names(at.nearest_one(out, chain))}, then "
        lead += f"without {at.names(gap)} " if gap else ""
        premises.append(Trial(count._replace(text=f"{lead}it has {count.text}")))
        tallies.append(f"Without {at.names(out | gap)}: room for {room.bit_count()}")
    room = rooms[0] | rooms[1]
    reason = Reason(text, room, blocks=clash.reason.blocks, tallies=tuple(tallies), blamed=room)
    return reason._replace(premises=tuple(premises), is_for_each=any(gaps))
