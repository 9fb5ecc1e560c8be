from pathlib import Path

import numpy
import pytest

from chartwright.generator import Theme, generate, repair
from chartwright.validator import InputError, check, grade, read_chart, solve, techniques

SOUND = read_chart("island/6/6/h4g5g425j5m3t")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"theme": Theme(symmetry="halfturn")}, "unknown symmetry 'halfturn'. Did you mean half-turn"),
        ({"theme": Theme(symmetry=True)}, "symmetry must be"),
        ({"theme": Theme(avoids=("brigde",))}, "no technique 'brigde'. Did you mean bridge"),
        ({"theme": Theme(needs=("chain-shape",))}, "Island has no technique 'chain-shape'"),
        ({"theme": Theme(needs=("bridge",), avoids=("bridge",))}, "both needed and avoided"),
        ({"theme": Theme(needs=("what-if",)), "grade": "easy"}, "no easy chart needs it"),
        ({"theme": Theme(needs=("deep-what-if",))}, "no expert chart needs it"),
        ({"theme": Theme(picture=("x?????",) * 6)}, "A1 is .x."),
        ({"theme": Theme(picture=(1, 2))}, "picture must be"),
        ({"theme": {"symmetry": "mirror"}}, "the theme must be a Theme"),
        ({"chart": "island/6/6/h4g5g425j5m3t"}, "the chart must be a Chart"),
        ({"grade": 2}, "unknown grade 2"),
        ({"count": "2"}, "the count must be a whole number from 1 to 100, not '2'"),
        ({"count": 1.5}, "the count must be a whole number"),
        ({"seed": [1]}, "the seed must be a whole number"),
        ({"pinned": ["C4"]}, r"pinned must be a list of \(row, column\) pairs"),
        ({"pinned": (2, 3)}, "pinned must be a list of"),
        ({"pinned": [(0.5, 1)]}, "pinned must be a list of"),
        ({"pinned": None}, "pinned must be a list of"),
    ],
)
def test_repair_refuses_an_argument_that_makes_no_sense(arguments, message):
    with pytest.raises(InputError, match=message):
        repair(**{"chart": SOUND} | arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"genre": None}, "unknown genre None"),
        ({"grade": None}, "unknown grade None"),
        ({"size": 7.5}, "the size '7.5' is not width by height"),
        ({"count": "3"}, "the count must be a whole number"),
        ({"seed": None}, "the seed must be a whole number"),
        ({"seed": float("nan")}, "the seed must be a whole number"),
        ({"jobs": None}, "jobs must be a whole number"),
        ({"symmetry": 2}, "symmetry must be"),
        ({"picture": Path("heart.txt")}, "picture must be"),
        ({"needs": [3]}, "needs must be"),
        ({"avoids": 3}, "avoids must be"),
    ],
)
def test_generate_refuses_an_argument_that_makes_no_sense(arguments, message):
    with pytest.raises(InputError, match=message):
        generate(**{"genre": "island"} | arguments)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (grade, ["island/6/6/h4g5g425j5m3t"], "must be a Chart, such as read_chart gives, not 'island/6/6/"),
        (solve, [Path("week.txt")], "must be a Chart"),
        (check, ["island/2/1/1g", ("##",)], "must be a Chart"),
        (check, [SOUND, None], "an answer to this chart is 6×6 squares"),
        (check, [SOUND, [[1] * 6] * 6], "an answer to this chart is 6×6 squares"),
        (techniques, [SOUND], "unknown genre"),
    ],
)
def test_the_judges_refuse_an_argument_of_the_wrong_type(function, arguments, message):
    with pytest.raises(InputError, match=message):
        function(*arguments)


def test_repair_reads_its_arguments_as_people_write_them():
    loosely = {"theme": Theme(needs="Only Exit"), "count": 1.0, "seed": numpy.int64(3), "pinned": [[0, 2]]}
    assert [found.chart for found in repair(SOUND, **loosely)] == [SOUND]
