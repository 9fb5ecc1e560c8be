import csv
import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from chartwright.generator.batches import settling
from chartwright.packs import read_pack, read_packs, verify, write_pack
from chartwright.packs.judging import likenesses
from chartwright.packs.recipe import THEME_KEYS
from chartwright.reports import export
from chartwright.studio import publish
from chartwright.studio.publishing import run, site_source
from chartwright.validator import InputError, link, read_chart
from chartwright.validator.notations import fingerprint
from support.console import chartwright
from support.daily import DAYS, calendar_file, daily_packs, traces
from support.serving import FORMATS, Player, serving
from support.turning import mirror

MONDAY = date(2026, 1, 5)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ISLAND = '{ genre = "island", size = "6x6" }'
BLOCKS = '{ genre = "chained-block", size = "6x6" }'
GUEST = "https://puzz.link/p?island/6/6/h4g5g425j5m3t"
DAILY = Path("daily")
slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def today(tmp_path, monkeypatch):
    """Sets the date, in days after a Monday."""
    monkeypatch.chdir(tmp_path)

    def move_to(later):
        monkeypatch.setattr(run, "date", type("Date", (date,), {"today": lambda: day(later)}))

    move_to(0)
    return move_to


def day(later):
    return MONDAY + timedelta(later)


def settle(top="ahead = 2", start=MONDAY, folder=DAILY, **week):
    folder.mkdir(exist_ok=True)
    entries = [f"{name} = [{orders}]" for name, orders in (week or dict.fromkeys(WEEKDAYS, ISLAND)).items()]
    lines = ['title = "Harbour Daily"', f"start = {start}", top, "[week]", *entries]
    (folder / "publication.toml").write_text("\n".join(lines), encoding="utf-8")


def command(*options):
    return chartwright("publish", DAILY, "--jobs", 1, *options)


def rows(folder=DAILY):
    return list(csv.DictReader((folder / "calendar.csv").read_text("utf-8-sig").splitlines()))


def days():
    return {date.fromisoformat(each.name): each.entries for each in site_source(DAILY).read().days}


def files(folder=DAILY):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}


def text_of(part):
    return b"".join(content for content, _ in files(DAILY / part).values()).decode(errors="replace")


def open_sample():
    shutil.copytree(FORMATS / "publication-1", DAILY)


def test_the_stored_sample_opens_and_a_second_run_changes_nothing():
    open_sample()
    stored = files()
    assert publish(DAILY) == []
    assert stored.items() < (first := files()).items()
    assert all(words in text_of("site") for words in ("Harbour Daily", "<em>every Monday</em>", "Low Tide", "A guest"))
    assert (publish(DAILY), files()) == ([], first)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2\nnew = 1", "format version 2"),
        ("title", "titel", "unknown key 'titel'. Did you mean title?"),
        ('"Harbour Daily"', "“Harbour”", "this is not TOML"),
        ("start = 2026-01-05", "", "start is missing"),
        ("2026-01-05", '"05/01/2026"', "start: '05/01/2026' could be"),
        ("ahead = 3", "ahead = -1", "ahead must be a whole number"),
        ("https://", "ftp://", "url must be"),
        ("about.md", "lost.md", "lost.md: there is no such file"),
        ("about =", "icon =", "about.md"),
        ("monday", "mondy", "week: unknown key 'mondy'. Did you mean monday?"),
        ('genre = "island", ', "", "week, monday, item 1: genre is missing"),
        ("grade =", "grades =", "monday, item 1: unknown key 'grades'"),
        ('"easy"', '"eesy"', "monday, item 1: unknown grade 'eesy'"),
        ('"5x5"', '"3x3"', "monday, item 1: the size 3×3"),
        ('"easy"', '"easy", needs = ["what-if"]', "monday, item 1: .*what-if"),
        ('"easy"', '"easy", floors = { max_numbr = 4 }', "monday, item 1: .*max_numbr"),
    ],
)
def test_a_mistake_is_refused_by_its_key_before_anything_changes(old, new, message):
    open_sample()
    settings = DAILY / "publication.toml"
    settings.write_text(settings.read_text("utf-8").replace(old, new), "utf-8")
    before = files()
    with pytest.raises(InputError, match=f"publication.toml.*{message.replace('?', '')}"):
        publish(DAILY, until=day(20))
    assert files() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--replace", day(0)], "add --force"),
        (["--put", day(-1), GUEST], "add --force"),
        (["--replace", day(1)], "no chart for a Tuesday"),
        (["--name", "Lost"], "--name is for the chart that --put gives"),
        (["--put", day(1), "island/3/1/2h", "--note", "x" * 100_001], "--note has 100,001 characters"),
        (["--put", day(1), "island/3/3/j2j"], "--put: several answers"),
        (["--put", day(1), link(mirror(read_chart(GUEST)))], "repeats the chart of 2026-01-04"),
        (["--until", "2199-12-31x"], "--until: "),
    ],
)
def test_a_change_that_cannot_be_meant_is_refused(options, message):
    open_sample()
    before, done = files(), command(*options)
    assert (done.code, message in done.err, files()) == (2, True, before), done.err


