"""Connected regions of the board, as constraints. A square is its index in reading order."""

from collections.abc import Callable, Mapping
from functools import cache

from .formula import FALSE, TRUE, Formula, Literal

Neighbours = tuple[tuple[int, ...], ...]
Spans = dict[int, tuple[int, int]]
"""The least and greatest distance from its root at which each square can lie in a region."""

MAX_LAYERS = 24
"""A region that can stretch further than this gets one integer a square in place of Boolean layers."""


@cache
def neighbours(width: int, height: int, *, diagonal: bool = False) -> Neighbours:
    """For each square, those across its sides, or else those across its corners."""
    moves = ((-1, -1), (-1, 1), (1, -1), (1, 1)) if diagonal else ((-1, 0), (0, -1), (0, 1), (1, 0))
    return tuple(
        tuple((y + dy) * width + x + dx for dy, dx in moves if 0 <= y + dy < height and 0 <= x + dx < width)
        for y in range(height)
        for x in range(width)
    )


def spans_from(root: int, beside: Neighbours, size: int, largest: Callable[[int], int]) -> Spans:
    """For a region of `size` squares around `root`, in which a part that holds a square is at most its `largest`."""
    spans: Spans = {}
    frontier, distance = {root: size}, 0
    while frontier:
        distance += 1
        improved: dict[int, int] = {}
        for square, room in frontier.items():
            for other in beside[square] if room >= distance else ():
                room_there = min(room, largest(other))
                nearest, most = spans.get(other, (distance, 0))
                if room_there >= distance and room_there > most:
                    spans[other] = nearest, room_there
                    improved[other] = room_there
        frontier = improved
    return spans


def join_to_root(formula: Formula, beside: Neighbours, root: int, member: Mapping[int, Literal], spans: Spans) -> None:
    if all(furthest <= MAX_LAYERS for _, furthest in spans.values()):
        _join_by_layers(formula, beside, member, spans)
    else:
        join_by_depth(formula, beside, root, member)


def join_by_depth(formula: Formula, beside: Neighbours, root: int, member: Mapping[int, Literal]) -> None:
    """Every member is joined to `root` through members: each has a neighbour of lesser depth."""
    others = [square for square in member if square != root]
    depth = dict(zip(others, formula.integers(len(others), len(others)), strict=True))
    for square in depth:
        if root in beside[square]:
            continue
        parents = []
        for other in beside[square]:
            if other in depth:
                parents.append(formula.variable())
                formula.any_of((~parents[-1], member[other]))
                formula.less_if(parents[-1], depth[other], depth[square])
        formula.any_of((~member[square], *parents))


def _join_by_layers(formula: Formula, beside: Neighbours, member: Mapping[int, Literal], spans: Spans) -> None:
    """Every member is joined to the root, by a walk through members whose length lies within its span.

    A span starts at the square's least distance from the root. All walks between two squares of a grid have the same
    parity, so only every second length needs a variable.
    """
    within: dict[int, list[Literal]] = {}
    for square, (nearest, furthest) in spans.items():
        # A square beside the root needs no longer walk, and the last layer is membership itself.
        layers = [formula.variable() for _ in range(0 if nearest == 1 else (furthest - nearest) // 2)]
        within[square] = [*layers, member[square]]
    for square, layers in within.items():
        nearest = spans[square][0]
        if nearest == 1:
            continue
        around = [(within[other], spans[other][0]) for other in beside[square] if other in within]
        for index, layer in enumerate(layers):
            before = nearest + 2 * index - 1
            steps = [theirs[min((before - start) // 2, len(theirs) - 1)] for theirs, start in around if start <= before]
            formula.any_of((~layer, *steps))
            if index:
                formula.any_of((~layers[index - 1], layer))


def join_graph(formula: Formula, edges: Mapping[int, Mapping[int, Literal]]) -> None:
    """The true edges connect all the nodes. `edges` holds each edge under both its ends.

    Nodes are removed one by one. Each must have an edge to a node that is left, and passes its edges on to them.
    """
    left = {node: dict(around) for node, around in edges.items()}
    while len(left) > 1:
        node = min(left, key=lambda node: len(left[node]))
        around = list(left.pop(node).items())
        formula.any_of([edge for _, edge in around])
        for index, (one, to_one) in enumerate(around):
            del left[one][node]
            for other, to_other in around[:index]:
                direct = left[one].get(other, FALSE)
                if direct != TRUE:
                    joined = left[one][other] = left[other][one] = formula.variable()
                    formula.any_of((~joined, direct, to_one))
                    formula.any_of((~joined, direct, to_other))
