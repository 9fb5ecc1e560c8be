"""The arithmetic beside a sentence, checked on the board without the kernel, and the words of awkward steps."""

import re
from functools import cache
from itertools import pairwise

import pytest

from chartwright.validator import InputError, grade, next_steps, read_chart
from chartwright.validator.chart import square_name
from support.checker.board import Board, spread
from support.checker.faults import spare
from support.checker.steps import pictures, walk

ANCHOR_CHAIN_13 = "chainedb/10/10/o4g4n4h4k4u3n3g4i2u2h3h4k2g3k4i"
OPEN_SEA_162 = "island/10/10/i4h5g4g5g2g5n3i3j5h4h4p3m5h3g4g3p2k4i4g2i32g4g3i"
STRAITS_HARD_8 = "island/8/8/i6g30p6j4l2g36g6l8j4p41g2i"


@cache
def steps_of(link):
    return grade(read_chart(link), time_limit=600).steps


def named(squares):
    return " ".join(map(square_name, squares))


@pytest.fixture(scope="module")
def figures():
    """Each with the board that it shows."""
    links = ["island/6/6/g440m4j3nbh7l7", "island/6/6/k4g1l6gah8i32k0k", STRAITS_HARD_8]
    steps = [each for link in links for each in walk(Board.of(read_chart(link)), steps_of(link))]
    return [(seen, part.figure) for board, step in steps for seen, part in pictures(board, step)]


def clues_in(board, tallies):
    by_name = {square_name(clue): clue for clue in board.clues}
    return [by_name[name] for name in re.findall(r"The \d+ at (\w+)", " ".join(tallies))]


def test_each_tally_says_what_its_number_has_left(figures):
    said = [(board, tally) for board, figure in figures for tally in figure.tallies if re.match(r"The \d", tally)]
    assert len(said) > 30
    for board, tally in said:
        left = board.lacks(*clues_in(board, [tally]))
        assert (f" has {left} left" if left else " is full") in tally


def test_each_sum_adds_up_what_the_neighbours_can_spare(figures):
    sums = [(board, figure) for board, figure in figures if "of its own" in "".join(figure.tallies)]
    assert len(sums) > 5
    for board, figure in sums:
        own, *shares, total = map(int, re.findall(r"\d+", figure.tallies[-1].partition(",")[0]))
        assert (own, own + sum(shares)) == (len(figure.counted), total)
        neighbours, without = clues_in(board, figure.tallies), board.marked(empty=figure.barred)
        takers = (clue for clue in board.clues if set(figure.counted) <= spread({clue}, set(figure.counted)))
        assert shares in ([spare(without, taker, one) for one in neighbours] for taker in takers), figure.tallies


def test_each_way_that_is_too_long_is_drawn_at_the_length_that_its_tally_gives(figures):
    measured = [(board, figure) for board, figure in figures if " takes " in "".join(figure.tallies)]
    assert len(measured) > 5
    for board, figure in measured:
        for tally, way in zip([one for one in figure.tallies if " takes " in one], figure.ways, strict=True):
            [clue], length = clues_in(board, [tally]), len(set(way[1:]) - board.clues)
            assert way[0] in board.held(clue)
            assert (re.search(r" takes (\d+)", tally)[1], length > board.lacks(clue)) == (str(length), True), tally


@pytest.mark.slow
def test_a_shape_that_fails_says_so_and_shows_how_few_shapes_there_are():
    threes, fours = (steps_of(ANCHOR_CHAIN_13)[at].cases[1] for at in (36, 58))
    assert threes.text == (
        "An S fits only at H5, I5, G6 and H6, and fails there: "
        "it chains together three 3s, at F5, E6 and J8, with only two shapes to share."
    )
    assert fours.text.endswith("six 4s, at J1, B2, A3, D3, J3 and G6, with only five shapes to share.")
    assert [shape.name for shape in threes.figure.shapes] == ["line", "L"]
    assert [shape.name for shape in fours.figure.shapes] == ["line", "L", "T", "S", "square"]


@pytest.mark.slow
def test_a_square_that_would_link_two_chains_is_drawn_shaded():
    barring, finishing = steps_of(ANCHOR_CHAIN_13)[42:44]
    assert "like the 3 at A10 in the same chain" in finishing.text
    assert finishing.figure.supposed
    assert named(finishing.figure.supposed.filled) == "D7"
    assert [named(premise.assume.filled) for premise in barring.figure.premises] == ["D6 D7"]


@pytest.mark.slow
def test_the_way_to_a_neighbour_is_named_and_drawn():
    one, several = (steps_of(OPEN_SEA_162)[at] for at in (19, 45))
    assert "which can spare none after the way through A1 and B1" in one.text
    assert [named(*premise.figure.ways) for premise in one.figure.premises] == ["A2 A1 B1 C1"]
    assert several.figure.tallies[1].startswith("The 5 at H6 has 3 left, or 1 after G4 and G5")
    assert len(several.figure.premises) == 2


