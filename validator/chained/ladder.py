"""Chained Block's techniques, easiest first. The kernel names each by its place in this list."""

from ..chart.results import Technique
from ..kernel.ladder import Ladder, technique_set
from . import kernel
from .kernel_chains import SHAPE_RULE
from .kernel_corners import CORNER_RULE

TECHNIQUES = (
    Technique("keep-apart", "easy", "A square beside two blocks is unshaded."),
    Technique("block-complete", "easy", "The squares beside a finished block are unshaded."),
    Technique("only-exit", "easy", "An unfinished block with one way on takes it."),
    Technique("out-of-reach", "easy", "A square that no block can reach is unshaded."),
    Technique("only-owner", "easy", "Shaded squares that only one number can reach are joined to it."),
    Technique("overflow", "easy", "A square that would take a block past its number is unshaded."),
    Technique("exact-fit", "easy", "A block with just enough room takes all of it."),
    Technique("bottleneck", "easy", "A square without which a block has too little room is shaded."),
    Technique("elbow", "easy", "A block's last square is one of two, so a square beside both is unshaded."),
    Technique("last-corner", "easy", "A finished block with one corner left to meet another block needs it shaded."),
    Technique("shape-taken", "easy", "A block cannot take the shape of a block that it touches."),
    Technique("chain-shape", "medium", "A block cannot take a shape that is already anywhere in its chain."),
    Technique("chains-apart", "medium", "Two chains that hold the same shape must not be joined."),
    Technique("only-partner", "medium", "Every block meets another at a corner, and only some can be its partner."),
    Technique("keep-clear", "medium", "A block has no room where it would link two blocks of one shape."),
    Technique(
        "starved-neighbour", "medium", "A mark that leaves a block too little room, or shading no number, is wrong."
    ),
    Technique("shapes-left", "medium", "A 3 has two shapes and a 4 has five, less those that its chain already has."),
    Technique("shape-count", "hard", "A 3 has two shapes and a 4 has five, so a chain holds only two 3s and five 4s."),
    Technique("not-both", "hard", "A block can touch only one of two chains that must stay apart."),
    Technique("no-shape-left", "hard", "A mark that leaves a 3 or a 4 no shape that it may take is wrong."),
    Technique("either-way", "hard", "Try each of a few cases. A mark that they all lead to is right."),
    Technique("what-if", "expert", "Suppose a mark, and follow it a few steps. If a rule breaks, the mark is wrong."),
    Technique("deep-what-if", "extreme", "A supposition is refuted by a long or nested argument."),
)

LADDER = Ladder(
    techniques=TECHNIQUES,
    logic=kernel.LOGIC,
    rules={"shape": SHAPE_RULE, "corner": CORNER_RULE},
    cheap=technique_set(*range(kernel.LAST_CORNER + 1)),
    searching=technique_set(*range(kernel.CHAIN_SHAPE, kernel.SHAPES_LEFT + 1), kernel.SHAPE_COUNT),
    with_cases=technique_set(kernel.SHAPES_LEFT, kernel.NO_SHAPE_LEFT),
    own_number=technique_set(kernel.BLOCK_COMPLETE, kernel.ONLY_EXIT, *range(kernel.OVERFLOW, kernel.ELBOW + 1)),
    no_number=technique_set(kernel.KEEP_APART),
    rounds=4,
)
