from dataclasses import replace

import pytest

from chartwright.generator.quality import measured, missed_floors
from chartwright.packs.recipe import Floors
from chartwright.validator import grade, read_chart
from support.pictures import drawn

ISLAND = """
    # # 4 # 5 #
    4 2 5 # . #
    # 5 # . . #
    # . # 3 . .
    . . # . . .
    . . . . . .
"""
CHAINED = """
    # 5 . . 5 #
    # . 3 # . #
    # # . # . #
    . . # . . #
    4 # # . . .
    . . . . . .
"""


def test_the_measures_of_an_island():
    assert measured(*drawn("island", ISLAND)) == pytest.approx(
        {
            **dict.fromkeys(("min_filled", "max_filled"), 19 / 36),
            **dict.fromkeys(("min_clues", "max_clues"), 7 / 36),
            "max_number": 5,
            "max_small_clues": 0,
            "dead_area": 3,
            "max_touching_clues": 5 / 7,
            "max_clumped_clues": 5 / 7,
            "touch_borders": 3 / 4,
            "zero_start": 0,
        }
    )


def test_the_measures_of_chained_blocks():
    measures = measured(*drawn("chained-block", CHAINED))
    assert (measures["min_mean_block"], measures["min_chain"], measures["dead_area"]) == (17 / 4, 4, 3)


@pytest.mark.parametrize(
    ("floor", "text"),
    [
        ({"min_filled": 0.6}, "53% of the squares are filled, under 60%."),
        ({"max_filled": 0.5}, "53% of the squares are filled, over 50%."),
        ({"min_clues": 0.25}, "19% of the squares hold a clue, under 25%."),
        ({"max_clues": 0.1}, "19% of the squares hold a clue, over 10%."),
        ({"max_number": 4}, "Its largest clue is 5, over 4."),
        ({"dead_area": 2}, "It has an empty 2×2 area."),
        ({"touch_borders": True}, "The island does not touch all four borders."),
        ({"zero_start": 1.0}, "It has no 0 to start from."),
        ({"min_level_steps": 99}, "Steps at its own level: "),
    ],
)
def test_a_missed_floor_is_named_with_its_figures(floor, text):
    chart, _ = drawn("island", ISLAND)
    (missed,) = missed_floors(chart, grade(chart), Floors(**floor))
    assert [missed.key] == list(floor)
    assert missed.text.startswith(text)


def test_a_floor_met_exactly_and_a_part_quota_are_not_missed():
    chart, _ = drawn("island", ISLAND)
    floors = Floors(min_filled=19 / 36, max_filled=19 / 36, max_number=5, dead_area=3, zero_start=0.5)
    assert missed_floors(chart, grade(chart), floors) == []


@pytest.mark.parametrize(
    ("genre", "picture", "key", "needed"),
    [
        ("island", "1 _ 1\n_ _ _", "needs_connection", True),
        ("island", "1 _ 1", "needs_connection", False),
        ("chained-block", "_ 2 _\n_ _ _\n_ _ 1\n", "needs_corner_rule", True),
        ("chained-block", "2 _ _\n_ _ 1\n", "needs_corner_rule", True),
        ("chained-block", "1 _\n_ 2\n_ _", "needs_corner_rule", False),
        ("chained-block", "1 _\n_ 2\n_ _", "needs_shape_rule", False),
    ],
)
def test_a_rule_is_needed_when_there_is_a_second_answer_without_it(genre, picture, key, needed):
    chart, _ = drawn(genre, picture)
    grading = grade(chart)
    assert grading.answers == 1
    assert (missed_floors(chart, grading, replace(Floors(), **{key: 1.0})) == []) == needed


def test_a_chart_with_no_answer_misses_no_floor():
    chart = read_chart("island/3/1/5h")
    assert missed_floors(chart, grade(chart), Floors(min_filled=1.0)) == []
