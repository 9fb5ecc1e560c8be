"""A streak is what the player did, whatever the editor or the clock does afterwards."""

import json
import re

import pytest

from support.daily import DAYS, charts_of
from support.daily_world import says, shows, solve
from support.serving import FORMATS

pytestmark = pytest.mark.slow

FIRST, SECOND, THIRD, FOURTH = DAYS[:4]


def streak(tab):
    tab.page.goto("about:blank")
    found = re.search(r"Streak: (\d+)", tab.open().page.inner_text("main"))
    return int(found[1]) if found else 0


def play_on(world, tab, *days):
    for day in days:
        world.move_to(f"{day}T12:00Z")
        tab.page.goto("about:blank")
        solve(tab, charts_of(day)[0])


def exported(tab):
    tab.open().button("Settings").click()
    with tab.page.expect_download() as download:
        tab.button("Export progress").click()
    return download.value.path()


def take_in(tab, file):
    tab.open().button("Settings").click()
    tab.page.locator("input[type=file]").set_input_files(file)
    tab.dialog.get_by_text("Imported").wait_for()


def shared(tab):
    tab.button("Share").click()
    return tab.dialog.get_by_role("textbox").input_value()


@pytest.fixture
def tab(world, static_host):
    world.move_to(f"{FIRST}T12:00Z")
    world.export(FOURTH)
    return world.visit(static_host)


@pytest.mark.parametrize(("finished", "length"), [(f"{THIRD}T00:05Z", 2), (f"{FOURTH}T00:05Z", 0)])
def test_a_chart_begun_on_its_day_may_be_finished_on_the_next_with_the_page_closed_between(
    world, tab, finished, length
):
    play_on(world, tab, FIRST)
    world.move_to(f"{SECOND}T23:50Z")
    tab.open(charts_of(SECOND)[0].id).page.goto("about:blank")
    world.move_to(finished)
    assert streak(tab) == length / 2
    solve(tab, charts_of(SECOND)[0])
    assert streak(tab) == length


@pytest.mark.parametrize(("came", "length"), [(True, 2), (False, 1)])
def test_a_day_on_which_the_player_found_no_chart_is_passed_over_in_every_browser(world, tab, came, length):
    world.export(FIRST)
    play_on(world, tab, FIRST)
    tab.page.goto("about:blank")
    world.move_to(f"{SECOND}T12:00Z")
    if came:
        says(tab.open(), "There is no chart for today")
    world.export(FOURTH)
    play_on(world, tab, THIRD)
    assert streak(tab) == length
    take_in(other := world.visit(tab.address), exported(tab))
    assert streak(other) == length


def test_a_page_left_open_excuses_no_day_that_had_a_chart(world, tab):
    world.export(FIRST)
    play_on(world, tab, FIRST)
    tab.open()
    world.export(FOURTH)
    world.move_to(f"{THIRD}T12:00Z")
    shows(tab, THIRD)
    assert streak(tab) == 0


def test_days_solved_from_the_archive_stay_late_in_another_browser(world, tab):
    world.move_to(f"{THIRD}T12:00Z")
    for day in DAYS[:3]:
        solve(tab, charts_of(day)[0])
    take_in(other := world.visit(tab.address), exported(tab))
    assert (streak(tab), streak(other)) == (1, 1)


def test_the_editor_can_neither_take_a_day_away_nor_give_one(world, tab):
    play_on(world, tab, FIRST, THIRD, FOURTH)
    assert streak(tab) == 2
    world.export(FOURTH, {FIRST: charts_of(FIRST), THIRD: charts_of(DAYS[4]), FOURTH: charts_of(DAYS[5])})
    assert streak(tab) == 2
    world.export(FOURTH, {day: charts_of(day) for day in (FIRST, THIRD, FOURTH)})
    assert streak(tab) == 2


def test_a_chart_that_is_given_a_second_day_neither_counts_twice_nor_breaks_the_streak(world, tab):
    play_on(world, tab, FIRST)
    world.export(FOURTH, {FIRST: charts_of(FIRST)[1:], SECOND: charts_of(FIRST)[:1], THIRD: charts_of(THIRD)})
    play_on(world, tab, THIRD)
    assert streak(tab) == 2


def test_two_sites_on_one_host_have_a_streak_each(world, tab):
    play_on(world, tab, FIRST)
    world.export(FOURTH, {FIRST: charts_of(SECOND)}, name="sister")
    tab.address = tab.address.replace("/site/", "/sister/")
    assert streak(tab) == 0


def test_a_solved_chart_stays_its_day_s_when_the_date_goes_back(world, tab):
    play_on(world, tab, FIRST, SECOND)
    world.move_to(f"{FIRST}T22:00Z")
    tab.page.goto("about:blank")
    assert "Other charts" not in tab.open().page.inner_text("main")
    assert streak(tab) == 2
    tab.page.get_by_role("link", name="14 March 2027, 1 of 2 solved").click()
    shows(tab, SECOND)


def test_only_today_s_result_is_shared_with_the_streak(world, tab):
    play_on(world, tab, FIRST, SECOND)
    assert "Streak: 2 days" in shared(tab.open())
    assert "Streak" not in shared(tab.open(f"day/{FIRST}"))


def test_a_shared_address_is_the_site_and_the_day(world, tab):
    site, tab.address = tab.address, tab.address.replace("//", "//ann:secret@") + "?subscriber=ann"
    play_on(world, tab, FIRST)
    assert shared(tab).splitlines()[-1] == f"{site}#/day/{FIRST}"


def test_backing_out_of_a_chart_returns_to_the_day_that_it_was_opened_from(world, tab):
    world.move_to(f"{THIRD}T12:00Z")
    tab.open(f"day/{FIRST}")
    for back in (tab.page.go_back, lambda: tab.keys("Escape"), tab.button("Back to 13 March").click):
        tab.page.wait_for_timeout(500)  # Sooner, the click may be taken for the second half of the last one.
        tab.page.locator(".daily a.continue").first.click()
        tab.cells.first.wait_for()
        back()
        shows(tab, FIRST)
    tab.page.go_back()
    shows(tab, THIRD)


# In each sample, the first day was solved a day late, and the second and third on time.
@pytest.mark.parametrize("sample", ["browser-streak-1.json", "browser-saves-2.json"])
def test_a_stored_streak_goes_on_and_travels(world, tab, sample):
    world.move_to(f"{FOURTH}T12:00Z")
    stored = json.loads((FORMATS / sample).read_text(encoding="utf-8"))
    tab.page.evaluate("all => Object.keys(all).forEach(key => (localStorage[key] = JSON.stringify(all[key])))", stored)
    assert streak(tab) == 2
    play_on(world, tab, FOURTH)
    take_in(other := world.visit(tab.address), exported(tab))
    assert (streak(tab), streak(other)) == (3, 3)


def test_version_2_of_the_progress_file_opens_with_its_streak(world, tab):
    world.move_to(f"{FOURTH}T12:00Z")
    take_in(tab, FORMATS / "progress-2.json")
    assert streak(tab) == 2
