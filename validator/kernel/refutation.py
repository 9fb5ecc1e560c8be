"""Follows a supposition to its contradiction, and trims the argument to the steps that it needs."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from .claims import FIRST_FAULT, Finding, State, after, decided, is_contradiction, only
from .reasoner import NO_TECHNIQUE, Link, Reasoner, look, nothing


class Placed(Protocol):
    """A `Link`, or a step with a refutation of its own."""

    @property
    def finding(self) -> Finding: ...

    @property
    def before(self) -> State: ...


Step = TypeVar("Step", bound=Placed)


def retake(reasoner: Reasoner, state: State, link: Placed) -> Link:
    """What is left of a step in another state: as much as its technique still shows, a contradiction, or nothing."""
    wanted, best, least = link.finding, nothing(reasoner), 8
    if is_contradiction(wanted) or wanted.filled & ~state.filled | wanted.empty & ~state.empty:
        techniques = 1 << wanted.technique if wanted.technique < FIRST_FAULT else 0
        for finding in look(
            reasoner, state, techniques, wanted.subject & reasoner.marked.board.clues, reasoner.retaken
        ):
            left = only(finding, finding.filled & wanted.filled | finding.empty & wanted.empty)
            unlike = 2 * (finding.subject != wanted.subject) + (finding.other != wanted.other)
            rank = unlike if is_contradiction(finding) else unlike + 4
            if rank < least and (decided(left) or not decided(finding)):
                best, least = left, rank
    return Link(best, state)


def follow(reasoner: Reasoner, state: State, tiers: tuple[int, int, int]) -> State:
    """Take findings into `argument` a round at a time, from the first of the `tiers` of techniques that has any.

    Returns the state in which they stall or meet a contradiction.
    """
    found = reasoner.found
    reasoner.argument.clear()
    while True:
        found.clear()
        for techniques in tiers:
            if techniques and not found:
                look(reasoner, state, techniques, reasoner.marked.none, found)
        if not found:
            return state
        for contradictions in (True, False):
            for finding in found:
                if is_contradiction(finding) == contradictions:
                    link = retake(reasoner, state, Link(finding, state))
                    if link.finding.technique != NO_TECHNIQUE:
                        reasoner.argument.append(link)
                        state = after(state, link.finding)
                        if is_contradiction(link.finding):
                            return state


def is_refutation(argument: list[Link]) -> bool:
    return len(argument) > 0 and is_contradiction(argument[len(argument) - 1].finding)


def replay(
    reasoner: Reasoner,
    again: Callable[[Reasoner, State, Step], Step],
    state: State,
    argument: list[Step],
    first: int,
    replayed: list[Step],
) -> bool:
    """Whether the steps from `first` on, each found afresh from `state`, still reach a contradiction."""
    replayed.clear()
    for place in range(first, len(argument)):
        step = again(reasoner, state, argument[place])
        if step.finding.technique != NO_TECHNIQUE:
            replayed.append(step)
            if is_contradiction(step.finding):
                return True
            state = after(state, step.finding)
    return False


def trim(
    reasoner: Reasoner, again: Callable[[Reasoner, State, Step], Step], argument: list[Step], replayed: list[Step]
) -> None:
    """Drop every step, and every square of a step, that the contradiction does not rest on."""
    end, stretch = len(argument) - 1, 1
    while end > 0:
        start = max(0, end - stretch)
        if replay(reasoner, again, argument[start].before, argument, end, replayed):
            while len(argument) > start:
                argument.pop()
            for step in replayed:
                argument.append(step)
            end, stretch = start, stretch * 2
        elif stretch > 1:
            stretch = 1
        else:
            end -= 1
