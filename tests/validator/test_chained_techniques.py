"""Each technique in a picture. `+` is what the step fills, `-` what it empties, and `_` stays open."""

import pytest

from chartwright.validator import techniques
from support.kernel import pictured_step

PICTURES = {
    "keep-apart": """
        1 . 3 _ _ .
        . # - _ . .
        _ 3 _ _ . _
        . _ _ 2 _ _
        1 . _ . _ 3
        . _ _ 5 _ _

        Shading C2 would join the blocks of the 3 at C1 and the 3 at B3, so C2 is unshaded.
    """,
    "block-complete": """
        1 . 2 _ _ _
        . _ _ _ _ _
        _ _ _ . 2 _
        _ 3 . 6 . _
        - . . # # _
        # # 3 . _ _

        The block of the 3 at C6 is complete, so A5 is unshaded.
    """,
    "only-exit": """
        5 _ _ _ + 3
        _ _ . _ _ .
        . . 1 . . #
        1 . . _ . 2
        . _ _ _ 4 .
        _ _ _ _ _ _

        The 3 at F1 has only one square, and its only way on is E1, so E1 is shaded.
    """,
    "out-of-reach": """
        - _ _ _ . _
        _ _ 3 . 1 .
        _ _ _ _ . 2
        3 _ _ _ . #
        . . 3 _ _ .
        # 2 . _ 3 _

        No block can reach A1 within its number and clear of the others, so A1 is unshaded.
    """,
    "only-owner": """
        . . . . _ _
        1 . . _ _ 3
        . # _ _ _ _
        4 + . 3 _ _
        _ _ 2 . _ _
        _ _ _ _ 5 _

        Only the 4 at A4 can reach the shading at B3, and only by way of B4, so B4 is shaded.
    """,
    "last-corner": """
        . . . _ . .
        . 1 . _ _ _
        . . 4 _ _ _
        1 . _ _ _ 3
        . + _ _ _ _
        _ 4 . 4 _ _

        The 1 at A4 must meet another block, and its last open corner is B5, so B5 is shaded.
    """,
    "common-squares": """
        # 2 . _ . 1
        . . 3 _ # .
        . . _ _ - _
        . 1 . _ _ _
        _ . 7 _ _ _
        _ _ _ _ 4 _

        Both possible placements of the 3 at C2 border on E3, so E3 is unshaded.
    """,
    "shape-taken": """
        . . . . . .
        . . . + . 1
        . _ - 3 # .
        _ _ _ . . #
        _ 3 . # . 3
        _ . # 3 . #

        Of the two possible placements of the 3 at D3, one would touch the 3 at F5 and repeat its shape, so D2
          is shaded and C3 is unshaded.
    """,
    "long-list": """
        # . _ _ _ 4 _ _
        # . 4 + _ _ _ _
        # # . _ _ _ _ 3
        . 5 . _ . 2 _ _
        1 . _ # _ _ . _
        . _ _ 5 . . . .
        _ 6 _ . 1 . . .
        _ _ _ _ . . . .

        All eight possible placements of the 4 at C2 include D2, so D2 is shaded.
    """,
    "chain-shape": """
        . . . _ . _ _ 3
        . _ _ 2 _ _ _ _
        _ _ - _ _ _ _ _
        . 3 _ _ _ _ _ _
        # . _ _ 5 . _ 3
        # # . . . 2 _ .
        # . # # . _ . #
        5 . 3 . 1 . # 3

        Any placement of the 3 at B4 that does not border on C3 would be in one chain with the 3 at C8 and
          repeat its shape, so C3 is unshaded.
    """,
    "chains-apart": """
        . _ _ _ _ _ 6 _
        _ . _ _ _ _ _ _
        _ _ _ 3 _ _ _ _
        # _ _ - . _ 3 _
        4 . # . 1 . . _
        _ _ 5 _ . . 4 #
        . . # . 3 # . #
        # 2 . 1 . # . _

        Shading D4 would chain together the 1 at E5 and the 1 at D8, which have the same shape, so D4 is
          unshaded.
    """,
    "only-partner": """
        _ _ # . 5 _ _ _
        5 . # _ _ _ _ _
        # . 5 _ _ _ _ 3
        # _ . _ 4 _ _ _
        _ . 2 _ . _ _ _
        _ . _ . 1 . . _
        . + . . . . _ _
        - 2 - . . _ _ 3

        Of the three possible placements of the 2 at B8, all but one would have no corner that a block other
          than a 2 can reach, so B7 is shaded, and A8 and C8 are unshaded.
    """,
    "shape-count": """
        # # # # _ . 1 . _
        6 . . - . _ . _ _
        . 3 # . 3 # . 4 _
        1 . # . _ . _ _ _
        . 3 . _ _ 4 _ _ _
        . # . _ . _ _ 4 _
        . # . _ 3 _ _ _ _
        _ . _ _ _ _ 4 _ _
        _ 5 # _ _ _ _ _ _

        Shading D2 would chain together the 3s at B3, E3 and B5, with only two shapes to share, so D2 is
          unshaded.
    """,
    "starved-neighbour": """
        . # 5 # # . _ 5 _
        2 . # . . 4 _ _ _
        # . . 1 . _ # - _
        . _ _ . _ - _ _ _
        3 _ _ _ _ 7 _ _ _
        _ _ _ . . . _ _ #
        _ _ . 1 . 4 # . 5
        3 _ _ . . . # _ _
        _ _ . . . 1 . _ _

        Any placement of the 4 at F2 that does not border on H3 and F4 would leave the 5 at H1 no placement, so
          H3 and F4 are unshaded.
    """,
    "what-if": """
        . _ # _ _ . . # 4 #
        . . 3 . 4 . 2 . . #
        . 1 . _ # . # . 6 .
        2 . . _ _ . . _ # _
        # . . _ . _ _ _ _ _
        . . . 2 _ _ 3 - _ _
        . . # . _ _ _ _ # 3
        # . # . # _ . . . .
        # . 3 . # . 1 . # 5
        4 # . _ # 7 . # # #

        Suppose H6 is shaded: one step later, the 3 at J7 has room for only two squares, so H6 is unshaded.
        - The 6 at I3 has only one possible placement, so J6 is unshaded.
    """,
    "deep-what-if": """
        5 # . 2 # . . _ # 4
        . # # . . . . _ _ _
        3 . # . . . . . _ _
        # # . . . . . . # #
        . . 4 . . . _ _ . 4
        1 . # . . _ _ # 4 .
        . # # . . . . _ . _
        . . . _ . _ 2 _ - #
        . _ # # . _ . . 5 #
        . _ 4 . _ # # 4 . _

        Suppose I8 is shaded: four steps later, every placement of the 4 at C10 would be in one chain with the 4
          at J5 and repeat its shape, or leave the 4 at I6 only placements that repeat a shape in a chain, so I8
          is unshaded.
        - The 2 at G8 has only one possible placement, so F8 is shaded and F9 is unshaded.
        - The 4 at H10 has only three squares, and its only way on is E10, so E10 is shaded.
        - The 2 at G8 must meet another block, and its last open corner is H7, so H7 is shaded.
        - Of the two possible placements of the 4 at J5, one would leave the 4 at I6 only placements that repeat
          a shape in a chain, so I3 is shaded, and I2 and J3 are unshaded.
    """,
}


@pytest.mark.parametrize("technique", [technique.name for technique in techniques("chained-block")])
def test_the_technique_is_the_easiest_step_and_says_why(technique):
    picture, words = PICTURES[technique].split("\n\n")
    step = pictured_step("chained-block", technique, picture)
    assert " - ".join(one.text for one in (step, *step.refutation)) == " ".join(words.split())