@pytest.mark.slow
def test_a_group_that_is_cut_off_says_from_what_and_where():
    step = steps_of(OPEN_SEA_162)[18]
    assert "the group of 11 numbers with the 2 at C2 can never join the 5 at A2" in step.text
    assert step.figure.tallies == (
        "The 2 at C2 has 2 left, but its shortest link out of the group, to A2, takes 3",
        "A link from D1 would count for the 2 at C2 too",
    )
    assert list(map(named, step.figure.ways)) == ["C2 C1 B1 A1 A2"]


def test_land_that_touches_a_number_is_not_said_to_reach_none():
    assert "the land at D1 can never join the 6 at B3" in steps_of(STRAITS_HARD_8)[27].text


def test_a_sum_is_told_a_step_at_a_time():
    figure = steps_of(STRAITS_HARD_8)[32].figure
    assert figure.tallies == (
        "The 6 at B3 has 2 left, or 1 after D2. Sharing its B1 and B2 makes 3. Out of reach: A3 and A4",
        "2 of its own + 3 shared = 5, but it needs 6",
    )
    assert (figure.barred, named(figure.shared)) == ((), "C2")


def test_a_square_out_of_reach_shows_only_the_three_nearest_misses():
    step = steps_of("island/6/6/g4h2n2j2g2l1k3g1")[0]
    assert step.text.startswith("No number can reach F3 or F4: even the 2 at E1, the 2 at C4 and the 1 at F6 fall")
    assert step.figure.tallies[0] == "The 1 at F6 has 1 left, but the way to F4 takes 2"
    assert [len(way) - 1 for way in step.figure.ways] == [2, 3, 3]


@pytest.mark.parametrize(("chart", "marks", "limit"), [("island/2/1/1g", "#_", 1), (None, [1], 1), (None, "#_", "5")])
def test_hints_refuse_arguments_of_the_wrong_kind(chart, marks, limit):
    with pytest.raises(InputError, match="must be"):
        next_steps(chart or read_chart("island/2/1/1g"), marks, time_limit=limit)


def hint_on(link, marks, technique):
    return next(
        step for step in next_steps(read_chart(link), marks.split("/"), time_limit=600) if step.technique == technique
    )


def test_not_both_blames_the_block_that_is_left_short():
    step = hint_on(
        "chainedb/10/10/i3h1i2q5i3t3k4g3n4q3n2j3n6j6g",
        "__##_.#.../#_..__.#../__###.##.#/___......#/_#_.####.#/___.....#./#.__..###./#.#.##...#/_.#.#.##.#/__##.####.",
        "not-both",
    )
    assert "the 5 at C3 cannot chain together three 3s" in step.text
    assert step.figure.fault == ((1, 4), (2, 2), (2, 3), (2, 4))
    assert step.figure.tallies == ("Without E2: room for 3", "Without F2: room for 4")
    link, *rooms = step.figure.premises
    assert (len(link.figure.shapes), [len(room.figure.counted) for room in rooms]) == (2, [3, 4])


def test_of_two_shortest_ways_the_one_that_is_named_is_drawn():
    step = hint_on(
        "island/10/10/i5h7j3l6j5040t702h112i4j4k6h8k2j3i2g7h6g5q",
        "___#######/_#__.#.##./___####.##/__._.#.#../_###_.###_/__#_..##__/___#####__/__#____#__/_#_#__#_#_/__________",
        "difference",
    )
    assert step.figure.tallies[0] == "The 3 at B2 has 3 left, or 2 after D2"
    assert named(step.figure.premises[0].figure.ways[0][1:-1]) == "D2"


def test_a_number_within_reach_that_is_too_small_to_join_says_so():
    chart = read_chart("island/10/10/i4h6m22l3j4k4h4j12j03h03j02j5h4k4j6l24m3h5i")
    [step] = [step for step in grade(chart, time_limit=600).steps if step.text.startswith("Suppose E3")]
    assert "D2 would overflow the 2 at E2. Without D2, the 4 at D1 can never join the 3 at C3" in step.text
    assert "The 3 at C3 has 1 left, but its shortest link to D1 takes 2" in step.figure.tallies


def test_a_shape_that_has_room_but_would_join_more_shading_says_so():
    step = hint_on(
        "chainedb/9/9/i4l4p3j53g5t3l4m2t3g4j",
        "___###___/_#_..____/__.##___#/#.#._._#./#.#___#.#/____..#.#/.__.##..#/.___.._../__#.###_.",
        "no-shape-left",
    )
    line, _, zigzag, _ = (case.text for case in step.cases)
    assert line.endswith("G5 and G6 would join the shading at H4 through G4, and the 4 at G6 would be too large.")
    assert zigzag == "An S that covers G5 and G6 does not fit in the room of the 4 at G6."


