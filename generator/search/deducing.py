"""Rough deduction on a draft, with no thought of the path.

Trying marks costs most of all. A draft is much like the one before it, so marks are tried where they paid then, and
where the two solves differ.
"""

from typing import NamedTuple

from chartwright.validator.kernel import (
    EASY,
    EXPERT,
    HARD,
    MEDIUM,
    NEVER,
    SUPPOSING,
    Mask,
    Reasoner,
    State,
    after,
    grow,
    look,
    settled,
    undecided,
)

NEARBY = 2
"""A mark seldom makes a trial pay that is further off."""


class Trying(NamedTuple):
    """Where marks are worth trying."""

    known: Mask
    """What an earlier solve decided, where no trial added more."""
    keys: Mask
    """The squares whose trials paid in it."""
    changed: Mask
    most_open: tuple[int, int]
    """With more squares open than these, no new mark is supposed, and no new cases are tried."""
    rounds: int
    """Of a what-if."""


class Reached(NamedTuple):
    state: State
    keys: Mask


def known_in(state: State) -> Mask:
    return state.filled | state.empty


def _near(reasoner: Reasoner, area: Mask) -> Mask:
    return grow(area, reasoner.marked.board.squares, NEARBY, reasoner.marked.board.stride)


def _refuted(reasoner: Reasoner, trying: Trying, state: State, level: int, square: Mask) -> tuple[bool, Mask]:
    """Whether the square's wrong mark shows a fault at this level, and else the squares that need no trying."""
    answer = reasoner.marked.known.filled
    if level < EXPERT:
        return len(look(reasoner, state, reasoner.tiers.up_to[level] | SUPPOSING, square, reasoner.found)) > 0, square
    wrong = State(state.filled | square & ~answer, state.empty | square & answer)
    filled, empty, rounds = reasoner.kernel.settle(
        reasoner.marked, wrong, reasoner.tiers.up_to[MEDIUM], 0, trying.rounds
    )
    # What follows from a supposition that stands will seldom fall when it is supposed itself.
    return rounds != NEVER, filled & ~answer | empty & answer


def _tried(reasoner: Reasoner, trying: Trying, state: State, level: int, failed: Mask) -> tuple[Reached, Mask]:
    """`state` with the first thing that trying marks adds, and the squares that have now `failed`."""
    open_, answer = undecided(reasoner, state), reasoner.marked.known.filled
    worth = open_ & (trying.keys | trying.changed | _near(reasoner, known_in(state) ^ trying.known))
    for area, is_known in ((worth & trying.keys, True), (worth, False)):
        may_suppose = is_known or level == EXPERT or open_.bit_count() <= trying.most_open[0]
        while may_suppose and area & ~failed:
            square = area & ~failed & -(area & ~failed)
            is_refuted, cleared = _refuted(reasoner, trying, state, level, square)
            if is_refuted:
                marked = State(state.filled | square & answer, state.empty | square & ~answer)
                return Reached(marked, square), failed
            failed |= cleared
        if area and level == HARD and (is_known or open_.bit_count() <= trying.most_open[1]):
            for finding in look(reasoner, state, 1 << reasoner.marked.logic.either_way, area, reasoner.found):
                return Reached(after(state, finding), finding.other), failed
    return Reached(state, open_ & 0), failed


def solved(reasoner: Reasoner, trying: Trying, start: Reached, level: int, least_open: int) -> Reached:
    """Where all up to a level comes to a stand, or anywhere on the way once so few squares are open."""
    state, keys = start
    stall, failed = state, keys & 0
    while True:
        before, stall = stall, settled(reasoner, state, reasoner.tiers.up_to[min(level, HARD)])
        if level == EASY or undecided(reasoner, stall).bit_count() <= least_open:
            return Reached(stall, keys)
        failed &= ~_near(reasoner, known_in(stall) ^ known_in(before))
        (state, key), failed = _tried(reasoner, trying, stall, level, failed)
        if not key:
            return Reached(stall, keys)
        keys |= key


def one_step(reasoner: Reasoner, trying: Trying, stall: Reached, level: int) -> Reached:
    """From where the level below stalls."""
    state, keys = stall
    if level < EXPERT and look(reasoner, state, reasoner.tiers.at_level[level], keys & 0, reasoner.found):
        return Reached(after(state, reasoner.found[0]), keys)
    (state, key), _ = _tried(reasoner, trying, state, level, keys & 0)
    return Reached(state, keys | key)