def test_a_change_does_not_begin_a_publication_in_a_mistyped_folder():
    assert (command("--replace", day(1)).code, DAILY.exists()) == (2, False)


def test_an_entry_takes_every_key_of_a_theme():
    for key in THEME_KEYS:
        settle(monday=f'{{ genre = "island", {key} = {{ wrong = 1 }} }}')
        with pytest.raises(InputError, match=f"monday, item 1: (?!unknown key).*{key}"):
            publish(DAILY)


def test_today_s_packs_and_calendar_move_in_and_give_the_same_site(today):
    """Saves and streaks hang on the dates and fingerprints in the page."""
    DAILY.mkdir()
    (DAILY / "publication.toml").write_text(f'title = "Chartwright"\nstart = {DAYS[0]}\n[week]')
    calendar = calendar_file(DAILY)
    export(daily_packs(), "site", DAILY / "site", calendar=calendar, until=DAYS[1], notify=print)
    before, typed = files(DAILY / "site"), calendar.read_text()
    for pack in daily_packs():
        write_pack(pack, DAILY / "packs" / f"{pack.name}.json")
    assert publish(DAILY, until=DAYS[1]) == []
    assert files(DAILY / "site") == before
    assert [f"{row['date']},{row['chart']}" for row in rows()] == typed.splitlines()[1:]


@slow
def test_a_new_folder_works_as_it_is_and_keeps_the_coming_charts_out_of_the_site(monkeypatch):
    monkeypatch.setattr(run, "date", date)
    assert command().code == 0
    made = days()
    assert list(made) == [date.today() + timedelta(later) for later in range(15)]
    site, preview = text_of("site"), text_of("preview")
    for later, (entry,) in enumerate(made.values()):
        marks = [trace for trace in traces(entry) if trace]
        assert [trace in site for trace in marks] == [later <= 1] * 3
        assert (entry.id in preview) == (later >= 1)
    assert verify(read_packs(DAILY.glob("packs/*.json"))).passed


@slow
def test_a_run_catches_up_and_a_changed_week_applies_only_to_days_not_yet_made(today):
    settle(monday=ISLAND, wednesday=f"{ISLAND}, {BLOCKS}")
    assert publish(DAILY) == [day(0), day(2)]
    first = rows()
    assert [row["about"] for row in first] == ["Island 6x6, easy", "Island 6x6, easy", "Chained Block 6x6, easy"]
    themed = '{ genre = "chained-block", size = "6x5", numbers = [2, 3], floors = { min_chain = 3 } }'
    settle(tuesday=ISLAND, wednesday=themed)
    today(21)
    assert publish(DAILY) == [day(later) for later in (8, 9, 15, 16, 22, 23)]
    assert rows()[:3] == first
    (entry,) = days()[day(23)]
    assert (entry.chart.height, {clue.number for clue in entry.chart.clues}) == (5, {2, 3})
    assert (fingerprint(days()[day(22)][0].chart) in text_of("site"), entry.id in text_of("site")) == (True, False)


