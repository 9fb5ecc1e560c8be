"""The arithmetic beside a sentence, checked on the board without the kernel, and the words of awkward steps."""

import re
from itertools import pairwise

import pytest

from chartwright.validator import grade, next_steps, read_chart
from support.reader.board import Board, next_to, spread
from support.reader.grammar import SQUARE, squares_in
from support.reader.steps import walk

LINKS = ["island/6/6/g440m4j3nbh7l7", "island/6/6/k4g1l6gah8i32k0k"]
NEIGHBOUR = re.compile(
    rf"(\d+) at ({SQUARE}) (?:is full|lacks (\d+))(?:, too few to reach (.*))?"
    r"(, all spent on the way)?(?:, less (.*?) on the way)?(?:, plus its land at (.*?))?(?: = (\d+))?"
)
TOTAL = re.compile(rf"(\d+) at ({SQUARE}) gets ([\d +]+) = (\d+), (too few|so it needs them all)")


@pytest.fixture(scope="module")
def tallied():
    """Each figure that has tallies, with the board that it shows."""
    found = []
    for chart in map(read_chart, LINKS):
        for before, step in walk(Board.of(chart), grade(chart, time_limit=600).steps):
            board, start = before, step.assume or step.figure.supposed
            for marks in (start, *step.refutation) if start else ():
                board = board.marked(marks.filled, marks.empty)
            found.append((board, step.figure))
            found += [(board.marked(case.assume.filled, case.assume.empty), case.figure) for case in step.cases]
    return [(board, figure) for board, figure in found if figure.tallies]


def spared(board, tally, taker):
    number, name, lacks, missed, spent, less, its, most = NEIGHBOUR.fullmatch(tally).groups("")
    [clue], way, its, lacks = squares_in(name), set(squares_in(less)), set(squares_in(its)), int(lacks or 0)
    length = int(less) if less.isdigit() else 1 if " or " in less else len(way)
    assert not board.room(clue) & next_to(set(squares_in(missed))) - board.clues, tally
    assert (board.number(clue), board.lacks(clue)) == (int(number), lacks), tally
    assert its <= board.held(clue), tally
    if way:
        start = {taker} | board.held(taker) & board.held(clue)
        assert way <= spread(start, way) - board.held(clue), tally
        assert next_to(way) & board.exits(clue), tally
        assert not next_to(spread(start, board.room(taker) - way, length)) & board.exits(clue), "there is another way"
    assert int(most or lacks) == (0 if spent else lacks - length + len(its)), tally
    return int(most or lacks)


def test_each_tally_is_true_of_its_board_and_adds_up(tallied):
    for board, figure in tallied:
        total = TOTAL.fullmatch(figure.tallies[-1])
        taker = total and squares_in(total[2])[0]
        shares = [spared(board, tally, taker) for tally in figure.tallies[: -1 if total else None]]
        if total:
            terms, number = [len(figure.counted), *shares], board.number(taker)
            verdict = "too few" if sum(terms) < number else "so it needs them all"
            assert sum(terms) <= number
            assert total.groups() == (str(number), total[2], " + ".join(map(str, terms)), str(sum(terms)), verdict)
    said = " ".join(tally for _, figure in tallied for tally in figure.tallies)
    assert [kind for kind in ("is full", "all spent", "less", "plus", "too few", "needs") if kind not in said] == []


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
    assert step.figure.tallies == ("Without E2: room for 3", "Without F2: room for 4", "A 3 has only two shapes")


def test_a_way_that_has_a_rival_is_not_named_as_the_only_one():
    step = hint_on(
        "island/10/10/i5h7j3l6j5040t702h112i4j4k6h8k2j3i2g7h6g5q",
        "___#######/_#__.#.##./___####.##/__._.#.#../_###_.###_/__#_..##__/___#####__/__#____#__/_#_#__#_#_/__________",
        "difference",
    )
    assert step.figure.tallies[0] == "3 at B2 lacks 3, less D2 or C3 on the way = 2"


