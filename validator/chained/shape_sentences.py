"""The words for Chained Block's findings that rest on the shape rule."""

from dataclasses import replace
from functools import reduce
from operator import or_

from ..kernel.claims import Claim, regions, size_of
from ..kernel.masks import Mask, beside, flood, flood_corners, pieces, squares
from ..reasoning import counting_sentences as counting
from ..reasoning.solver import State
from ..reasoning.wording import BRIEF, BRIEFEST, Position, Reason, Trial, amount, capitalised, fits, squares_in
from ..results import Shape, ShapeState
from ..squares import spoken_list
from . import kernel_chains as chains
from .kernel_fitting import WAYS_OF_A_FOUR, objection_to, shapes_taken, ways_left
from .kernel_shapes import same_shape, small_shape

_SHAPES = {
    3: (("a line", "###"), ("an L", "#./##")),
    4: (("a line", "####"), ("an L", "#../###"), ("a T", "###/.#."), ("an S", ".##/##."), ("a square", "##/##")),
}
"""In the order of `small_shape`."""


def blocks_at(at: Position, area: Mask) -> Mask:
    return flood(area & at.state.filled, at.state.filled, at.stride)


def _outlines(at: Position, area: Mask) -> tuple[Mask, ...]:
    return tuple(pieces(blocks_at(at, area), at.stride))


def _shape_name(at: Position, block: Mask) -> str | None:
    area = block.bit_count()
    return _SHAPES[area][small_shape(block, at.stride)][0] if area in _SHAPES else None


def _clashing(at: Position, clash: Mask) -> tuple[str, Mask]:
    """Words for twins, or for more 3s or 4s than there are shapes, and the clues that they name."""
    clues, scene = clash & at.board.clues, chains.scene_of(at.view)
    if twins := chains.twins_in(at.view, scene, clues) & clues:
        first = twins & -twins
        pair = first | at.nearest_one(first, twins ^ first)
        if at.brevity:
            return f"the twins at {at.names(pair)}", pair
        return f"{at.clues(pair)}, which have the same shape", pair
    area = size_of(at.claim(clues & -clues))
    text = f"{amount(clues.bit_count())} {area}s, at {at.names(clues)}"
    return text if at.brevity else f"{text}, with only {amount(len(_SHAPES[area]), 'shape')} to share", clues


def _few_shapes(at: Position, clues: Mask) -> tuple[str, ...]:
    """A tally for clues that clash by being too many, where the sentence has no words left to say why."""
    if chains.twins_in(at.view, chains.scene_of(at.view), clues) & clues:
        return ()
    area = size_of(at.claim(clues & -clues))
    return (f"A {area} has only {amount(len(_SHAPES[area]), 'shape')}",)


def _chain_of(at: Position, area: Mask) -> Mask:
    return flood_corners(area, at.state.filled, at.stride)


def clash(at: Position) -> Reason:
    words, clues = _clashing(at, at.finding.subject)
    text = f"shading {at.any_of(at.decided)} would chain together {words}" if at.decided else f"one chain holds {words}"
    return Reason(text, _chain_of(at, clues), blocks=_outlines(at, clues), lists_them=True)


def finished_as_twin(at: Position, *, touching: bool) -> Reason:
    claim = at.claim(at.finding.subject)
    blocks = [flood(claim.core | way, at.state.filled, at.stride) for way in squares(at.decided)]
    twins = tuple(
        twin
        for twin in _outlines(at, at.finding.other)
        if claim.number <= 2 or any(same_shape(twin, block, at.stride) for block in blocks)
    )
    names = {_shape_name(at, block) for block in blocks}
    shape = f"as {names.pop()}, like" if len(names) == 1 and None not in names and not at.brevity else "as a twin of"
    text = f"shading {at.any_of(at.decided)} would finish {at.clues(claim.square)} {shape} {at.clues(sum(twins), 'or')}"
    text += ", touching it" if touching else " in the same chain"
    because = claim.core | sum(twins) if touching else _chain_of(at, reduce(or_, blocks))
    return Reason(text, because, blocks=(blocks[0], *twins), lists_them=True)


