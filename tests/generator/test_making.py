from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from chartwright.generator.order import Order
from chartwright.generator.quality import missed_floors
from chartwright.generator.search import appraisal, making
from chartwright.generator.search.making import make_chart, search_for
from chartwright.packs.recipe import default_floors
from chartwright.packs.theme import Theme
from chartwright.validator import InputError, grade, prove
from chartwright.validator.deduction import compile_kernel
from chartwright.validator.results import PUBLISHED_GRADES

GENRES = ["island", "chained-block"]


def order_for(genre, level="medium", size=(7, 6), seed=1, **theme):
    return Order(genre, *size, level, default_floors(genre, *size, level), seed, Theme(**theme))


def made(order):
    compile_kernel(order.genre, order.width, order.height)
    return make_chart(order)


@pytest.mark.slow
@pytest.mark.parametrize("level", PUBLISHED_GRADES)
@pytest.mark.parametrize("genre", GENRES)
def test_a_chart_is_unique_at_its_grade_and_above_the_floors(genre, level):
    order = order_for(genre, level)
    outcome = made(order)
    grading = grade(outcome.chart)
    assert (outcome.chart.width, outcome.chart.height, grading.grade) == (7, 6, level)
    assert grading == outcome.grading
    assert prove(outcome.chart, time_limit=120).answers == 1
    assert missed_floors(outcome.chart, grading, order.floors) == []
    assert outcome.work.tried["candidates"] > sum(outcome.work.dropped.values()) > 0


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_an_order_gives_the_same_outcome_whatever_was_made_before(genre):
    first = made(order_for(genre))
    assert made(order_for(genre, seed=2)).chart != first.chart
    assert made(order_for(genre)) == first


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("symmetry", ["half-turn", "mirror"])
def test_clues_keep_the_symmetry(genre, symmetry):
    squares = {square for square, _ in made(order_for(genre, size=(7, 6), symmetry=symmetry)).chart.clues}
    assert squares == {(5 - y if symmetry == "half-turn" else y, 6 - x) for y, x in squares}


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_the_answer_shows_the_picture(genre):
    picture = ("???????", "?.#.???", "?###???", "?.#.???", "???????", "???????")
    answer = made(order_for(genre, picture=picture)).grading.answer
    assert [row[1:4] for row in answer[1:4]] == [".#.", "###", ".#."]


@pytest.mark.slow
def test_a_picture_overrides_only_the_floors_that_it_rules_out():
    order = order_for("island", size=(7, 7), picture=(".......", *["???????"] * 6))
    outcome = made(order)
    assert [floor.key for floor in missed_floors(outcome.chart, outcome.grading, order.floors)] == ["touch_borders"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "needs", "avoids"),
    [("island", "stranded", "elbow"), ("chained-block", "chain-shape", "only-owner")],
)
def test_the_steps_use_what_the_theme_needs_and_not_what_it_avoids(genre, needs, avoids):
    used = {step.technique for step in made(order_for(genre, needs=(needs,), avoids=(avoids,))).grading.steps}
    assert needs in used
    assert avoids not in used


@pytest.mark.parametrize("genre", GENRES)
def test_an_unreachable_order_ends_with_what_was_tried(genre, monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 16)
    order = order_for(genre, size=(5, 5))
    outcome = make_chart(replace(order, floors=replace(order.floors, min_level_steps=30)))
    assert (outcome.chart, outcome.grading) == (None, None)
    assert 0 < outcome.work.tried["candidates"] == sum(outcome.work.dropped.values())


@pytest.mark.parametrize("genre", GENRES)
def test_symmetry_gives_a_small_board_the_budget_of_a_large_one(genre, monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 16)

    def spent_in_vain(**theme):
        order = order_for(genre, size=(5, 5), **theme)
        outcome = make_chart(replace(order, floors=replace(order.floors, min_level_steps=30)))
        return making.spent(SimpleNamespace(tried=Counter(outcome.work.tried)))

    assert spent_in_vain() < 16 * 100 <= spent_in_vain(symmetry="half-turn")


@pytest.mark.slow
def test_a_chart_that_the_proof_rejects_is_never_kept(monkeypatch):
    verdicts = iter([False, None, True])
    monkeypatch.setattr(appraisal, "is_only_answer", lambda chart, answer: next(verdicts))
    dropped = made(order_for("island")).work.dropped
    assert (dropped["judges disagree"], dropped["not proved"]) == (1, 1)


@pytest.mark.parametrize(
    ("genre", "picture", "cause"),
    [
        ("island", ["#.???"] + [".????"] * 3 + ["????#"], "cuts A1 off from E5"),
        ("island", ["....."] * 5, "no square for a clue"),
        ("island", ["????"] * 5, "the picture is 4×5, but the chart is 5×5"),
        ("chained-block", ["#.???", "..???"] + ["?????"] * 3, "block at A1 can meet no other"),
        ("chained-block", ["#####"] * 2 + ["?????"] * 3, "block at A1 has 10 squares"),
    ],
)
def test_an_impossible_picture_is_refused_with_the_cause(genre, picture, cause):
    with pytest.raises(InputError, match=cause):
        search_for(order_for(genre, size=(5, 5), picture=tuple(picture)))
