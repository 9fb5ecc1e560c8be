"""All that is exported or served is searched for the charts that are not yet due."""

import re
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from chartwright.packs import write_pack
from chartwright.player import daily, export_html, export_site
from chartwright.player.exporting import site_files
from chartwright.player.server import create_app
from chartwright.reports import export
from chartwright.validator import InputError
from chartwright.validator.notations.links import fingerprint
from support.console import chartwright
from support.daily import DAYS, calendar_file, charts_of, daily_packs, traces
from support.serving import Player


@pytest.fixture
def calendar(tmp_path):
    return calendar_file(tmp_path)


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


def export_until(last, calendar, site, **options):
    return export(daily_packs(), "site", site, calendar=calendar, until=last, notify=lambda _: None, **options)


def everything_in(folder):
    return "\n".join(f"{path}\n{path.read_text('utf-8')}" for path in sorted(folder.rglob("*")) if path.is_file())


def assert_holds_only(text, last):
    due = [entry for day in DAYS if day <= last for entry in charts_of(day)] + list(daily_packs()[2].entries)
    every = [entry for pack in daily_packs() for entry in pack.entries]
    found = [trace for entry in every for trace in traces(entry) if trace in text]
    assert found == [trace for entry in every if entry in due for trace in traces(entry)]
    assert "Unseen" not in text


@pytest.mark.parametrize("last", ["2027-03-12", DAYS[1]])
def test_an_export_holds_nothing_of_a_later_or_undated_chart_even_over_earlier_exports(calendar, site, last):
    export_site(daily_packs(), site)
    export_until(DAYS[-1], calendar, site)
    assert_holds_only(everything_in(site), DAYS[-1])
    export_until(last, calendar, site)
    assert_holds_only(everything_in(site), last)


def edited_page(site):
    export_site(daily_packs(), site)
    with (site / "index.html").open("a") as page:
        page.write("<p>Mine</p>")


@pytest.mark.parametrize(
    ("leave", "name"),
    [
        (edited_page, "index.html"),
        (lambda site: (edited_page(site), export_site(daily_packs(), site)), "index.html.1.bak"),
        (lambda site: export_html(daily_packs(), site / "old" / "all.html"), "all.html"),
        (lambda site: (site.mkdir(), calendar_file(site)), "calendar.csv"),
    ],
)
def test_a_folder_in_which_a_withheld_chart_would_stay_is_refused_untouched(calendar, site, leave, name):
    leave(site)
    before = everything_in(site)
    with pytest.raises(InputError, match=f"{name} holds charts that are to be withheld"):
        export_until(DAYS[0], calendar, site)
    assert everything_in(site) == before


def test_old_steps_that_cannot_be_removed_are_an_error(calendar, site, monkeypatch):
    export_site(daily_packs(), site)
    unlink = Path.unlink

    def refuse(path, missing_ok=False):
        if path.suffix == ".js":
            raise PermissionError(13, "Permission denied")
        unlink(path, missing_ok)

    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(InputError, match="Remove it before you publish"):
        export_until(DAYS[0], calendar, site)


def test_a_new_day_keeps_the_files_that_an_open_page_needs_and_an_edited_page(calendar, site):
    export_until(DAYS[0], calendar, site)
    earlier = set(site.glob("steps/*"))
    with (site / "index.html").open("a") as page:
        page.write("<p>Mine</p>")
    export_until(DAYS[1], calendar, site)
    assert earlier < set(site.glob("steps/*"))
    assert (site / "index.html.1.bak").read_text("utf-8").endswith("<p>Mine</p>")


def test_the_command_exports_until_tomorrow_and_warns_of_a_gap(tmp_path, site):
    pack, calendar = tmp_path / "pack.json", tmp_path / "soon.csv"
    write_pack(daily_packs()[1], pack)
    entries = list(daily_packs()[1].entries)[:3]
    days = [date.today() + timedelta(later) for later in (-1, 1, 2)]
    calendar.write_text(
        "date,chart\n" + "".join(f"{day},{entry.id}\n" for day, entry in zip(days, entries, strict=True))
    )
    run = chartwright("export", str(pack), "--calendar", str(calendar), "--out", str(site))
    assert f"has no chart for {date.today()}" in run.err
    assert [entry.id in everything_in(site) for entry in entries] == [True, True, False]


def test_a_request_that_would_publish_the_wrong_charts_is_refused(calendar, site):
    for options, message in [
        ({"format": "html", "calendar": calendar}, "a calendar is for the format site"),
        ({"format": "site", "until": DAYS[0]}, "needs a calendar"),
        ({"format": "site", "calendar": calendar, "grades": ["easy"]}, "a calendar chooses the charts"),
    ]:
        with pytest.raises(InputError, match=message):
            export(daily_packs(), out=site, **options)
    with pytest.raises(InputError, match="line 2: the chart for 2027-03-13 is in none of these packs"):
        export(daily_packs()[1:], "site", site, calendar=calendar)
    assert not site.exists()


def everything_served(client):
    page = client.get("/").text
    names = {f"steps/{name}.js" for name in re.findall('"([0-9a-f]{16})"', page)}
    names |= {*site_files(daily_packs()), "docs", "openapi.json"}
    return "\n".join(client.get(f"/{name}").text for name in names)


def test_the_server_offers_a_day_from_its_first_moment_anywhere_on_earth(calendar, tmp_path, monkeypatch):
    with TestClient(create_app(daily_packs(), tmp_path / "data", calendar=calendar)) as client:
        for now, last in [("2027-03-13T09:59:59Z", DAYS[0]), ("2027-03-13T10:00:00Z", DAYS[1])]:
            monkeypatch.setattr(daily, "_now", lambda now=now: datetime.fromisoformat(now))
            assert_holds_only(everything_served(client), last)
            ranked = [day for day in DAYS if client.get(f"/api/rankings/{charts_of(day)[0].id}").is_success]
            assert ranked[-1] == last


def test_the_api_answers_of_a_withheld_chart_as_of_none_even_after_a_playtest(calendar, tmp_path, monkeypatch):
    entry = charts_of(DAYS[1])[1]
    with TestClient(create_app(daily_packs(), tmp_path / "data")) as client:
        player = Player(client)
        attempt = player.start(entry.id)
        assert player.finish(attempt, entry.answer).json()["ranked"]
        assert fingerprint(entry.chart) in player.ask("GET", "players/me/places").text

    def replies(id, chart):
        record = {"key": "k" * 12, "revision": 1, "tester": "t" * 12, "fingerprint": chart, "device": "unknown"}
        record |= {"milliseconds": 1, "solved": False, "aided": False, "practice": False, "moves": []}
        asked = [
            player.ask("GET", f"rankings/{id}"),
            player.ask("GET", f"rankings/{id}?fingerprint=other"),
            player.ask("POST", "attempts", chart=id, fingerprint=chart),
            player.ask("POST", "playtests", **record),
        ]
        return [(reply.status_code, reply.text.replace(id, "ID")) for reply in asked]

    monkeypatch.setattr(daily, "_now", lambda: datetime.fromisoformat("2027-03-13T00:00Z"))
    with TestClient(create_app(daily_packs(), tmp_path / "data", calendar=calendar)) as player.client:
        withheld = replies(entry.id, fingerprint(entry.chart))
        assert withheld == replies("never-made", "island/2/2/3i")
        assert {status for status, _ in withheld} == {404}
        assert player.finish(attempt, entry.answer).status_code == 404
        assert player.ask("GET", "players/me/places").json() == {"places": []}
