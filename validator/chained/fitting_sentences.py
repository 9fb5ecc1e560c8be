"""The words for trying in turn the shapes that a 3 or a 4 may still take."""

from dataclasses import replace
from functools import reduce
from operator import and_

from ..chart.results import ShapeState
from ..chart.squares import spoken_list
from ..explain.reach_sentences import falling_short
from ..explain.wording import BRIEFEST, Position, Reason, Trial, union
from ..kernel.claims import Claim, State, regions, size_of
from ..kernel.masks import Mask, beside
from . import kernel_chains as chains
from .kernel_corners import corners_of
from .kernel_fitting import objection_to, shapes_taken, ways_left
from .kernel_shapes import small_shape
from .shape_sentences import (
    SHAPES,
    are_beside_others,
    beside_others,
    chain_of,
    clashing,
    outlines,
    shape_list,
    with_squares_between,
)


def shapes_left(at: Position) -> Reason:
    view, claim = at.view, at.claim(at.finding.subject)
    taken, known = shapes_taken(view, claim), SHAPES[claim.number]
    ways = ways_left(view, claim, taken)
    fitting = [[way for way in ways if small_shape(way, at.stride) == shape] for shape in range(len(known))]
    states = [_state(bool(taken >> shape & 1), bool(some)) for shape, some in enumerate(fitting)]
    shapes = shape_list(claim.number, states)
    had, unfit, left = (
        [name for (name, _), shape in zip(known, shapes, strict=True) if shape.state == state]
        for state in ("taken", "no-room", "left")
    )
    chain, clue = chain_of(at, claim.core), at.clues(claim.square)
    holders = tuple(
        one.core for one in view.claims if not one.need and one.square & chain and size_of(one) == claim.number
    )
    cases = [_shape_case(at, claim, known[shape][0], some) for shape, some in enumerate(fitting) if some]
    barred = beside_others(at, claim)
    kept_out = are_beside_others(at, barred)
    if not cases:
        misfits = [_misfit(at, claim, shape) for shape, state in enumerate(states) if state == "no-room"]
        if not had:
            misfits = [f"however {clue} grows, it runs into more shading and gets too many squares"]
        cases = [Trial(Reason(text, claim.room, barred=barred, tallies=kept_out), fails=True) for text in misfits]
    failing = [name for name, case in zip(left, cases, strict=False) if case.fails]
    text = _shapes_text(at, clue, had, unfit, left, failing)
    untaken = (shape for shape, state in enumerate(states) if state != "taken")
    met = union(_in_the_way(at, claim, shape) for shape in untaken) if left else 0
    tallies = kept_out + ((f"Any other way would join {at.any_of(met)} and be too large",) if met else ())
    return Reason(text, claim.room, 0, barred, holders, shapes, tuple(cases), tallies=tallies)


def _misfit(at: Position, claim: Claim, shape: int) -> str:
    """Why a shape is out: there is no place for it, or each place is beside shading that it would have to take in."""
    text = f"{SHAPES[claim.number][shape][0]} that covers {at.names(claim.core)}"
    if met := _in_the_way(at, claim, shape):
        gates = beside(met, at.stride) & union(_places(at, claim, shape))
        text += f" would join the shading at {at.any_of(met)} through {at.any_of(gates)}"
        return f"{text}, and {at.clues(claim.square)} would be too large"
    return f"{text} does not fit in the room of {at.clues(claim.square)}"


def _places(at: Position, claim: Claim, shape: int) -> list[Mask]:
    """Where a shape would fit, but for any shading beside it."""
    bare = replace(at.view, filled=at.board.clues)
    return [way for way in regions(bare, claim) if small_shape(way, at.stride) == shape]


def _in_the_way(at: Position, claim: Claim, shape: int) -> Mask:
    return union(beside(way, at.stride) & ~way for way in _places(at, claim, shape)) & at.state.filled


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
    """Two ways overlap, and each may fail for its own reason, so each has a view."""
    fates = [_fate(at, claim, way) for way in ways]

    def told(place: int, lead: str) -> Trial:
        way, (why, fate) = ways[place], fates[place]
        text = f"{lead} at {at.names(way)}" + (f", and fails there: {fate.text}" if why else "")
        reason = fate._replace(text=text, because=fate.because | way, blocks=(way, *fate.blocks), blamed=way)
        return Trial(reason, State(way & at.view.open, 0), fails=bool(why))

    if len(ways) == 1:
        return told(0, f"{name} fits only")
    views = (told(0, f"{name} fits in two ways. One is"), told(1, f"the other way for {name} is"))
    clauses = (
        f"at {at.names(way)}{why and f', which fails, as {why}'}" for way, (why, _) in zip(ways, fates, strict=True)
    )
    both = Reason(
        f"{name} fits in two ways: {'; or '.join(clauses)}", ways[0] | ways[1], blocks=tuple(ways), views=views
    )
    return Trial(both, State(reduce(and_, ways) & at.view.open, 0), fails=all(view.fails for view in views))


def _fate(at: Position, claim: Claim, way: Mask) -> tuple[str, Reason]:
    """Why a block cannot lie this way, in few words and in full. Both are empty if it can, or if that does no harm."""
    view, scene, edge = at.view, chains.scene_of(at.view), beside(way, at.stride) & ~way
    agrees = at.decided and not at.finding.filled & ~way and not at.finding.empty & ~edge
    objection = 0 if agrees else objection_to(view, scene, claim, way)
    if not objection:
        return "", Reason("", 0)
    if objection == claim.square:
        why, corners = "no other block can meet it", corners_of(view, way)
        placed = replace(at, state=State(at.state.filled | way, at.state.empty))
        nearest = falling_short(placed, corners, at.board.clues ^ claim.square)
        text = (
            f"{why}, since none can reach {at.any_of(corners)}" if corners else "it has no corner left to meet a block"
        )
        return why, with_squares_between(at, nearest._replace(text=why if at.merged else text, barred=corners))
    if chains.twins_of(view, scene, claim, way):
        twin = at.nearest_one(way, objection)
        text = f"it repeats the shape of {at.clues(twin)} in one chain"
        return f"it repeats {at.clues(twin)} in one chain", Reason(text, 0, blocks=outlines(at, twin))
    clash = clashing(at, objection)
    blocks = tuple(block for block in clash.reason.blocks if not block & claim.square)
    text = f"it chains together {clash.reason.text}"
    return f"it chains together {clash.briefly}", clash.reason._replace(text=text, blocks=blocks)
