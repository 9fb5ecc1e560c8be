"""Saves, rankings and playtests from the time when `island` was the first edition."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chartwright.packs import read_pack, write_pack
from chartwright.packs.curation import as_released
from chartwright.player.database import DATABASE_NAME
from chartwright.validator.notations import fingerprint
from support.console import chartwright
from support.serving import FORMATS, serving

FIRST = read_pack("island-1", steps=False)
FINISHED, BEGUN, *_, OTHER, ANOTHER = FIRST.shelves[0].entries
OLD_IDS = [entry.id for entry in as_released(FIRST).shelves[0].entries[:2]]


@pytest.fixture
def data(tmp_path):
    """The released database, with its one ranked time and playtest moved to a chart of the first edition."""
    script = (FORMATS / "database-1.sql").read_text(encoding="utf-8")
    script = script.replace("island/3/2/2k", fingerprint(FINISHED.chart)).replace("'tiny'", f"'{OLD_IDS[0]}'")
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE_NAME)) as database:
        database.executescript(script)
    return tmp_path / "data"


def successor(folder):
    """A pack in which other charts have the old ids."""
    entries = tuple(replace(entry, id=id) for entry, id in zip((OTHER, ANOTHER), OLD_IDS, strict=True))
    pack = replace(FIRST, name="island", title="Island", shelves=(replace(FIRST.shelves[0], entries=entries),))
    write_pack(pack, folder / "island.json")
    return folder / "island.json"


def released_saves():
    """The sample, with each of its two saves copied to a chart of the first edition."""
    saves = json.loads((FORMATS / "browser-saves-1.json").read_bytes())
    begun, finished, settings = saves.values()
    clues = {row * 6 + column for (row, column), _ in BEGUN.chart.clues}
    first = min(set(range(36)) - clues)
    marks = "".join("#" if square in clues or square == first else "-" for square in range(36))
    settings |= {"pack": "island", "shelf": "coves", "lastChart": fingerprint(BEGUN.chart)}
    return saves | {
        f"chartwright:chart:{fingerprint(BEGUN.chart)}": begun | {"marks": marks, "moves": [[[first], "-", "#"]]},
        f"chartwright:chart:{fingerprint(FINISHED.chart)}": finished
        | {"marks": "".join(FINISHED.answer), "aided": False, "localOnly": None},
    }


def filled(page):
    page.get_by_role("grid").wait_for()
    return page.locator("[role=gridcell][data-mark=filled]").count()


@pytest.mark.slow
def test_a_player_finds_their_marks_time_and_ranking(tmp_path, data, visit):
    with serving(tmp_path, packs=[successor(tmp_path)]) as server:
        saves = [{"name": key, "value": json.dumps(save)} for key, save in released_saves().items()]
        stored = {"origins": [{"origin": server.url.rstrip("/"), "localStorage": saves}]}
        visitor = visit(server.url, storage_state=stored)
        page = visitor.page
        page.goto(server.url)
        expect(page.locator(".others [data-state]")).to_have_count(4)
        expect(page.locator("[href^='#/chart/'][data-state=new]")).to_have_count(2)
        expect(page.locator(f"[href='#/link/{fingerprint(FINISHED.chart)}']")).to_contain_text("1:23")
        page.locator(".continue").click()
        assert filled(page) == len(BEGUN.chart.clues) + 1
        page.goto("about:blank")
        visitor.start(OLD_IDS[1])
        assert filled(page) == len(ANOTHER.chart.clues)
        with server.client() as client:
            assert client.get(f"/api/rankings/{OLD_IDS[0]}").json()["total"] == 0
        page.goto("about:blank")

    with serving(tmp_path, server.port, packs=["island-1"]):
        page.goto(server.url)
        expect(page.locator(f"[href='#/chart/{BEGUN.id}'][data-state=begun]")).to_have_count(1)
        tile = page.locator(f"[href='#/chart/{FINISHED.id}'][data-state=solved]")
        expect(tile).to_contain_text("1:23")
        visitor.press("Rankings and ratings")
        visitor.dialog.get_by_role("button", name="Coves · 1").click()
        expect(visitor.dialog).to_contain_text("Sample")


def test_moderation_lists_an_old_entry_under_the_id_that_its_chart_has_now(data):
    for asked in (), ("--chart", OLD_IDS[0]), ("--chart", FINISHED.id):
        assert chartwright("moderate", "--data", data, *asked).out.splitlines()[1].split()[1] == FINISHED.id


def test_a_report_says_which_pack_the_old_playtests_belong_to(tmp_path, data):
    pack = FORMATS / "pack-v1.json"
    assert chartwright("report", pack, "--data", data, "--out", tmp_path / "report").code == 0
    page = (tmp_path / "report" / "index.html").read_text(encoding="utf-8")
    assert "The pack island-1 has the charts of 1 attempt" in page
