"""A daily site in a browser whose date and zone the test sets."""

import re
import sys

import pytest
from playwright.sync_api import expect

from chartwright.packs import write_pack
from support.daily import DAYS, charts_of, daily_packs
from support.daily_world import says, shows, solve
from support.player import PHONE
from support.serving import serving

pytestmark = pytest.mark.slow

# The moment at which each day begins. The middle one is an hour short in Los Angeles, and an hour long in Auckland.
MIDNIGHTS = {
    "America/Los_Angeles": ["2027-03-14T00:00-08:00", "2027-03-15T00:00-07:00", "2027-03-16T00:00-07:00"],
    "Pacific/Auckland": ["2027-04-04T00:00+13:00", "2027-04-05T00:00+12:00", "2027-04-06T00:00+12:00"],
}
ON_A_CLOCK_FILE = """
import datetime, pathlib, types, chartwright.cli, chartwright.player.site as daily
now = lambda zone: datetime.datetime.fromtimestamp(float(pathlib.Path({!r}).read_text()), zone)
daily.datetime = types.SimpleNamespace(now=now)
chartwright.cli.main()
"""


@pytest.fixture(scope="module")
def server(shared_world):
    folder = shared_world.folder
    for pack in daily_packs():
        write_pack(pack, folder / f"{pack.name}.json")
    packs = [folder / f"{pack.name}.json" for pack in daily_packs()]
    program = [sys.executable, "-c", ON_A_CLOCK_FILE.format(str(shared_world.file))]
    with serving(folder, packs=packs, options=["--calendar", shared_world.calendar], program=program) as served:
        yield served.url


@pytest.mark.parametrize("zone", MIDNIGHTS)
@pytest.mark.parametrize("kind", ["static", "server"])
def test_an_open_page_turns_at_its_own_midnight_across_summer_time(world, request, kind, zone):
    world.move_to(MIDNIGHTS[zone][0], -20 * 3600)
    tab = world.visit(world.export(DAYS[-1]) if kind == "static" else request.getfixturevalue("server"), zone)
    tab.page.evaluate("window.sameLoad = true")
    for midnight in MIDNIGHTS[zone]:
        day = midnight[:10]
        world.move_to(midnight, -1)
        says(tab.open(charts_of(day)[0].id), "day has not come yet")
        says(tab.open(f"day/{day}"), "This day has not come yet")
        shows(tab.open("today/"), DAYS[DAYS.index(day) - 1])
        world.move_to(midnight)
        shows(tab, day)
    assert tab.page.evaluate("window.sameLoad")
    tab.keys("Down Down Enter")
    tab.keys("h")
    tab.page.locator(".hinting").wait_for()
    tab.keys("Escape")
    tab.solve("".join(charts_of(day)[1].answer))
    assert ("Ranking" in tab.dialog.inner_text()) == (kind == "server")


def test_a_site_that_was_not_exported_again_offers_its_archive_and_catches_up(world, static_host):
    world.export(DAYS[1])
    world.move_to("2027-04-03T12:00Z")
    tab = world.visit(static_host, **PHONE)
    says(tab, "There is no chart for today. Try one from the archive.")
    assert tab.serious_violations() == []
    tab.page.get_by_role("link", name="14 March 2027, 0 of 2 solved").click()
    shows(tab, DAYS[1])
    says(tab.open("day/2027-03-01"), "There is no chart for this day")
    says(tab.open("day/2027-02-30"), "Chart not found")
    says(tab.open("today/"), "There is no chart for today")
    world.export("2027-04-04")
    world.move_to("2027-04-03T12:02Z")
    shows(tab, "2027-04-03")
    tab.page.get_by_role("button", name="Earlier month").click()
    expect(tab.page.locator(".month a")).to_have_count(4)
    assert tab.serious_violations() == []


def test_a_streak_counts_days_solved_on_the_day_and_the_shared_result_gives_nothing_away(world):
    world.move_to("2027-03-14T12:00Z")
    tab = world.visit(world.export(DAYS[-1]))
    assert tab.page.get_by_role("button", name="Share").count() == 0
    solve(tab, charts_of(DAYS[0])[0])
    solve(tab, charts_of(DAYS[1])[0])
    says(tab.open(), "Streak: 1 day")
    world.move_to("2027-03-15T12:00Z")
    shows(tab, DAYS[2])
    says(tab, "Streak: 1 day")
    solve(tab, entry := charts_of(DAYS[2])[1])
    tab.button("Share").click()
    facts = f"Island · {entry.grade.capitalize()} · {entry.chart.width}×{entry.chart.height}"
    shared = tab.dialog.get_by_role("textbox").input_value()
    assert re.fullmatch(rf"Chartwright, 15 March 2027\n{facts}: \d:\d\d\nStreak: 2 days", shared)
    world.move_to("2027-03-16T12:00Z")
    solve(tab, charts_of(DAYS[3])[0])
    # The calendar has nothing between these two days.
    world.move_to("2027-04-03T12:00Z")
    tab.open().reload()
    says(tab, "Streak: 3 days")
    world.move_to("2027-04-04T12:00Z")
    shows(tab, "2027-04-04")
    assert "Streak" not in tab.page.locator("main").inner_text()