def test_suppositions_that_fail_in_the_same_words_are_one_step_though_a_simpler_step_is_open_further_off():
    chart = read_chart("island/10/10/i3g4k332h2l4l3l2k3h3h2i3g2g2i4n2g4g3l4i3g4j4k3g")
    [step] = [step for step in grade(chart, time_limit=600).steps if (2, 7) in step.empty]
    assert step.text.startswith("If H3 or G4 is land, I5 would overflow the 2 at H4.")
    assert step.text.endswith("So H3 and G4 are water.")
    assert [(named(view.assume.filled), view.text[:13]) for view in step.figure.views] == [
        ("H3", "If H3 is land"),
        ("G4", "If G4 is land"),
    ]


def test_a_shape_that_is_not_among_the_cases_says_what_it_would_join():
    steps = grade(read_chart("chainedb/8/8/3h6o4l7i2o4l3k3s1h"), time_limit=600).steps
    [step] = [step for step in steps if step.text == "The 3 at H6 can be only an L, so H5 is unshaded."]
    assert step.figure.tallies[-1] == "Any other way would join G7 and be too large"


def test_each_of_many_links_that_are_too_long_has_a_picture_of_its_own():
    step = steps_of("island/6/6/m2g2g4n1o4g3g13")[7]
    assert step.figure.tallies == ("Too few squares left for a link: B2, D2 and C4",)
    assert [len(premise.figure.ways) for premise in step.figure.premises] == [1, 1, 1]


def test_a_neighbour_s_patch_that_is_partly_out_of_reach_is_not_on_offer():
    steps = grade(read_chart("island/8/8/i5i5h3h4i4k3i5g4i4h4h43t434l"), time_limit=600).steps
    [step] = [step for step in steps if step.text.startswith("Without G4, the 4 at F4")]
    assert step.figure.tallies == (
        "The 4 at E5 has 2 left. Sharing its D5 and D6 would overflow the 4 at F4",
        "0 of its own + 2 shared = 2, but it needs 4",
    )


def test_not_both_says_when_only_one_way_leaves_room_enough():
    step = hint_on(
        "chainedb/9/9/s3i7h2h3p3h1o3x6j2g4k3g",
        "...___#__/..__#.__#/._#_.#.._/.._._#.#_/.#._.____/..#_____./___.#__.#/___##._.#/_#____##.",
        "not-both",
    )
    assert "or else I3. Only leaving out I3 works, and then it needs all seven squares left" in step.text
    assert [len(premise.figure.counted) == 7 for premise in step.figure.premises[1:]] == [False, True]


def test_either_way_is_taken_where_it_settles_the_nearest_square_wherever_its_cases_are():
    steps = grade(read_chart("island/6/6/m2h7g8j7s0603g"), time_limit=600).steps
    after = [other for one, other in pairwise(steps) if one.text.startswith("Without E1, the 7 at F3")]
    assert [step.text for step in after] == ["The 3 at E6 must go on through E4 or F5, and either way D1 is land."]


def said_in(step):
    parts = (*getattr(step, "refutation", ()), *getattr(step, "cases", ()), *step.figure.premises, *step.figure.views)
    return [step.text, *step.figure.tallies, *(words for part in parts for words in said_in(part))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "number", "words"),
    [
        ("island/6/6/g6n2i6r4g2k0", 5, "without C2 its shortest link, to B1, takes 3, and no fewer without D2"),
        ("island/10/10/6n2h8j2k7h2i6g7g21g4g3i4h2k5j9l71j03l63q1l2g", 5, "has 3 left, or 1 after I6 and I5"),
        ("chainedb/10/10/i3k3l2l2l4g3q5r4i3m5k3g4r6k3h1", 62, "If the 4 at A4 took B2 and B3, it would chain"),
        ("chainedb/10/10/g5l4j7h3v2h5u5j3k1h2i3n3h3j3r", 29, "F4 and E5, where it would meet the chain at D4"),
        ("chainedb/10/10/o3m4h4j4h3q3g4zi3h2h4m3i4q3h4", 23, "Beside another block: G8"),
        ("chainedb/10/10/g3z4q4g4l4g4s3h3k3l4m4k4g3n", 57, "Beside two blocks: D8"),
    ],
    ids=["way through a gap", "way by its own", "no square too many", "left out", "other way in", "between blocks"],
)
def test_a_step_says_what_its_picture_would_leave_in_doubt(link, number, words):
    assert words in " ".join(said_in(steps_of(link)[number - 1]))


def test_a_corridor_inside_a_what_if_is_one_step():
    steps = steps_of("chainedb/10/10/j4g4h3r2q3h4k4r2k4h4q3r4h2g4j")
    (what_if,) = (step for step in steps if step.text.startswith("Suppose F3 is shaded"))
    assert [named(inner.filled) for inner in what_if.refutation if inner.text.startswith("The 4 at H4")] == ["I4 I5"]
