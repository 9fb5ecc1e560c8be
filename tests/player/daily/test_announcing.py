"""A daily site's feed and previews, and what an export does when nothing is new or it cannot finish."""

import errno
import os
import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from chartwright.packs import Pack, Shelf
from chartwright.player import site_files
from chartwright.reports import export
from chartwright.validator import InputError
from chartwright.validator.notations import LOOKS
from support.daily import daily_packs, traces

URL = "https://example.org/daily/"
WORDS = '<b>"Tom" & Jo</b>'
YESTERDAY, TODAY, TOMORROW, LATER = (date.today() + timedelta(later) for later in range(-1, 3))


@pytest.fixture
def entries():
    first, *rest = daily_packs()[0].shelves[0].entries[:4]
    return [replace(first, name=WORDS), *rest]


@pytest.fixture
def publish(tmp_path, entries):
    rows = [f"{day},{entry.id}\n" for day, entry in zip((YESTERDAY, TODAY, TOMORROW, LATER), entries, strict=True)]
    (calendar := tmp_path / "calendar.csv").write_text("".join(["date,chart\n", *rows]))
    packs = [Pack("days", "Days", (Shelf("days", "Days", tuple(entries)),))]
    usual = {"calendar": calendar, "title": WORDS, "url": URL, "notify": lambda _: None}
    return lambda **options: export(packs, "site", tmp_path / "site", **usual | options)


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


def contents(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_the_feed_and_the_pages_of_days_stop_at_today(publish, site, entries):
    publish(until=LATER)
    feed = ElementTree.parse(site / "feed.xml")
    assert feed.findtext("{*}title") == WORDS
    assert [each.text for each in feed.findall("{*}entry/{*}id")] == [f"{URL}day/{day}/" for day in (TODAY, YESTERDAY)]
    assert feed.findall("{*}entry/{*}summary")[1].text.startswith(f"{WORDS}: Chained Block, easy, 6×6, by ")
    assert sorted(path.name for path in site.glob("day/*")) == [str(YESTERDAY), str(TODAY)]
    assert len(list(site.glob("pictures/" + "?" * 16 + ".png"))) == 2
    told = "".join(path.read_text("utf-8") for path in [site / "feed.xml", *site.glob("day/*/index.html")])
    assert [trace for entry in entries[2:] for trace in traces(entry) if trace in told] == []
    assert "<b>" not in told + (site / "index.html").read_text("utf-8")


def test_a_preview_shades_the_clues_and_no_other_square(publish, site, entries):
    publish()
    page = (site / "day" / str(TODAY) / "index.html").read_text("utf-8")
    picture = Image.open(site / re.search(f'"og:image" content="{URL}(.*?)"', page)[1])
    squares = [(row, column) for row in range(6) for column in range(6)]
    filled = ImageColor.getrgb(LOOKS["chained-block"].filled)
    shaded = [
        (row, column) for row, column in squares if picture.getpixel((338 + 90 * column, 53 + 90 * row)) == filled
    ]
    assert (picture.size, shaded) == ((1200, 630), [square for square, _ in entries[1].chart.clues])


def test_an_export_with_nothing_new_draws_and_writes_nothing(publish, site, monkeypatch):
    publish()
    before = {path: path.stat().st_mtime_ns for path in site.glob("**/*.*")}
    for name in ("draw_preview", "draw_icon"):
        monkeypatch.setattr(site_files, name, lambda *_, **__: pytest.fail("drawn again"))
    publish()
    assert {path: path.stat().st_mtime_ns for path in site.glob("**/*.*")} == before


def test_days_that_are_taken_back_leave_nothing_and_the_editor_s_own_files_stay(publish, site, entries):
    publish()
    (site / "pictures" / "mine.png").write_bytes(b"mine")
    publish(until=YESTERDAY)
    assert [path.name for path in site.glob("day/*")] == [str(YESTERDAY)]
    publish(url=None)
    assert [name for name in contents(site) if re.match(r"day|feed|pictures/\w+\.png", name)] == ["pictures/mine.png"]


def test_an_edited_manifest_is_kept_and_a_stranger_s_feed_is_refused(publish, site):
    publish(url=None)
    edited = (site / "manifest.webmanifest").read_text().replace("standalone", "fullscreen")
    (site / "manifest.webmanifest").write_text(edited)
    publish(url=None)
    assert (site / "manifest.webmanifest.1.bak").read_text() == edited
    (site / "feed.xml").write_text("<rss/>")
    with pytest.raises(InputError, match=r"feed\.xml is not a part"):
        publish()


def test_a_disk_that_fills_at_any_file_leaves_the_site_as_it_was(publish, site, monkeypatch):
    publish(until=YESTERDAY, title="Before")
    before = contents(site)
    for room in count():
        written = count()

        def fsync(_, written=written, room=room):
            if next(written) == room:
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fsync)
        try:
            publish()
            break
        except InputError as error:
            message = str(error)
        assert ("No space left on device" in message, contents(site)) == (True, before)
    assert room >= 8


def test_wherever_an_export_is_killed_the_site_has_all_that_it_refers_to(publish, site, tmp_path, monkeypatch):
    publish(until=YESTERDAY, title="Before")
    moments, rename = [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: (rename(*paths), moments.append(contents(site))))
    publish()
    monkeypatch.undo()
    finished = contents(site)
    for files in moments:
        text = b"".join(data for name, data in files.items() if name.endswith((".html", ".xml"))).decode()
        wanted = {*re.findall(r"pictures/[\w-]+\.png", text)}
        wanted |= {f"steps/{name}.js" for name in re.findall('"([0-9a-f]{16})"', text)}
        wanted |= {f"day/{day}/index.html" for day in re.findall(r"day/([\d-]+)/", text)}
        assert wanted <= files.keys()
    for name, data in moments[len(moments) // 2].items():
        (site / name).write_bytes(data)
    publish()
    assert contents(site) == finished