def keep_clear(at: Position, *, counting_shapes: bool) -> Reason:
    """Names only the chains that the finding needs."""
    view, claim, scene = at.view, at.claim(at.finding.subject), chains.scene_of(at.view)
    shunned = [chain for chain in chains.chains_of(view) if chain.squares & at.finding.other]
    own, owned, size = _chain_of(at, claim.core), scene.owned & claim.room, size_of(claim)

    def room(avoided: list[chains.Chain]) -> Mask:
        return chains.clear_of(view, claim, reduce(or_, (chain.zone for chain in avoided), 0))

    def is_short(left: Mask) -> bool:
        if not at.decided:
            return bool(owned & ~left) or (claim.number > 0 and left.bit_count() < size)
        return all(flood(claim.core, left & ~square, at.stride).bit_count() < size for square in squares(at.decided))

    for chain in list(shunned):
        if len(shunned) > 1 and is_short(room([one for one in shunned if one != chain])):
            shunned.remove(chain)
    left = room(shunned)
    barred = reduce(or_, (chain.zone for chain in shunned)) & claim.room & beside(left, at.stride) & ~left
    brief = replace(at, brevity=max(at.brevity, BRIEF)) if len(shunned) > 1 or at.decided else at
    clashes = dict(
        _clashing(brief, chains.clash_in(view, scene, own | one.squares, counting_shapes)) for one in shunned
    )
    named = reduce(or_, clashes.values())
    words = " or ".join(clashes) if at.brevity < BRIEFEST else "the outlined blocks"
    because, outlines = _chain_of(at, named | claim.core), _outlines(at, named)
    if not at.decided and owned & ~left:
        text = f"only {at.clues(claim.square)} can reach {at.spot('shading', owned & ~left)}"
        return Reason(
            f"{text}, which would chain together {words}", because | owned, barred=barred & view.open, blocks=outlines
        )
    rest = counting.cannot_take(at, claim, left, barred, f"chain together {words}")
    tallies = {tally: None for clues in clashes.values() for tally in _few_shapes(at, clues) if brief.brevity}
    return rest._replace(
        because=because | rest.because, barred=rest.barred & view.open, blocks=outlines, tallies=tuple(tallies)
    )


