"""Island's techniques, easiest first. The kernel names each by its place in this list."""

from ..chart.results import Technique
from ..kernel.ladder import Ladder, technique_set
from . import kernel
from .kernel_connection import CONNECTION_RULE

TECHNIQUES = (
    Technique("zero", "easy", "The unnumbered squares beside a 0 are water."),
    Technique("count-complete", "easy", "A number that has all its squares is closed off with water."),
    Technique("only-exit", "easy", "A number that is short and has one way on takes it."),
    Technique("overflow", "easy", "A square that would take a number past its count is water."),
    Technique("exact-fit", "easy", "A number with just enough room takes all of it."),
    Technique("unreachable-pocket", "easy", "Squares cut off from all land are water."),
    Technique("bridge", "easy", "The only link between two parts of the island is land."),
    Technique("out-of-reach", "easy", "A square that no number can reach is water."),
    Technique("bottleneck", "medium", "A square without which a number has too little room is land."),
    Technique("elbow", "medium", "A number's last square is one of two, so a square beside both is water."),
    Technique(
        "stranded", "medium", "Each number must be joined to the rest, and the land between two counts for both."
    ),
    Technique("walled-in", "medium", "A square that would overflow one number is no room for any other."),
    Technique(
        "difference",
        "hard",
        "Land that joins two numbers counts for both, so a number gets only what its neighbour can spare.",
    ),
    Technique("sum", "hard", "Land that joins two numbers counts for both. Add up what each neighbour can spare."),
    Technique("either-way", "hard", "Try each of a few cases. A mark that they all lead to is right."),
    Technique("what-if", "expert", "Suppose a mark, and follow it a few steps. If a rule breaks, the mark is wrong."),
    Technique("deep-what-if", "extreme", "A supposition is refuted by a long or nested argument."),
)

LADDER = Ladder(
    techniques=TECHNIQUES,
    logic=kernel.LOGIC,
    rules={"connection": CONNECTION_RULE},
    # A pocket is out of reach too, and a bridge costs as much to look for as all the rest.
    cheap=technique_set(*range(kernel.EXACT_FIT + 1), kernel.OUT_OF_REACH),
    searching=technique_set(kernel.BOTTLENECK, kernel.ELBOW, kernel.STRANDED, kernel.DIFFERENCE),
    with_cases=0,
    own_number=technique_set(*range(kernel.EXACT_FIT + 1), kernel.BOTTLENECK, kernel.ELBOW),
    no_number=technique_set(kernel.UNREACHABLE_POCKET, kernel.BRIDGE),
    rounds=5,
)
