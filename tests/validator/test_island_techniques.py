"""Each technique in a picture. `+` is what the step fills, `-` what it empties, and `_` stays open."""

import pytest

from chartwright.validator import techniques
from support.kernel import pictured_step

PICTURES = {
    "zero": """
        _ _ _ _ 3 _
        _ _ . _ _ _
        _ . 0 8 _ _
        - 0 . _ _ 6
        _ 5 _ _ _ _
        5 _ _ 8 _ _

        The 0 at B4 can have no unnumbered land beside it, so A4 is water.
    """,
    "count-complete": """
        _ _ . # 1 6
        _ _ _ 5 . #
        _ _ _ _ 8 #
        _ _ _ _ 8 #
        _ _ _ 3 . #
        2 _ 2 - # #

        The 6 at F1 already has its six squares, so D6 is water.
    """,
    "only-exit": """
        _ _ . # # 2
        _ # # 5 . .
        5 _ . 1 0 .
        _ 2 _ + . _
        _ _ _ _ _ _
        5 _ _ _ 3 _

        The 1 at D3 has no squares yet, and its only way on is D4, so D4 is land.
    """,
    "unreachable-pocket": """
        . . - . # 2
        . 0 . _ . #
        _ 5 _ 2 # 2
        _ _ _ _ . .
        _ 11 _ _ _ _
        _ _ _ _ 6 _

        Water cuts C1 off from the island, so C1 is water.
    """,
    "out-of-reach": """
        _ _ _ _ _ _
        4 _ 7 _ _ 4
        _ _ _ _ . 0
        1 _ 2 _ _ .
        _ . # . . .
        - . 3 # # 2

        No number can reach A6 within its count, so A6 is water.
    """,
    "bridge": """
        _ _ _ 2 _ _
        _ _ _ _ _ _
        6 _ 5 _ . _
        # # _ 5 0 .
        3 . _ # . _
        1 # . # + 4

        Every route between the land at F6 and the land at E4 runs through E6, so E6 is land.
    """,
    "overflow": """
        _ _ . # 1 1
        _ _ _ . . #
        _ 7 # # - 3
        5 _ . _ 7 _
        _ . 0 5 _ _
        _ _ . _ _ _

        Land at E3 would give the 3 at F3 four squares, so E3 is water.
    """,
    "exact-fit": """
        2 + 4 _ _ _
        + . 0 . _ _
        1 _ 4 _ _ _
        _ . 0 . 5 _
        . . . 2 _ _
        . _ _ _ _ _

        The 2 at A1 has room for exactly two squares, so B1 and A2 are land.
    """,
    "large-overflow": """
        _ _ _ . _ _
        _ _ 8 - # 6
        _ _ # . # #
        . . # # 10 #
        1 # 5 . 6 #
        . . _ . 0 6

        Land at D2 would give the 8 at C2 nine squares, so D2 is water.
    """,
    "large-exact-fit": """
        5 5 7 # # 2
        # # # . . .
        . # . 3 _ _
        . # . _ . _
        + 9 # 2 _ 4
        + + . . _ _

        The 9 at B5 has room for exactly nine squares, so A5, A6 and B6 are land.
    """,
    "passage": """
        # # 5 # . _
        # 4 # 3 _ 4
        . 0 2 _ _ _
        . . + _ _ _
        . _ 1 _ _ _
        . _ _ _ _ 4

        The 1 at C5 must reach another number to join the island, and its count allows that only by way of C4,
          so C4 is land.
    """,
    "common-footprint": """
        _ _ 6 _ _ _
        _ _ _ _ _ 5
        _ 5 _ _ . _
        _ _ 3 . 0 .
        + 4 # # 2 .
        2 _ . . . .

        Both possible footprints of the 2 at A6 include A5, so A5 is land.
    """,
    "long-list": """
        . . _ _ _ _
        1 # 10 _ _ 3
        . . _ 8 _ _
        . 8 # + _ 2
        2 # . _ _ _
        2 # . _ _ _

        All 37 possible footprints of the 8 at B4 include D4, so D4 is land.
    """,
    "two-clues": """
        . . _ _ # 2
        . . . . _ 3
        1 0 . _ 4 +
        # . _ _ _ _
        3 _ _ _ 3 _
        _ _ 5 _ _ _

        Any footprint of the 3 at F2 that does not include F3 would give the 2 at F1 too many squares, so F3 is
          land.
    """,
    "what-if": """
        . . # 2 . .
        _ - . # 1 .
        _ _ # 3 . #
        _ _ 5 _ . 1
        _ _ # . # 3
        _ _ 5 # # 3

        Suppose B2 is land: one step later, no number can reach the land at B2 within its count, so B2 is water.
        - Land at B3 would give the 3 at D3 four squares, so B3 is water.
    """,
    "deep-what-if": """
        _ _ _ 6 _ _
        _ _ _ 7 # _
        _ _ 3 _ _ _
        _ 4 _ _ _ _
        _ _ _ _ # #
        _ _ 4 - 6 6

        Suppose D6 is land: two steps later, every footprint of the 6 at E6 would leave the 6 at F6 too little
          room, so D6 is water.
        - Any footprint of the 4 at C6 that does not border on D5 would cut the island in two, so D5 is water.
        - All five possible footprints of the 6 at E6 include E4, so E4 is land.
    """,
}


@pytest.mark.parametrize("technique", [technique.name for technique in techniques("island")])
def test_the_technique_is_the_easiest_step_and_says_why(technique):
    picture, words = PICTURES[technique].split("\n\n")
    step = pictured_step("island", technique, picture)
    assert " - ".join(one.text for one in (step, *step.refutation)) == " ".join(words.split())