def not_both(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    pair = [chain for chain in chains.chains_of(view) if chain.squares & at.finding.other]
    both = _chain_of(at, claim.core) | at.finding.other
    words, named = _clashing(replace(at, brevity=BRIEF), chains.clash_in(view, chains.scene_of(view), both, True))
    rooms = [chains.clear_of(view, claim, chain.zone) for chain in pair]
    lost = [chain.zone & claim.room & beside(room, at.stride) & ~room for chain, room in zip(pair, rooms, strict=True)]
    text = f"{at.clues(claim.square)} cannot chain together {words}"
    text += f", so it leaves out {', or else '.join(map(at.names, dict.fromkeys(lost)))}. "
    viable = [out for out, room in zip(lost, rooms, strict=True) if room.bit_count() >= size_of(claim)]
    is_forced = len(viable) == 1 and lost[0] != lost[1] and max(map(int.bit_count, rooms)) == size_of(claim)
    if is_forced:
        text += f"Only leaving out {at.names(viable[0])} works, and then"
    else:
        text += "Then" if lost[0] == lost[1] else "Either way"
    left, also = rooms, ""
    if max(map(int.bit_count, rooms)) > size_of(claim):
        left = [
            max((flood(claim.core, room & ~square, at.stride) for square in squares(at.decided)), key=int.bit_count)
            for room in rooms
        ]
        text += f", without {'any one of ' if at.decided.bit_count() > 1 else ''}{at.names(at.decided)},"
        also = f", and {at.any_of(at.decided)} too"
    largest = max(left, key=int.bit_count)
    tallies = [
        f"Without {at.names(out)}{also}: room for {room.bit_count()}" for out, room in zip(lost, left, strict=True)
    ]
    needs = f"needs all {squares_in(largest)} left" if largest.bit_count() == size_of(claim) else ""
    text += f" it {needs or f'has at most {squares_in(largest)}'}"
    because = rooms[0] | rooms[1] | _chain_of(at, named)
    barred = (viable[0] if is_forced else lost[0] | lost[1]) & view.open
    reason = Reason(text, because, barred=barred, blocks=_outlines(at, named), blamed=rooms[0] | rooms[1])
    return reason._replace(tallies=(*tallies, *_few_shapes(at, named)))


def shapes_left(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    taken, known = shapes_taken(view, claim), _SHAPES[claim.number]
    ways = ways_left(view, claim, taken)
    fitting = [[way for way in ways if small_shape(way, at.stride) == shape] for shape in range(len(known))]
    states = [_state(bool(taken >> shape & 1), bool(some)) for shape, some in enumerate(fitting)]
    shapes = tuple(
        Shape(name.split()[1], tuple(rows.split("/")), state) for (name, rows), state in zip(known, states, strict=True)
    )
    had, unfit, left = (
        [name for (name, _), shape in zip(known, shapes, strict=True) if shape.state == state]
        for state in ("taken", "no-room", "left")
    )
    chain, clue = _chain_of(at, claim.core), at.clues(claim.square)
    holders = tuple(
        one.core for one in view.claims if not one.need and one.square & chain and size_of(one) == claim.number
    )
    cases = [_shape_case(at, claim, known[shape][0], some) for shape, some in enumerate(fitting) if some]
    if not cases:
        walls = beside(blocks_at(at, at.board.clues) & ~claim.core, at.stride) & view.open
        room = Reason("", claim.room, barred=walls & beside(claim.room, at.stride) & ~claim.room)
        misfits = [_misfit(at, claim, shape) for shape, state in enumerate(states) if state == "no-room"]
        if not had:
            misfits = [f"however {clue} grows, it runs into more shading and gets too many squares"]
        cases = [Trial(State(0, 0), room._replace(text=text), True) for text in misfits]
    failing = [name for name, case in zip(left, cases, strict=False) if case.fails]
    text = _shapes_text(at, clue, had, unfit, left, failing)
    tallies = tuple(
        f"{capitalised(known[shape][0])} would join {at.any_of(met)} and be too large"
        for shape, state in enumerate(states)
        if left and state == "no-room" and (met := _in_the_way(at, claim, shape))
    )
    return Reason(text, chain | claim.room, blocks=holders, shapes=shapes, cases=tuple(cases), tallies=tallies)


def _misfit(at: Position, claim: Claim, shape: int) -> str:
    """Why a shape is out: there is no place for it, or each place is beside shading that it would have to take in."""
    text = f"{_SHAPES[claim.number][shape][0]} that covers {at.names(claim.core)}"
    if met := _in_the_way(at, claim, shape):
        return f"{text} would join the shading at {at.any_of(met)}, and {at.clues(claim.square)} would be too large"
    return f"{text} does not fit in the room of {at.clues(claim.square)}"


def _in_the_way(at: Position, claim: Claim, shape: int) -> Mask:
    """For a shape that does not fit, the shading beside the places where it otherwise would."""
    places = (way for way in regions(claim, 0, WAYS_OF_A_FOUR, at.stride) if small_shape(way, at.stride) == shape)
    return reduce(or_, (beside(way, at.stride) & ~way for way in places), 0) & at.state.filled


def _shapes_text(at: Position, clue: str, had: list[str], unfit: list[str], left: list[str], failing: list[str]) -> str:
    if not left:
        because = f": its chain has {spoken_list(had)}{', and no other fits' if unfit else ''}" if had else ""
        return f"{clue} has no shape left{because if at.brevity < BRIEFEST else ''}"
    choice = spoken_list(left, "or")
    if not had or at.brevity == BRIEFEST:
        text = f"{clue} can be only {choice}"
    elif unfit and not at.brevity:
        misfits = spoken_list((name.split()[1] for name in unfit), "or")
        text = f"the chain of {clue} has {spoken_list(had)}, and no {misfits} fits. That leaves {choice}"
    else:
        text = f"the chain of {clue} has {spoken_list(had)}, which leaves only {choice}{' that fits' if unfit else ''}"
    if failing == left:
        return text + (", and that fails too" if len(left) == 1 else ", and each fails")
    return text + (f", and {spoken_list(failing)} {'fails' if len(failing) == 1 else 'fail'}" if failing else "")


def _state(taken: bool, fitting: bool) -> ShapeState:
    return "taken" if taken else "left" if fitting else "no-room"


def _shape_case(at: Position, claim: Claim, name: str, ways: list[Mask]) -> Trial:
    view, scene = at.view, chains.scene_of(at.view)

    def agrees(way: Mask) -> bool:
        edge = beside(way, at.stride) & ~way
        return bool(at.decided) and not at.finding.filled & ~way and not at.finding.empty & ~edge

    objections = [0 if agrees(way) else objection_to(view, scene, claim, way) for way in ways]
    blamed = 0
    for brevity in range(at.brevity, BRIEFEST + 1):
        fates, blamed = [], 0
        for way, objection in zip(ways, objections, strict=True):
            fate, named = _fate(replace(at, brevity=brevity), claim, way, objection)
            fates.append(f"at {at.names(way)}{fate}")
            blamed |= named
        text = f"{name} fits {'only' if len(ways) == 1 else 'in two ways:'} {'; or '.join(fates)}"
        if fits(text):
            break
    reason = Reason(text, reduce(or_, ways) | _chain_of(at, blamed), blocks=(*ways, *_outlines(at, blamed)))
    return Trial(State(reduce(int.__and__, ways) & view.open, 0), reason, fails=all(objections))


def _fate(at: Position, claim: Claim, way: Mask, objection: Mask) -> tuple[str, Mask]:
    if not objection:
        return "", 0
    if objection == claim.square:
        return ", where no other block can meet it", 0
    if chains.twins_of(at.view, chains.scene_of(at.view), claim, way):
        twin = at.nearest_one(way, objection)
        return f", where it repeats {at.clues(twin)} in one chain", twin
    words, named = _clashing(replace(at, brevity=BRIEF), objection)
    return f", where it chains together {words}", named & ~claim.square
