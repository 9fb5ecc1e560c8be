"""The course in the player: its page, its words beside a board, and the links from hints and help."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.packs import read_pack
from chartwright.packs.curation import as_released
from chartwright.player import export_site
from chartwright.player.catalogue import catalogue_of
from support.player import PHONE, small_packs


@pytest.fixture(scope="module")
def course():
    return read_pack("lessons")


def test_only_the_shelves_of_lessons_teach_and_a_part_of_it_teaches_no_more(course):
    part = replace(course, shelves=course.shelves[1:2])
    lessons, renamed = catalogue_of([part, replace(part, name="mine")]).packs
    assert [shelf["teaches"] for shelf in lessons["shelves"]] == [["overflow"]]
    assert "teaches" not in renamed["shelves"][0]


@pytest.mark.slow
def test_a_beginner_reaches_a_lesson_from_a_hint_the_help_and_the_atlas(visit, course, tmp_path):
    export_site([*small_packs(), course], tmp_path)
    tab, first = visit(tmp_path / "index.html", **PHONE).open("isle"), course.shelves[0]
    page, opening = tab.page, first.introduction[:40]

    tab.button("Hint").click()
    page.get_by_role("button", name=f"Lesson: {first.title}").click()
    assert opening in tab.dialog.inner_text()
    assert page.url.endswith("/isle")
    tab.dialog.get_by_role("button", name="Try it").click()
    tab.message.filter(has_text=opening).wait_for()
    assert page.url.endswith(first.entries[0].id)
    tab.button("Rules and help").click()
    tab.dialog.get_by_role("link", name=first.title).click()
    tab.dialog.wait_for(state="detached")

    for entry, onward in zip(first.entries, ("Next chart", "Next chart", "Next lesson"), strict=True):
        tab.solve("/".join(entry.answer))
        tab.button(onward).click()
    tab.message.filter(has_text=course.shelves[1].introduction[:40]).wait_for()

    tab.button("Rules and help").click()
    tab.button("Chained Block").click()
    tab.dialog.get_by_role("link", name="No twins").click()
    tab.message.filter(has_text="same shape").wait_for()

    tab.leave()
    chained = [shelf.title for shelf in course.shelves if shelf.entries[0].chart.genre == "chained-block"]
    headings = page.locator(".atlas h2").evaluate_all("all => all.map(heading => heading.firstChild.data)")
    assert headings == [f"{number}. {title}" for number, title in enumerate(chained, 1)]
    assert tab.serious_violations() == []
    page.get_by_role("group", name="Game", exact=True).get_by_role("button", name="Island").click()
    assert course.shelves[1].entries[0].id in page.get_by_role("link", name="Next unsolved").get_attribute("href")


@pytest.mark.slow
def test_a_site_without_the_course_speaks_of_no_lesson(tab):
    tab.open("isle").button("Hint").click()
    tab.message.filter(has_text="Look at").wait_for()
    tab.button("Rules and help").click()
    assert "Lesson" not in tab.page.locator("body").inner_text()


@pytest.mark.slow
def test_a_lesson_that_was_finished_stays_so_when_its_slot_has_another_chart(visit, tmp_path):
    old = as_released(read_pack("lessons-1"))
    first, second = old.shelves[:2]
    export_site([replace(old, shelves=(first,))], tmp_path)
    tab = visit(tmp_path / "index.html").open(first.entries[0].id)
    tab.solve("/".join(first.entries[0].answer))
    tab.dialog.wait_for()
    others = tuple(replace(new, id=slot.id) for new, slot in zip(second.entries, first.entries, strict=False))
    export_site([replace(old, shelves=(replace(first, entries=others),))], tmp_path)
    tab.page.goto("about:blank")
    tab.page.goto((tmp_path / "index.html").as_uri())
    for entry, state in zip(others, ("solved", "new"), strict=True):
        expect(tab.page.locator(f"[href='#/chart/{entry.id}'][data-state={state}]")).to_have_count(1)
