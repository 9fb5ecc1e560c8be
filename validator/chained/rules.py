"""Chained Block's rules, one function each."""

from collections import defaultdict
from collections.abc import Iterator

from ..chart.chart import Chart
from ..chart.squares import Square, square_name, square_names
from ..chart.violations import Violation, groups, violation

Block = frozenset[Square]
Chain = list[Block]


def violations(chart: Chart, shaded: frozenset[Square]) -> Iterator[Violation]:
    chains = chains_of(shaded)
    yield from wrong_blocks(chart, chains)
    yield from lone_blocks(chains)
    yield from repeated_shapes(chains)


def chains_of(shaded: frozenset[Square]) -> list[Chain]:
    return [list(groups(linked)) for linked in groups(shaded, diagonally=True)]


def wrong_blocks(chart: Chart, chains: list[Chain]) -> Iterator[Violation]:
    """A block holds exactly one number, and its area is that number."""
    numbers = dict(chart.clues)
    for block in (block for chain in chains for block in chain):
        clues = sorted(square for square in block if square in numbers)
        if not clues:
            yield violation("no-number", f"The block at {square_name(min(block))} holds no number.", block)
        elif len(clues) > 1:
            yield violation("several-numbers", f"The numbers at {square_names(clues)} are in one block.", block)
        elif (number := numbers[clues[0]]) not in (None, len(block)):
            text = f"The {number} at {square_name(clues[0])} has a block of area {len(block)}."
            yield violation("block-area", text, block)


def lone_blocks(chains: list[Chain]) -> Iterator[Violation]:
    """Every chain has at least two blocks."""
    for block, *others in chains:
        if not others:
            text = f"The block at {square_name(min(block))} touches no other block at a corner."
            yield violation("lone-block", text, block)


def repeated_shapes(chains: list[Chain]) -> Iterator[Violation]:
    """No two blocks anywhere in one chain have the same shape."""
    for chain in chains:
        by_shape = defaultdict(list)
        for block in chain:
            by_shape[shape_of(block)].append(block)
        for alike in by_shape.values():
            if len(alike) > 1:
                text = f"The blocks at {square_names(map(min, alike))} are in one chain and have the same shape."
                yield violation("repeated-shape", text, frozenset().union(*alike))


def shape_of(block: Block) -> tuple[Square, ...]:
    """Equal for two blocks just when one is the other, moved, turned or mirrored."""
    forms = []
    squares = list(block)
    for _ in range(4):
        squares = [(column, -row) for row, column in squares]
        for image in (squares, [(row, -column) for row, column in squares]):
            top, left = min(row for row, _ in image), min(column for _, column in image)
            forms.append(tuple(sorted((row - top, column - left) for row, column in image)))
    return min(forms)