@slow
@pytest.mark.parametrize("way", ["put", "typed", "from a pack"])
def test_a_run_catches_up_on_the_days_before_a_guest_who_was_booked_far_ahead(today, way):
    settle(monday=ISLAND, wednesday=ISLAND)
    publish(DAILY)
    if way == "typed":
        with (DAILY / "calendar.csv").open("a") as calendar:
            calendar.write(f"{day(14)},{GUEST}\n")
    write_pack(own := daily_packs()[0], DAILY / "packs" / "own.json")
    publish(DAILY, put={"put": (day(14), GUEST), "from a pack": (day(14), next(own.entries).id)}.get(way))
    today(15)
    assert publish(DAILY) == [day(7), day(9), day(16)]


@slow
@pytest.mark.parametrize("way", ["once", "twice", "put back"])
def test_a_run_catches_up_on_the_days_before_one_that_was_replaced_far_ahead(today, way):
    settle(monday=ISLAND, wednesday=ISLAND)
    publish(DAILY)
    (dropped,) = days()[day(2)]
    publish(DAILY, replace=day(2 if way == "put back" else 14))
    publish(DAILY, **{"twice": {"replace": day(14)}, "put back": {"put": (day(14), dropped.id)}}.get(way, {}))
    today(15)
    assert publish(DAILY) == [day(7), day(9), day(16)]


@slow
def test_the_charts_depend_on_the_title_and_seed_and_not_on_when_they_were_made(today):
    folders = [Path(name) for name in "abc"]
    for folder, top in zip(folders, ("ahead = 1", "ahead = 2", "ahead = 2\nseed = 2"), strict=True):
        settle(top, folder=folder)
        publish(folder)
    publish(folders[0], until=day(2))
    first, second, third = ([row["chart"] for row in rows(folder)] for folder in folders)
    assert (first, set(first) & set(third)) == (second, set())


@slow
def test_a_replaced_day_keeps_the_editor_s_remarks_and_never_gets_a_chart_back():
    settle()
    publish(DAILY)
    calendar = DAILY / "calendar.csv"
    lines = calendar.read_text().splitlines()
    calendar.write_text("".join(f"{line},{why}\n" for line, why in zip(lines, ["why", "", "Fair", ""], strict=True)))
    seen = [entry for entries in days().values() for entry in entries]
    for _ in range(2):
        assert publish(DAILY, replace=day(1)) == [day(1)]
        seen += days()[day(1)]
    assert len({likeness for entry in seen for likeness in likenesses(entry)}) == 10
    assert ([entry.id in text_of("site") for entry in seen], rows()[1]["why"]) == ([1, 0, 0, 0, 1], "Fair")
    assert publish(DAILY, put=(day(1), seen[1].id), replace=day(0), force=True) == [day(0), day(1)]
    assert (days()[day(1)], days()[day(0)] != (seen[0],)) == ((seen[1],), True)


@slow
@pytest.mark.parametrize("later", [1, 8], ids=["made", "beyond"])
def test_a_guest_takes_the_place_of_its_genre_and_can_be_corrected(later):
    settle(tuesday=f"{ISLAND}, {BLOCKS}")
    publish(DAILY)
    done = command("--put", day(later), GUEST, "--name", "=Low Tid", "--author", "Zoë")
    assert (done.code, f"1 day: {day(later)}." in done.err) == (0, True)
    guest, other = days()[day(later)]
    assert (link(guest.chart), guest.author, other.chart.genre) == (GUEST, "Zoë", "chained-block")
    publish(DAILY, put=(day(later), GUEST), name="Low Tide")
    assert (rows()[-2]["about"], days()[day(later)][0].author) == ("Island 6x6, easy: Low Tide", "Zoë")
    # A corrected chart may well have the answer of the one that it corrects.
    publish(DAILY, put=(day(later), mirror(guest.chart)))
    assert [entry.chart for entry in days()[day(later)]] == [mirror(guest.chart), other.chart]


@slow
def test_a_link_typed_into_the_calendar_is_proved_and_kept():
    open_sample()
    entry = next(read_pack("chained-block-1", steps=False).entries)
    with (DAILY / "calendar.csv").open("a") as calendar:
        calendar.write(f"6 Jan 2026,{link(entry.chart)}\n")
    publish(DAILY)
    assert (days()[day(1)][0].answer, rows()[-1]["about"]) == (entry.answer, "Chained Block 6x6, easy")


