import pytest

from chartwright.validator import InputError, check, read_chart
from support.data import VERDICTS
from support.pictures import drawn, drawn_chart, names


def broken(genre, picture):
    return [(violation.rule, names(violation.squares)) for violation in check(*drawn(genre, picture))]


def test_a_number_must_be_filled():
    (violation,) = check(drawn_chart("island", "1 _"), (".#",))
    assert (violation.rule, violation.text) == ("clue-not-filled", "The number at A1 must be land.")


@pytest.mark.parametrize("answer", [("##", "##"), ("#",), ("#x",), ()])
def test_a_board_of_another_size_is_refused(answer):
    with pytest.raises(InputError, match="an answer to this chart is 2×1"):
        check(drawn_chart("island", "1 _"), answer)


def test_a_block_needs_a_number():
    picture = """
        1 . .
        . # #
    """
    assert broken("chained-block", picture) == [("no-number", "B2 C2")]


def test_a_block_holds_only_one_number():
    picture = """
        3 # 3 .
        . . . 1
    """
    assert broken("chained-block", picture) == [("several-numbers", "A1 B1 C1")]


def test_a_blocks_area_is_its_number():
    picture = """
        3 # .
        . . 1
    """
    assert broken("chained-block", picture) == [("block-area", "A1 B1")]


def test_a_block_that_touches_only_itself_at_a_corner_is_alone():
    picture = """
        7 # #
        # . #
        # # .
    """
    assert broken("chained-block", picture) == [("lone-block", "A1 B1 C1 A2 C2 A3 B3")]


def test_a_mirrored_shape_at_the_far_end_of_a_chain_is_the_same_shape():
    picture = """
        4 # # . # # 4
        # . . 1 . . #
    """
    assert broken("chained-block", picture) == [("repeated-shape", "A1 B1 C1 E1 F1 G1 A2 G2")]


def test_equal_areas_may_share_a_chain_and_equal_shapes_may_lie_in_two():
    picture = """
        3 # # . . . . ?
        . . . 3 # . . #
        . . . # . . . #
        . . . . . . 1 .
    """
    assert broken("chained-block", picture) == []


def test_a_footprint_follows_bends():
    picture = """
        2 # .
        . # #
    """
    assert broken("island", picture) == [("footprint-size", "A1 B1 B2 C2")]


def test_another_number_stops_a_footprint_yet_links_the_island():
    picture = """
        1 # 3 # #
        . . 0 . .
    """
    assert broken("island", picture) == []


def test_a_corner_does_not_link_land():
    picture = """
        2 # .
        # . .
        . ? #
    """
    assert broken("island", picture) == [("split-island", "B3 C3")]


def test_water_may_be_enclosed_and_an_island_may_be_numbers_alone():
    assert broken("island", "7 # #\n# . #\n# # #") == broken("island", "0 0\n. .") == []


def test_every_known_answer_passes_and_fails_with_a_square_changed():
    for row in (row for row in VERDICTS if row["answers"] == "1"):
        chart = read_chart(row["link"])
        assert check(chart, tuple(row["answer"].split("/"))) == []
        assert check(chart, tuple(row["answer"].replace(".", "#", 1).split("/")))
