"""What the booklet must know of each genre."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Primer:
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
    words: dict[str, str]
    """What hints mean by each word that is not plain English."""


_COMMON_WORDS = {
    "beside": "Sharing a side. Squares that touch only at a corner are not beside each other.",
    "without": "“Without C4” imagines that the number cannot have C4, and counts what room it would still have.",
    "suppose, step": "To suppose a mark is to try it in pencil. Each step is one deduction that follows from it.",
}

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
        words={
            "shaded, unshaded": "Part of a block, or known to stay white. *Shading* is any shaded squares, even if "
            "you cannot yet tell whose they are.",
            "block": "A number's own square, and the shading joined to it by sides. “The 4 at C3” means both.",
            "complete, finished, full": "A block that has as many squares as its number. Until then it is *short*, "
            "and has some squares *left* to *take*.",
            "way": "A path of undecided squares, joined by sides. A *way on* is one by which a block can grow next.",
            "reach": "A block reaches a square if it has enough left to grow that far. If not, it *falls short*.",
            "room": "The squares that a block has, and all that it could still reach.",
            "clear": "Not beside any other block. A block can grow only into such squares, so a hint may list those "
            "that are *beside another block*.",
            "join": "To connect by a side. Two blocks may never join.",
            "meet, touch": "To be corner to corner. An *open* corner is one where another block could still come.",
            "chain": "Blocks that meet, directly or through others. A square *chains together* two blocks if shading "
            "it would put them in one chain.",
            "shape, line, L, T, S": "A 3 is a straight line or an L. A 4 is a line, an L, a T, an S or a 2×2 square.",
            "twins": "Two blocks of the same shape. No chain *repeats* a shape, so twins cannot *share* one.",
            "fit, cover, fail": "A shape fits if it can lie in the block's room and cover the squares that the block "
            "has. It fails if it would then break a rule.",
            **_COMMON_WORDS,
        },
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
        words={
            "land, water": "Land stays white, and water is shaded. All the land together is the *island*.",
            "count": "What a number says. A square *counts for* every number that has it in its footprint.",
            "left": "A number *has* the land that is in its footprint so far, and has the rest left to *take*. With "
            "none left it is *full*, and until then it is *short*.",
            "way, route": "A path across sides that avoids water. A *way on* is where a footprint can grow next.",
            "reach": "A number reaches a square if it has enough left to grow that far. If not, it *falls short*.",
            "room": "The land that a number has, and all the undecided squares that it could still reach.",
            "overflow": "To give a number more land than its count.",
            "join, link": "To connect by land. A link is land from one number to another, and counts for both.",
            "group": "Numbers that are, or could be, joined to one another.",
            "cut off, part": "To leave no link between some land and the rest of the island.",
            "own": "A number's own squares are those that it can have without joining the neighbour's land.",
            "share": "Once two footprints join they are one, and all of it is shared: it counts for both numbers.",
            "spare": "The most land that a neighbour could share with a number and still keep to its own count.",
            **_COMMON_WORDS,
        },
    ),
}