@slow
def test_a_chart_that_cannot_be_made_stops_no_other_day_and_its_own_waits_until_it_is_due(today, monkeypatch):
    monkeypatch.setattr(settling, "MAX_REPEATS", 1)
    only = read_chart(GUEST)
    grid = [["." for _ in range(6)] for _ in range(6)]
    for (row, column), number in only.clues:
        grid[row][column] = str(number)
    rows_of_clues = [" ".join(row) for row in grid]
    once = f'{{ genre = "island", layout = {rows_of_clues} }}'
    settle("ahead = 3", monday=once, wednesday=f"{once}, {BLOCKS}", thursday=ISLAND)
    done = command()
    assert (done.code, "Error: Wednesday 2026-01-07: " in done.err, "not a repeat" in done.err) == (1, True, True)
    assert list(days()) == [day(0), day(3)]
    assert fingerprint(only) in text_of("site")
    today(1)
    assert command().code == 1
    assert [entry.chart.genre for entry in days()[day(2)]] == ["chained-block"]
    assert command().code == 0


@slow
def test_a_disk_that_fills_at_any_write_leaves_the_last_site_and_the_next_run_finishes(today, monkeypatch):
    settle("ahead = 1")
    publish(DAILY)
    shutil.copytree(DAILY, "before")
    dated = rows()
    today(1)
    for last in count():
        shutil.rmtree(DAILY)
        shutil.copytree("before", DAILY)
        site, writes = files(DAILY / "site"), count()

        def fsync(_, last=last, writes=writes):
            if next(writes) >= last:
                raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            if (done := command()).code == 0:
                break
        assert (done.code, "No space left" in done.err) == (2, True)
        assert files(DAILY / "site") == site or days()[day(2)][0].id in text_of("site")
        publish(DAILY)
        assert (rows()[:2], days()[day(2)][0].id in text_of("site")) == (dated, True)
    assert last >= 5


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_two_runs_at_once_after_a_killed_one_make_each_day_once():
    settle("ahead = 9", date.today())
    start = [sys.executable, "-m", "chartwright.cli", "publish", DAILY, "--jobs", "1"]
    with subprocess.Popen(start, stderr=subprocess.DEVNULL) as killed:
        while not any(DAILY.glob(".checkpoint/*/*.json")) and killed.poll() is None:
            time.sleep(0.01)
        killed.send_signal(signal.SIGKILL)
    runs = [subprocess.Popen(start, stderr=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
    said = "".join(each.communicate()[1] for each in runs)
    assert [each.returncode for each in runs] == [0, 0], said
    assert ("ready from an earlier run" in said, "changed 0 days" in said) == (True, True)
    assert len(rows()) == len({row["date"] for row in rows()}) == 10
    assert sorted(path.name for path in DAILY.iterdir()) == [
        "calendar.csv",
        "packs",
        "preview",
        "publication.toml",
        "site",
    ]


@slow
def test_the_server_takes_up_changes_and_outlasts_a_mistake(monkeypatch):
    monkeypatch.setattr(run, "date", date)
    settle('url = "https://example.org/daily/"\nahead = 4', now := date.today())
    publish(DAILY)
    old, coming = days()[now][0], days()[now + timedelta(3)][0]
    with serving(Path(), packs=[DAILY]) as server, server.client() as client:
        page = client.get("/").text
        assert ("Harbour Daily" in page, old.id in page, coming.id in page) == (True, True, False)
        assert client.get("/feed.xml").headers["Content-Type"] == "application/atom+xml"
        preview = client.get(f"/day/{now}", follow_redirects=True).text.partition("example.org/daily/pictures/")[2]
        assert client.get(f"/pictures/{preview.partition(chr(34))[0]}").content.startswith(b"\x89PNG")
        assert [client.get(f"/{name}").status_code for name in ("calendar.csv", "preview/")] == [404, 404]
        publish(DAILY, put=(now, GUEST), force=True)
        guest, player = days()[now][0], Player(client)
        assert player.finish(player.start(guest.id), guest.answer).json()["ranked"]
        assert client.get(f"/api/rankings/{old.id}").status_code == 404
        (DAILY / "publication.toml").write_text("title = ")
        assert guest.id in client.get("/").text
