"""The course: each lesson's charts need what it teaches, and nothing that is taught later."""

import pytest

from chartwright.generator.quality import missed_floors
from chartwright.packs import read_pack, read_packs, verify
from chartwright.packs.recipe import Floors
from chartwright.packs.recipe.recipe import read_recipe
from chartwright.player.course import taught_by_shelf
from chartwright.validator import grade, read_chart, techniques
from chartwright.validator.chart import GENRES, GRADES, with_inner
from support.kernel import solver_for

RECIPE = read_recipe("lessons")


@pytest.fixture(scope="module")
def course():
    return read_pack("lessons")


def test_the_course_is_what_its_recipe_orders_and_is_taken_only_by_name(course):
    assert course.recipe == RECIPE.table
    assert [(shelf.name, len(shelf.entries), shelf.introduction) for shelf in course.shelves] == [
        (shelf.name, sum(shelf.counts.values()), shelf.introduction) for shelf in RECIPE.shelves
    ]
    assert all(0 < len(shelf.introduction.split()) <= 65 for shelf in course.shelves)
    assert "lessons" not in [pack.name for pack in read_packs(steps=False)]


@pytest.mark.parametrize("genre", GENRES)
def test_every_technique_up_to_the_what_if_has_one_lesson_and_levels_never_fall(course, genre):
    levels = {each.name: GRADES.index(each.level) for each in techniques(genre) if each.level != "extreme"}
    by_shelf = taught_by_shelf(course)
    taught = [name for shelf in RECIPE.shelves if shelf.genre == genre for name in by_shelf[shelf.name]]
    assert sorted(taught) == sorted(levels)
    assert [levels[name] for name in taught] == sorted(levels.values())


@pytest.mark.slow
@pytest.mark.parametrize("place", range(len(RECIPE.shelves)), ids=[shelf.name for shelf in RECIPE.shelves])
def test_a_lessons_charts_need_it_and_nothing_later(course, place):
    lesson, by_shelf = RECIPE.shelves[place], taught_by_shelf(course)
    new = set(by_shelf[lesson.name])
    earlier = {name for shelf in RECIPE.shelves[:place] if shelf.genre == lesson.genre for name in by_shelf[shelf.name]}
    allowed = earlier.difference(lesson.theme.avoids)
    without_it = sum(1 << bit for bit, each in enumerate(techniques(lesson.genre)) if each.name in allowed)
    assert lesson.theme.needs
    for entry in course.shelves[place].entries:
        assert set(lesson.theme.needs) <= new & {step.technique for step in entry.steps}
        assert {step.technique for step in with_inner(entry.steps)} <= earlier | new
        assert not solver_for(entry.chart).finishes_with(without_it)


@pytest.mark.parametrize(
    ("link", "missed"),
    [("chainedb/5/5/m5g1g3o2h4", ["needs_technique"]), ("chainedb/5/5/g1g4n4k2h3i", [])],
    ids=["only nearest", "needed"],
)
def test_a_technique_that_the_steps_use_may_still_not_be_needed(link, missed):
    chart = read_chart(link)
    grading = grade(chart)
    assert "bottleneck" in {step.technique for step in grading.steps}
    assert [floor.key for floor in missed_floors(chart, grading, Floors(needs_technique=True))] == missed


@pytest.mark.slow
def test_the_course_passes_verify():
    verification = verify(["lessons"])
    assert verification.faults == ()
    assert verification.charts >= 20


@pytest.mark.slow
def test_the_stored_steps_have_today_s_wording(course):
    """`verify` passes over wording. The course uses every technique, so a new sentence is likely to show here."""
    assert [entry.id for entry in course.entries if entry.steps != grade(entry.chart, time_limit=600).steps] == []
