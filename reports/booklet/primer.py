"""What the booklet must know of each genre."""

from typing import NamedTuple


class Primer(NamedTuple):
    goal: str
    rules: tuple[str, ...]
    tip: str
    example: str
    """A small chart's link."""
    example_answer: str
    """Rows joined by `/`."""
    example_note: str
    filled_grey: float
    """The ink of shaded or land squares, clues included: 0 is black and 1 is bare paper."""
    empty_grey: float
    cover_inks: tuple[str, ...]
    """The background, its grid, and then the filled squares."""


PRIMERS = {
    "chained-block": Primer(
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
        example_note="An example and its answer. The three blocks of 4 share a chain, so their shapes differ.",
        filled_grey=0.2,
        empty_grey=1.0,
        cover_inks=("#23222e", "#343344", "#f2b33d", "#ef7b5a", "#6cc3b5", "#f4ead5"),
    ),
    "island": Primer(
        goal="Decide whether each square is land or water. Shade the water, and leave the land white.",
        rules=(
            "Every numbered square is land.",
            "A number counts its footprint: the unnumbered land that it reaches by steps across sides, around "
            "any bends. Its own square is not counted.",
            "Water stops a footprint, and so does another numbered square. Two numbers may count the same land.",
            "All the land, numbered squares included, forms one island, joined by sides. Corners do not join.",
        ),
        tip="Water has no rule of its own. Put a dot in each square that you know is land, and start with any 0: "
        "the unnumbered squares beside it are water.",
        example="island/6/6/p12h3m04g6g3k3h",
        example_answer=".....#/...###/..#..#/.##.##/####.#/##.###",
        example_note="An example and its answer, with water in grey. The 0 has no unnumbered land beside it, but "
        "the 4 keeps it on the island.",
        filled_grey=1.0,
        empty_grey=0.62,
        cover_inks=("#0f3f5c", "#1c5273", "#f1d9a0"),
    ),
}
