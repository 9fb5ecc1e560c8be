"""Each technique of Island in a picture, with its words and then those of its inner steps or its cases.

`+` is what the step fills, `-` what it empties, and `_` stays open.
"""

PICTURES = {
    "zero": """
        3 # # 5 # _
        0 . # . _ _
        . _ . _ 7 _
        _ 4 _ _ _ 1
        _ _ _ 5 - 0
        _ _ _ _ _ -

        The 0 at F5 can have no unnumbered land beside it, so E5 and F6 are water.
    """,
    "count-complete": """
        # # # # 9 .
        9 # # 11 . _
        # # . # # 2
        # 12 0 . - _
        12 _ . _ _ _
        _ _ _ 3 _ _

        The 11 at D2 already has its 11 squares, so E4 is water.
    """,
    "only-exit": """
        . _ + 1 . .
        _ _ 2 . _ .
        _ _ _ _ 6 #
        _ _ 3 . # 5
        _ . 0 5 # #
        . . . # 5 #

        The 1 at D1 has no squares yet, and its only way on is C1, so C1 is land.
    """,
    "overflow": """
        7 # _ _ . .
        8 _ # . 1 .
        _ 8 # . # .
        _ # # # 11 _
        _ 9 . - _ _
        . # 1 2 _ _

        Land at D5 would give the 2 at D6 six squares, so D5 is water.
    """,
    "exact-fit": """
        _ _ _ 1 _ _
        5 _ 4 . _ _
        # . # # . .
        # . 2 4 # #
        # . 0 . 5 .
        4 _ . + + +

        The 5 at E5 has room for exactly five squares, so D6, E6 and F6 are land.
    """,
    "unreachable-pocket": """
        _ _ . - . #
        1 . # . 0 2
        _ 4 # 3 . #
        _ _ 9 # 1 4
        _ _ _ . . #
        _ _ _ . # #

        Water cuts D1 off from the island, so D1 is water.
    """,
    "bridge": """
        . _ _ 2 + _
        . . _ . 4 _
        . 2 . # . _
        # # 2 1 7 _
        . . 0 . _ 7
        . . . _ _ _

        Every route between the land at E2 and the land at D1 runs through E1, so E1 is land.
    """,
    "out-of-reach": """
        _ _ - . . #
        _ . . 5 . #
        8 # # # 8 #
        _ . . # # 11
        _ 2 0 . 8 _
        _ _ . _ _ _

        No number can reach C1: the 8 at A3 falls short, so C1 is water.
    """,
    "bottleneck": """
        _ 3 # # 4 #
        3 _ 3 . # 4
        + . _ . . #
        _ _ 3 0 . #
        3 _ _ . . .
        _ _ _ _ . .

        Without A3, the 3 at A2 has room for only two squares, so A3 is land.
    """,
    "elbow": """
        _ - . # . _
        7 _ 5 1 2 _
        # 11 # 4 _ _
        # . # _ _ 2
        # 6 . _ _ .
        # # # . . .

        The 7 at A2 takes just one more square, A1 or B2, and both are beside B1, so B1 is water.
    """,
    "stranded": """
        _ 1 _ _ . 4
        . + _ _ _ #
        . 2 _ 2 _ _
        # . 2 _ _ #
        # . 0 . . #
        # # 6 # # 6

        The 1 at B1 must join the rest of the island, and every link that the counts allow runs through B2, so B2 is
        land.
    """,
    "stranded, supposed": """
        # . 2 . _ _
        # 4 # # . _
        5 0 . . _ _
        # 6 # # _ 6
        # . 4 _ _ _
        # . _ _ - 1

        If E6 is land, the 1 at F6 has all its squares, and is cut off. So E6 is water.
    """,
    "walled-in, supposed": """
        5 . . _ _ _
        # 5 0 . _ _
        # # . 3 # _
        # 5 . _ 4 _
        # . 4 # _ _
        7 # # . - _

        If E6 is land, E5 would overflow the 4 at C5. Without E5, no number can reach that land. So E6 is water.
    """,
    "difference": """
        _ _ 5 # # _
        3 _ _ . _ #
        _ 4 + 2 _ 5
        # # _ _ 1 _
        3 . . . . .
        2 # # . . .

        Without C3, the 2 at D3 reaches no squares of its own. Land through E3 or D4 also counts for the 1 at E4, which
          can spare only one, so C3 is land.
    """,
    "difference, supposed": """
        # 3 # . _ _
        . # . 0 . _
        . 2 . 5 _ _
        1 # 6 # # -
        . . 6 # . _
        _ _ _ 9 _ _

        If F4 is land, the 9 at D6 reaches only six squares of its own. Land through E3, F3, F5 or C6 also counts for
          the 6 at C5, which can spare only two. So F4 is water.
    """,
    "sum": """
        _ _ 4 # 1 .
        _ + _ . 0 .
        _ 10 # 2 . .
        # _ _ _ . .
        # 6 _ _ _ .
        # # 9 # # 3

        Without B2, the 10 at B3 reaches only one square of its own. Land through C2, A3, B4 or C4 also counts for the 2
        at D3 or the 6 at B5, which can spare only seven in all, so B2 is land.
    """,
    "sum, supposed": """
        2 4 # # . .
        # # . . _ _
        8 . # _ _ _
        # # # 8 # _
        _ _ . - . .
        _ 8 _ 2 # 1

        If D5 is land, the 8 at B6 reaches only one square of its own, and the numbers at A3 and D6 can spare only six
        in all. So D5 is water.
    """,
    "either-way": """
        _ _ _ # 6 _
        # 8 # _ _ #
        # + 8 # 4 2
        6 . # . _ 1
        _ . 1 . . _
        _ _ . . . .

        C1 is land or water, and either way B3 is land.
        - If C1 is land, the 8 at B2 cannot take D2, which would overflow the 4 at E3. That leaves room for exactly
          eight squares, so B3 is land.
        - If C1 is water, without B3, the 8 at C3 reaches only three squares of its own. Land through D2 also counts for
          the 4 at E3, which can spare only three, so B3 is land.
    """,
    "what-if": """
        # 7 _ . . .
        _ _ 8 # # 2
        # # + . 2 .
        # 9 _ 1 0 .
        9 # . _ . .
        _ # _ _ _ _

        Suppose C3 is water: one step later, the 8 at C2 has nine squares, which is too many. So C3 is land.
        - The 7 at B1 has room for exactly seven squares, so C1, A2 and B2 are land.
    """,
    "deep-what-if": """
        _ _ _ 6 _ _
        _ _ _ 7 # _
        _ _ 3 _ _ _
        _ 4 _ _ _ _
        _ _ _ _ # #
        _ _ 4 - 6 6

        Suppose D6 is land: two steps later, the 6 at F6 reaches only two squares of its own. Land through E4 or F4 also
          counts for the 6 at E6, which can spare only three. So D6 is water.
        - Suppose C5 is land: one step later, the 6 at F6 reaches only two squares of its own. Land through E4 or F4
          also counts for the 6 at E6, which can spare only three. So C5 is water.
        - Suppose D5 is land: one step later, the 6 at E6 has room for only four squares. So D5 is water.
    """,
}
