"""All that is exported or served is searched for the charts that are not yet due."""

import re
import shutil
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from chartwright.packs import Pack, Shelf, write_pack
from chartwright.player import export_html, export_site
from chartwright.player.server import create_app
from chartwright.player.site import Site
from chartwright.player.site_files import site_files
from chartwright.reports import export
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint
from support.console import chartwright
from support.daily import DAYS, calendar_file, charts_of, daily_packs, traces
from support.serving import Player
from support.turning import mirror, mirror_answer


@pytest.fixture
def calendar(tmp_path):
    return calendar_file(tmp_path)


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


def export_until(last, calendar, site, **options):
    return export(daily_packs(), "site", site, calendar=calendar, until=last, notify=lambda _: None, **options)


def everything_in(folder):
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return "\n".join(f"{path}\n{path.read_text('utf-8', 'replace')}" for path in files)


def assert_holds_only(text, last):
    due = [entry for day in DAYS if day <= last for entry in charts_of(day)] + list(daily_packs()[2].entries)
    every = [entry for pack in daily_packs() for entry in pack.entries]
    found = [trace for entry in every for trace in traces(entry) if trace in text]
    assert found == [trace for entry in every if entry in due for trace in traces(entry)]
    assert "Unseen" not in text


def set_clock(monkeypatch, moment):
    clock = SimpleNamespace(now=datetime.fromisoformat(moment).astimezone)
    monkeypatch.setattr("chartwright.player.site.datetime", clock)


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


def exported(format, name):
    return lambda site: export(daily_packs(), format, site / name, ids=[charts_of(DAYS[1])[0].id])


def copy_of_the_calendar(encoding):
    return lambda site: (site / "copy.csv").write_text(calendar_file(site.parent).read_text(), encoding=encoding)


@pytest.mark.parametrize(
    ("leave", "name"),
    [
        (copy_of_the_calendar("utf-16"), "copy.csv"),
        (copy_of_the_calendar("utf-16-be"), "copy.csv"),
        (lambda site: (site / "ids.csv").write_text(f"date;chart\n1;{charts_of(DAYS[1])[0].id}\n"), "ids.csv"),
        (lambda site: shutil.make_archive(site / "book", "zip", site.parent, "calendar.csv"), "book.zip"),
        (exported("pdf", "next.pdf"), "next.pdf"),
        (exported("penpa", "next.txt"), "next.txt"),
        (exported("png", "teaser.png"), "teaser.png"),
        (exported("svg", "teaser.svg"), "teaser.svg"),
        (exported("png", "more"), r"-id\.png"),
        (exported("svg", "more"), r"-id\.svg"),
        (exported("pzprv3", "more"), r"-id\.txt"),
        (lambda site: (exported("links", "../far/a.txt")(site), (site / "near").symlink_to("../far")), "a.txt"),
    ],
)
def test_a_withheld_chart_is_noticed_in_any_form(calendar, site, leave, name):
    site.mkdir()
    leave(site)
    with pytest.raises(InputError, match=f"{name} .* charts that are to be withheld"):
        export_until(DAYS[0], calendar, site)
    assert not (site / "index.html").exists()


def test_the_host_s_files_and_pictures_of_past_charts_may_stay(calendar, site):
    export(daily_packs(), "png", site / "past", ids=[charts_of(DAYS[0])[0].id])
    own = {"CNAME": b"example.org\n", ".nojekyll": b"", "404-page.png": b"\x89PNG\0\0", "rules.pdf": b"%PDF-1.4"}
    for name, content in own.items():
        (site / name).write_bytes(content)
    (site / "loop").symlink_to(".")
    assert [export_until(day, calendar, site) for day in DAYS[:2]] == [3, 5]
    assert {name: (site / name).read_bytes() for name in own} == own


def test_the_draft_of_a_killed_export_of_the_first_release_is_cleared(calendar, site):
    site.mkdir()
    (draft := site / ".chartwright-0a1b2c3d.tmp").write_bytes(site_files(Site(daily_packs()))["index.html"])
    export_until(DAYS[0], calendar, site)
    assert not draft.exists()


@pytest.mark.slow
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_dated_chart_waits_for_its_day_though_it_is_a_lesson_too(calendar, site, tmp_path, monkeypatch, mirrored):
    lesson = replace(charts_of(DAYS[1])[0], id="lesson-copy")
    if mirrored:
        lesson = replace(lesson, chart=mirror(lesson.chart), answer=mirror_answer(lesson.answer))
    packs = [*daily_packs()[:2], Pack("lessons", "Mine", (Shelf("one", "One", (lesson,)),))]
    for day, shown in [(DAYS[0], False), (DAYS[1], True)]:
        export(packs, "site", site, calendar=calendar, until=day, notify=lambda _: None)
        set_clock(monkeypatch, f"{day}T00:00Z")
        with TestClient(create_app(packs, tmp_path / "data", calendar=calendar)) as client:
            for text in (everything_in(site), client.get("/").text):
                assert (fingerprint(lesson.chart) in text, lesson.id in text) == (shown, shown)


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
        ({"format": "html", "calendar": calendar}, "--calendar is for site, not for html"),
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
    names |= {*site_files(Site(daily_packs())), "docs", "openapi.json"}
    return "\n".join(client.get(f"/{name}").text for name in names)


def test_the_server_offers_a_day_from_its_first_moment_anywhere_on_earth(calendar, tmp_path, monkeypatch):
    with TestClient(create_app(daily_packs(), tmp_path / "data", calendar=calendar)) as client:
        for now, last in [("2027-03-13T09:59:59Z", DAYS[0]), ("2027-03-13T10:00:00Z", DAYS[1])]:
            set_clock(monkeypatch, now)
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

    set_clock(monkeypatch, "2027-03-13T00:00Z")
    with TestClient(create_app(daily_packs(), tmp_path / "data", calendar=calendar)) as player.client:
        withheld = replies(entry.id, fingerprint(entry.chart))
        assert withheld == replies("never-made", "island/2/2/3i")
        assert {status for status, _ in withheld} == {404}
        assert player.finish(attempt, entry.answer).status_code == 404
        assert player.ask("GET", "players/me/places").json() == {"places": []}


@pytest.mark.parametrize(("playtests", "status"), [(None, 403), (True, 204)])
def test_a_daily_server_records_playtests_only_if_asked_to(calendar, tmp_path, monkeypatch, playtests, status):
    set_clock(monkeypatch, "2027-03-13T00:00Z")
    record = {"key": "k" * 12, "revision": 1, "tester": "t" * 12, "device": "unknown", "milliseconds": 1, "moves": []}
    record |= {
        "fingerprint": fingerprint(charts_of(DAYS[0])[0].chart),
        "solved": False,
        "aided": False,
        "practice": False,
    }
    with TestClient(create_app(daily_packs(), tmp_path / "data", calendar=calendar, playtests=playtests)) as client:
        player = Player(client)
        assert player.ask("POST", "playtests", **record).status_code == status
        assert player.ask("DELETE", "playtests").status_code == 204
