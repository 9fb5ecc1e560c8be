"""Chained Block's page in the booklet."""

from ..booklet.primer import Primer

PRIMER = Primer(
    goal="Shade squares so that every number grows into a block, and the blocks link up in chains.",
    rules=(
        "Every numbered square is shaded.",
        "A block is a group of shaded squares joined by sides. It holds exactly one number, which is its area. "
        "So two blocks never share a side.",
        "Blocks that touch at a corner are linked in a chain. Every chain has at least two blocks.",
        "No two blocks anywhere in one chain have the same shape. A turned or mirrored copy is the same shape.",
    ),
    tip="Chains may branch and loop, and separate chains may use the same shape. "
    "Put a dot in each square that you know stays white.",
    example="chainedb/6/6/g3g4q4i1m4n",
    example_answer=".#.###/.##..#/...##./.#..##/..##../..##..",
    example_note="The three blocks of 4 share a chain, so their shapes differ.",
    filled_grey=0.2,
    empty_grey=1.0,
)
