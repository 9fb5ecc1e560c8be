from dataclasses import replace

import pytest

from chartwright.generator import generate
from chartwright.generator.order import Order
from chartwright.generator.quality import missed_floors
from chartwright.generator.search import compile_search, judging, make_chart, making
from chartwright.packs.recipe import Theme, default_floors
from chartwright.packs.recipe.designs import SYMMETRIES, is_symmetric
from chartwright.validator import grade, prove
from chartwright.validator.chart import PUBLISHED_GRADES

GENRES = ["island", "chained-block"]


def order_for(genre, level="medium", size=(7, 6), seed=1, **theme):
    return Order(genre, *size, level, default_floors(genre, *size, level), seed, Theme(**theme))


def made(order):
    compile_search(order.genre, order.width, order.height)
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
@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_clues_keep_the_symmetry(genre, symmetry):
    (chart,) = generate(genre, size="8x8", grade="medium", symmetry=symmetry)
    assert is_symmetric(dict(chart.clues), symmetry, 8, 8)


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_orders_combine(genre):
    layout = ["3*******", *["********"] * 6, "*.******"]
    (chart,) = generate(genre, grade="hard", symmetry="half-turn", numbers=[2, 3, 4], unknowns=1, layout=layout)
    shown = dict(chart.clues)
    assert (shown[0, 0], (7, 7) in shown, (0, 6) in shown) == (3, True, False)
    assert (set(shown.values()), list(shown.values()).count(None)) == ({2, 3, 4, None}, 1)
    assert (grade(chart).grade, prove(chart).answers) == ("hard", 1)


@pytest.mark.slow
def test_one_large_pinned_block_brings_no_others():
    with pytest.warns(UserWarning, match="max_number = 12"):
        (chart,) = generate("chained-block", layout=["12" + " *" * 9, *["* " * 10] * 9], grade="medium")
    assert [clue for clue in chart.clues if clue.number > 7] == [((0, 0), 12)]


@pytest.mark.slow
def test_an_island_may_have_clues_on_only_twelve_squares_in_a_hundred():
    with pytest.warns(UserWarning, match="min_clues"):
        (chart,) = generate("island", size="10x10", grade="medium", floors={"max_clues": 0.12})
    assert len(chart.clues) <= 12


@pytest.mark.slow
def test_a_solid_picture_gets_its_clues_and_a_note_of_each_floor_that_they_miss():
    heart = (".##...##.", "####.####", *["#########"] * 3, ".#######.", "..#####..", "...###...", "....#....")
    with pytest.warns(UserWarning, match="gives way") as notes:
        (chart,) = generate("island", picture=heart, grade="hard")
    grading = grade(chart)
    assert (grading.grade, grading.answer) == ("hard", heart)
    for floor in missed_floors(chart, grading, default_floors("island", 9, 9, "hard")):
        assert any(floor.key in str(note.message) for note in notes)


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_the_floors_on_the_solve_are_met(genre):
    stated = {"max_before_idea": 0.49, "max_what_ifs": 4, "min_what_if_squares": 4, "max_jumps": 9}
    (chart,) = generate(genre, size=(7, 7), grade="expert", floors=stated)
    assert missed_floors(chart, grade(chart), replace(default_floors(genre, 7, 7, "expert"), **stated)) == []


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_the_answer_shows_the_picture(genre):
    picture = ("???????", "?.#.???", "?###???", "?.#.???", "???????", "???????")
    answer = made(order_for(genre, picture=picture)).grading.answer
    assert [row[1:4] for row in answer[1:4]] == [".#.", "###", ".#."]


@pytest.mark.slow
def test_a_picture_overrides_only_the_floors_that_it_rules_out():
    with pytest.warns(UserWarning, match="touch_borders"):
        (chart,) = generate("island", grade="medium", picture=(".......", *["???????"] * 6))
    missed = missed_floors(chart, grade(chart), default_floors("island", 7, 7, "medium"))
    assert [floor.key for floor in missed] == ["touch_borders"]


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
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 100)
    order = order_for(genre, size=(5, 5))
    outcome = make_chart(replace(order, floors=replace(order.floors, min_level_steps=30)))
    assert (outcome.chart, outcome.grading) == (None, None)
    assert 0 < outcome.work.tried["candidates"] == sum(outcome.work.dropped.values())


@pytest.mark.slow
def test_a_look_that_is_never_reached_is_named_as_what_held_the_search_back(monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 1000)
    order = order_for("chained-block", size=(5, 5))
    dropped = made(replace(order, floors=replace(order.floors, min_chain=8))).work.dropped
    assert max(dropped, key=dropped.get) == "min_chain"


@pytest.mark.slow
def test_a_chart_that_the_proof_rejects_is_never_kept(monkeypatch):
    verdicts = iter([False, None, True])
    monkeypatch.setattr(judging, "is_only_answer", lambda chart, answer: next(verdicts))
    dropped = made(order_for("island")).work.dropped
    assert (dropped["judges disagree"], dropped["not proved"]) == (1, 1)