def test_a_number_within_reach_that_is_too_small_to_join_says_so():
    chart = read_chart("island/10/10/i4h6m22l3j4k4h4j12j03h03j02j5h4k4j6l24m3h5i")
    [step] = [step for step in grade(chart, time_limit=600).steps if step.text.startswith("Suppose E3")]
    assert "D2 would overflow the 2 at E2. Without D2, the 4 at D1 can reach no other number" in step.text
    assert step.figure.tallies == ("4 at D1 lacks 3", "2 at E2 is full", "3 at C3 lacks 1, too few to reach D1")


def test_a_shape_that_has_room_but_would_join_more_shading_says_so():
    step = hint_on(
        "chainedb/9/9/i4l4p3j53g5t3l4m2t3g4j",
        "___###___/_#_..____/__.##___#/#.#._._#./#.#___#.#/____..#.#/.__.##..#/.___.._../__#.###_.",
        "no-shape-left",
    )
    line, _, zigzag, _ = (case.text for case in step.cases)
    assert line == "A line that covers G5 and G6 would join the shading at H4, and the 4 at G6 would be too large."
    assert zigzag == "An S that covers G5 and G6 does not fit in the room of the 4 at G6."


def test_suppositions_that_fail_in_the_same_words_are_one_step_though_a_simpler_step_is_open_further_off():
    chart = read_chart("island/10/10/i3g4k332h2l4l3l2k3h3h2i3g2g2i4n2g4g3l4i3g4j4k3g")
    [step] = [step for step in grade(chart, time_limit=600).steps if (2, 7) in step.empty]
    assert step.text.startswith("If H3 or G4 is land, I5 would overflow the 2 at H4.")
    assert step.text.endswith("So H3 and G4 are water.")


def test_a_shape_that_is_not_among_the_cases_says_what_it_would_join():
    steps = grade(read_chart("chainedb/8/8/3h6o4l7i2o4l3k3s1h"), time_limit=600).steps
    [step] = [step for step in steps if step.text == "The 3 at H6 can be only an L, so H5 is unshaded."]
    assert step.figure.tallies == ("A line would join G7 and be too large",)


def test_the_tallies_of_many_numbers_are_grouped():
    steps = grade(read_chart("island/6/6/k6m4j2h2n022h6"), time_limit=600).steps
    [step] = [step for step in steps if step.text.startswith("If C5 is land")]
    assert step.figure.tallies == ("Full: B6 and C6", "Too few squares left to reach across: B3, A4 and D4")


def test_a_neighbour_s_patch_that_is_partly_out_of_reach_is_not_on_offer():
    steps = grade(read_chart("island/8/8/i5i5h3h4i4k3i5g4i4h4h43t434l"), time_limit=600).steps
    [step] = [step for step in steps if step.text.startswith("Without G4, the 4 at F4")]
    assert step.figure.tallies == ("4 at E5 lacks 2", "4 at F4 gets 0 + 2 = 2, too few")


def test_not_both_says_when_only_one_way_leaves_room_enough():
    step = hint_on(
        "chainedb/9/9/s3i7h2h3p3h1o3x6j2g4k3g",
        "...___#__/..__#.__#/._#_.#.._/.._._#.#_/.#._.____/..#_____./___.#__.#/___##._.#/_#____##.",
        "not-both",
    )
    assert "or else I3. Only leaving out I3 works, and then it needs all seven squares left" in step.text
    assert step.figure.barred == ((2, 8),)


def test_either_way_is_taken_where_it_settles_the_nearest_square_wherever_its_cases_are():
    steps = grade(read_chart("island/6/6/m2h7g8j7s0603g"), time_limit=600).steps
    after = [other for one, other in pairwise(steps) if one.text.startswith("Without E1, the 7 at F3")]
    assert [step.text for step in after] == ["The 3 at E6 must go on through E4 or F5, and either way D1 is land."]
