"""Chained Block's techniques, easiest first. The kernel names each by its place in this list."""

from ..reasoning.ladder import Ladder, technique_set
from ..results import Technique
from . import kernel, sentences

TECHNIQUES = (
    Technique("keep-apart", "easy", "A square beside two blocks is unshaded."),
    Technique("block-complete", "easy", "The squares beside a finished block are unshaded."),
    Technique("only-exit", "easy", "An unfinished block with one way on takes it."),
    Technique("out-of-reach", "easy", "A square that no block can reach is unshaded."),
    Technique("only-owner", "easy", "Shaded squares that only one number can reach are joined to it."),
    Technique("last-corner", "easy", "A finished block with one corner left to meet another block needs it shaded."),
    Technique(
        "common-squares", "easy", "What all of a block's placements agree on, if they are six at most, is settled."
    ),
    Technique("shape-taken", "easy", "A block cannot take the shape of a finished block that it touches."),
    Technique("long-list", "medium", "Common squares or a shape taken, for a block with 7 to 16 placements."),
    Technique("chain-shape", "medium", "A block cannot take a shape that is already anywhere in its chain."),
    Technique("chains-apart", "medium", "Two chains that hold the same shape must not be joined."),
    Technique("only-partner", "medium", "A block must meet another, and only some can be its partner."),
    Technique("shape-count", "hard", "A chain has room for only two blocks of area 3, and five of area 4."),
    Technique("starved-neighbour", "hard", "A placement that leaves another block none is ruled out."),
    Technique("what-if", "expert", "A supposition is refuted by a few steps up to medium."),
    Technique("deep-what-if", "extreme", "A supposition is refuted by a long or nested argument."),
)

_CHEAP = technique_set(*range(kernel.LAST_CORNER + 1))

LADDER = Ladder(
    techniques=TECHNIQUES,
    survey=kernel.survey,
    find=kernel.find,
    reason=sentences.reason,
    cheap=_CHEAP,
    # Each placement technique sees all that the easier ones do, so a level needs only its last.
    costly=(
        technique_set(kernel.SHAPE_TAKEN),
        technique_set(kernel.ONLY_PARTNER),
        technique_set(kernel.SHAPE_COUNT, kernel.STARVED_NEIGHBOUR),
    ),
    searching=technique_set(kernel.SEARCHING),
    supposing=(_CHEAP | technique_set(kernel.ONLY_PARTNER),),
    rounds=3,
)
