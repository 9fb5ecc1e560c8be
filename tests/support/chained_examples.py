"""Each technique of Chained Block in a picture, with its words and then those of its inner steps or its cases.

`+` is what the step fills, `-` what it empties, and `_` stays open.
"""

PICTURES = {
    "keep-apart": """
        . . . # 4 #
        . . 1 . . #
        . . . _ 5 .
        . _ _ _ _ _
        . . _ _ _ #
        . _ _ 3 - 3

        Shading E6 would join the blocks of the 3 at D6 and the 3 at F6, so E6 is unshaded.
    """,
    "block-complete": """
        . . . . . _
        . . . . _ _
        - . . _ _ 3
        1 . _ _ _ .
        . # _ 3 . 2
        # 4 # _ . #

        The block of the 1 at A4 is complete, so A3 is unshaded.
    """,
    "only-exit": """
        _ . 1 . . 1
        2 _ . . # .
        _ _ _ . # 3
        _ _ # . . .
        4 . 3 . _ .
        _ _ . 3 + _

        The 3 at D6 has only one square, and its only way on is E6, so E6 is shaded.
    """,
    "out-of-reach": """
        4 . 3 # . -
        # . # . 1 _
        # # . . _ 2
        _ _ _ . . _
        3 _ _ _ . .
        _ _ 3 _ _ .

        No block has a way to F1, so F1 is unshaded.
    """,
    "only-owner": """
        _ _ . # # 6
        _ _ 3 . # #
        . _ _ _ . #
        . . _ # 3 .
        . # # . . _
        1 . + # 5 _

        Only the 5 at E6 can reach the shading at B5 and C5, and only by way of C6, so C6 is shaded.
    """,
    "overflow": """
        _ _ # # _ _ # 7 _
        5 _ - _ 5 . _ _ #
        _ _ 3 _ . 3 _ _ _
        _ _ _ _ _ _ _ 6 _
        _ 2 _ . . _ _ _ _
        _ _ . . 1 . _ _ _
        _ _ . _ . _ _ . _
        3 _ _ # 3 . . 1 .
        _ _ . _ . 2 # . .

        Shading C2 would give the 3 at C3 four squares, so C2 is unshaded.
    """,
    "exact-fit": """
        . 3 # _ . .
        1 . _ . . .
        . _ . . 1 .
        3 # . # . .
        _ . _ 3 _ _
        + 3 + _ _ .

        The 3 at B6 has room for exactly three squares clear of other blocks, so A6 and C6 are shaded.
    """,
    "bottleneck": """
        1 . 3 _ _ .
        . # _ _ . .
        3 + . _ . .
        _ _ _ 2 . 1
        _ # _ . # .
        _ 5 . 3 # .

        Without B3, the 3 at A3 has room for only two squares clear of other blocks, so B3 is shaded.
    """,
    "elbow": """
        . . . # 4 #
        . . 1 . . #
        . . . _ 5 .
        . _ _ _ - _
        . . _ _ _ #
        . _ _ 3 . 3

        The 3 at F6 takes just one more square, F4 or E5, and both are beside E4, so E4 is unshaded.
    """,
    "last-corner": """
        1 . . . _ 3
        . + . 1 . _
        _ _ _ . _ _
        . 3 _ _ _ 3
        3 . _ . . _
        # # . . 1 .

        The 1 at A1 must meet another block, and its last open corner is B2, so B2 is shaded.
    """,
    "shape-taken": """
        . 4 # # _ .
        4 . - . _ _
        # # . 3 _ _
        # . . _ _ 3
        . # 2 . _ _
        1 . . . . _

        Shading C2 would finish the 4 at B1 as a T, like the 4 at A2, touching it, so C2 is unshaded.
    """,
    "chain-shape": """
        . # # 3 . . # 3
        . . . . # 2 . #
        . . . - . . 1 .
        _ . _ # . 5 . _
        _ _ . 3 . # # _
        3 . 1 . _ _ _ _
        _ _ . _ 5 _ _ 5
        _ _ _ _ _ _ # _

        Shading D3 would finish the 3 at D5 as a line, like the 3 at D1 in the same chain, so D3 is unshaded.
    """,
    "chains-apart": """
        . # # 3 . . # 3
        . . . . # 2 . #
        . . . . . . 1 .
        _ . # # . 5 . _
        _ _ . 3 . # # _
        3 . 1 . - _ _ _
        _ _ . _ 5 _ _ 5
        _ _ _ _ _ _ # _

        Shading E6 would chain together the 3 at H1 and the 3 at D5, which have the same shape, so E6 is unshaded.
    """,
    "only-partner, supposed": """
        . . # # # . . .
        # . 4 . . . _ .
        2 . . 2 _ _ _ _
        . # . _ . _ 3 .
        5 # # . _ _ . 3
        . # . 5 # _ _ #
        4 . . _ _ . . _
        # # # . _ _ 2 -

        If H8 is shaded, the 2 at G8 is complete, with no corner left at which to meet another block. So H8 is
          unshaded.
    """,
    "keep-clear": """
        . . # # # . . .
        # . 4 . . . _ .
        2 . . 2 _ _ _ _
        . # . _ . _ 3 .
        5 # # . _ _ . 3
        . # . 5 + _ _ #
        4 . . _ _ _ . _
        # # # . _ _ 2 _

        The 5 at D6 cannot take F7, which would chain together the twins at A3 and G8. Without E6 too, it has room
          for only four squares clear of other blocks, so E6 is shaded.
    """,
    "keep-clear, supposed": """
        4 _ _ _ . . . .
        _ _ . . . 3 # #
        _ . 1 . # . . .
        _ _ . 3 # . . .
        5 # _ . . . # .
        . _ - # 3 . 2 .
        5 _ . _ . _ . 1
        _ # # _ _ 3 _ .

        If C6 is shaded, the 5 at A5 cannot take B4, which would chain together the twins at F2 and E6. That leaves
          room for only four squares. So C6 is unshaded.
    """,
    "starved-neighbour, supposed": """
        . # # 3 . . # 3
        . . . . # 2 . #
        . . . . . . 1 .
        _ . # # . 5 . _
        _ _ . 3 . # # _
        3 . 1 . . _ - _
        _ _ . _ 5 - _ 5
        _ _ _ _ _ _ # _

        If G6 or F7 is shaded, the 5 at H7 has room for only four squares clear of other blocks. So G6 and F7 are
          unshaded.
    """,
    "shapes-left": """
        . . . _ _ # 4 _
        . 1 . . _ . _ _
        # . . . - 3 . #
        3 . # # . + - #
        # . 3 . - + . 4
        . _ . 1 . - # .
        3 _ _ . 2 . 5 _
        _ _ . . # . _ _

        The 3 at F3 can be only a line or an L, and an L fails, so F4 and F5 are shaded, and E3, G4, E5 and F6 are
        unshaded.
        - A line fits only at F3, F4 and F5.
        - An L fits in two ways: at E2, E3 and F3, which fails, as it repeats the 3 at C5 in one chain; or at E3, F3 and
          F4, which fails, as it repeats the 3 at C5 in one chain.
    """,
    "shape-count": """
        . # # 3 . # 3 . #
        . . . . 5 . # . #
        . . . # # # . . 3
        . + 2 . # . . 3 .
        _ . _ _ . 1 . # #
        _ 3 _ _ 5 . . . .
        _ . _ _ _ _ _ _ .
        4 _ _ _ _ _ _ _ .
        _ _ _ 6 _ _ _ _ _

        The 2 at C4 cannot take C5, which would chain together three 3s, at D1, G1 and B6. That leaves room for
          exactly two squares, so B4 is shaded.
    """,
    "shape-count, supposed": """
        _ _ 7 _ _ _ # # #
        _ _ _ _ _ _ _ . 6
        _ _ . _ _ _ . # .
        2 . 1 . _ 3 . # #
        _ _ . . _ - . . 4
        _ _ # . # . . # .
        4 . _ _ 3 . . # 3
        _ _ 3 . . . # . .
        _ _ . # 2 . # 4 #

        If F5 is shaded, the 3 at E7 cannot take D7, which would chain together three 3s, at F4, E7 and C8. That
          leaves room for only two squares. So F5 is unshaded.
    """,
    "not-both": """
        . # # 4 . # 3 . .
        . _ . _ . # . 3 .
        _ _ 3 _ _ . . # .
        . . _ _ _ _ . # .
        . # . 6 _ + _ . .
        . # # . _ _ _ . .
        1 . 4 . 4 _ . 1 .
        . _ . _ . _ _ . _
        6 # # # _ _ _ 3 _

        The 6 at D5 cannot chain together three 3s, at G1, H2 and C3, so it leaves out E3 and G5, or else D4. Either
          way, without F5, it has at most five squares, so F5 is shaded.
    """,
    "not-both, supposed": """
        # # . _ # . 7 # _
        # . # . 4 # . _ _
        4 . # . _ . _ # _
        . . 3 . _ 2 _ _ -
        3 # . . _ . . _ 5
        # . . _ _ 3 . # _
        . 2 _ . _ _ _ # .
        . _ . . . _ _ . #
        . . . . _ _ 3 . 2

        If I4 is shaded, the 7 at G1 cannot chain together the twins at F4 and I9, so it leaves out H2 and I2, or
          else G3. Either way it has at most six squares. So I4 is unshaded.
    """,
    "no-shape-left, supposed": """
        _ _ 7 _ _ _ # # #
        _ _ _ _ _ _ _ . 6
        _ _ . _ _ _ . # .
        2 . 1 . _ 3 . # #
        _ _ . . _ . . . 4
        _ _ # . # . . # .
        4 . _ - 3 . . # 3
        _ _ 3 . . . # . .
        _ _ . # 2 . # 4 #

        If D7 is shaded, the 3 at C8 has no shape left: its chain has an L, and no other fits. So D7 is unshaded.
        - A line that covers C8 does not fit in the room of the 3 at C8.
    """,
    "no-shape-left, supposed, part built": """
        # # 3 . # . . . 2 #
        . . . # # . . # . .
        # . 5 # . 1 . # . .
        4 # . . 2 . . 3 . .
        # . 4 . # . . . 1 .
        . # # . . 7 # . . _
        . # . 3 # . # _ _ 4
        . . 4 . # . _ _ _ _
        _ _ # - . _ _ _ _ _
        . _ _ _ _ 4 _ _ _ _

        If D9 is shaded, the 4 at C8 has no shape left: its chain has a T and an S, and no other fits. So D9 is
          unshaded.
        - A line that covers C8, C9 and D9 does not fit in the room of the 4 at C8.
        - An L that covers C8, C9 and D9 does not fit in the room of the 4 at C8.
        - A square that covers C8, C9 and D9 does not fit in the room of the 4 at C8.
    """,
    "either-way": """
        # # . _ # . 7 # _
        # . # . 4 # . _ _
        4 . # . _ . - # _
        . . 3 . _ 2 _ _ .
        3 # . . _ . . _ 5
        # . . _ _ 3 . # _
        . 2 _ . _ _ _ # .
        . _ . . . _ _ . #
        . . . . _ _ 3 . 2

        The 4 at E2 must go on through D1 or E3, and either way G3 is unshaded.
        - If D1 is shaded, shading G3 would chain together the 2 at F4 and the 2 at B7, which have the same shape,
          so G3 is unshaded.
        - If E3 is shaded, the 2 at F4 takes just one more square, G4, and it is beside G3, so G3 is unshaded.
    """,
    "what-if": """
        # # 6 # _ _ 4 _ _ 6
        _ . . _ . _ _ _ + _
        . # 2 . # _ _ _ _ _
        1 . . 5 # . . _ _ _
        . 3 _ _ _ . # . _ 4
        . # . . . . 2 . _ .
        _ _ . # # 3 . # . 1
        # . . . . . . # 3 .
        3 _ . _ _ # 4 . . #
        _ . . . _ _ . # # 4

        Suppose I2 is unshaded: one step later, the 4 at J5 has room for only three squares clear of other blocks.
          So I2 is shaded.
        - Without I3, the 6 at J1 has room for only four squares clear of other blocks, and the way to I3 is through
          J2 and J3, so J2, I3 and J3 are shaded.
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

        Suppose I8 is shaded: six steps later, the 4 at I6 has room for only three squares clear of other blocks. So
          I8 is unshaded.
        - The 2 at G8 has only one square, and its only way on clear of other blocks is F8, so F8 is shaded.
        - The 4 at H10 has only three squares, and its only way on clear of other blocks is E10, so E10 is shaded.
        - The 2 at G8 must meet another block, and its last open corner is H7, so H7 is shaded.
        - Suppose I3 is shaded: one step later, the 4 at I6 has no shape left: its chain has a line, a T and an S,
          and no other fits. So I3 is unshaded.
        - The 4 at J5 has only three squares, and its only way on is J3, so J3 is shaded.
        - Shading H5 or G6 would finish the 4 at I6 as a T, like the 4 at J5, touching it, so they are unshaded.
    """,
}
