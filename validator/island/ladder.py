"""Island's techniques, easiest first. The kernel names each by its place in this list."""

from ..reasoning.ladder import Ladder, technique_set
from ..results import Technique
from . import kernel, sentences

TECHNIQUES = (
    Technique("zero", "easy", "The unnumbered squares beside a 0 are water."),
    Technique("count-complete", "easy", "A footprint that has reached its number is closed off with water."),
    Technique("only-exit", "easy", "A footprint that is short and has one way on takes it."),
    Technique("unreachable-pocket", "easy", "Squares cut off from all land are water."),
    Technique("out-of-reach", "easy", "A square that no number can reach is water."),
    Technique("bridge", "easy", "The only link between two parts of the island is land."),
    Technique("overflow", "easy", "A square that would take a number under 8 past its count is water."),
    Technique("exact-fit", "easy", "A number under 8 with just enough room takes all of it."),
    Technique("large-overflow", "medium", "Overflow, for a number of 8 or more."),
    Technique("large-exact-fit", "medium", "Exact fit, for a number of 8 or more."),
    Technique("passage", "medium", "Land that its counts let reach another number by one way only takes that way."),
    Technique("common-footprint", "medium", "What a number's few footprints agree on, unless they cut the island."),
    Technique("long-list", "hard", "What all of a number's footprints agree on, when there are 25 to 200."),
    Technique("two-clues", "hard", "A footprint that would overflow or starve another number is ruled out."),
    Technique("what-if", "expert", "A supposition is refuted by a few steps up to medium."),
    Technique("deep-what-if", "extreme", "A supposition is refuted by a long or nested argument."),
)

_UP_TO_PASSAGE = technique_set(*range(kernel.PASSAGE + 1))
_EASY = technique_set(kernel.BRIDGE)
_MEDIUM = _EASY | technique_set(*range(kernel.LARGE_OVERFLOW, kernel.COMMON_FOOTPRINT + 1))
# Two clues finds all that a long list does.
_UP_TO_HARD = _MEDIUM | technique_set(kernel.TWO_CLUES)

LADDER = Ladder(
    techniques=TECHNIQUES,
    survey=kernel.survey,
    find=kernel.find,
    reason=sentences.reason,
    # A pocket is out of reach too, and a bridge costs as much to look for as all the rest.
    cheap=technique_set(*range(kernel.EXACT_FIT + 1)) & ~technique_set(kernel.UNREACHABLE_POCKET, kernel.BRIDGE),
    costly=(_EASY, _MEDIUM, _UP_TO_HARD),
    searching=_UP_TO_HARD,
    # Listing footprints inside a supposition is much to hold in the head, so it is the second resort.
    supposing=(_UP_TO_PASSAGE, _UP_TO_PASSAGE | technique_set(kernel.COMMON_FOOTPRINT)),
    rounds=6,
)
