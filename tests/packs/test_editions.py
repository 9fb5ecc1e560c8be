"""The earlier editions, kept beside the current one."""

import gzip
import json
from hashlib import sha256

import pytest

from chartwright.packs import import_charts, read_pack, read_packs, write_pack
from chartwright.packs.calendar import read_calendar
from chartwright.packs.format import PUBLISHED_NAMES, pack_path
from chartwright.packs.format.editions import RETIRED
from chartwright.packs.importing import read_sources
from chartwright.packs.recipe import read_recipes
from chartwright.packs.recipe.recipe import read_recipe
from chartwright.player.site import daily_site
from chartwright.validator import link
from chartwright.validator.notations import fingerprint
from support.console import chartwright

RELEASED = {
    "chained-block-1": "0de3b31d2a423bb4",
    "island-1": "dd43b1791f1778b7",
    "chained-block-2": "0fd546abd107b7c4",
    "island-2": "9f1c4ee388f49c9b",
    "lessons-1": "d7abe680865f18f7",
}


@pytest.mark.parametrize("name", RETIRED)
def test_a_retired_pack_is_as_it_was_released_but_for_its_ids_and_wording(name):
    document = json.loads(gzip.decompress(pack_path(name).read_bytes()))
    charts = [chart for shelf in document["shelves"] for chart in shelf["charts"]]
    assert all(chart["id"].startswith(f"{name}-") for chart in charts)
    released = [chart | {"id": chart["id"].replace(name, name[:-2]), "steps": 0} for chart in charts]
    assert sha256(json.dumps(released).encode()).hexdigest()[:16] == RELEASED[name]
    assert (document["name"], document["recipe"]) == (name, read_recipe(name).table)


def test_a_retired_pack_is_taken_only_by_name():
    assert [pack.name for pack in read_packs(steps=False)] == ["chained-block", "island"]
    assert [recipe.name for recipe in read_recipes([])] == ["chained-block", "island"]


@pytest.mark.parametrize("name", PUBLISHED_NAMES)
def test_an_id_finds_its_chart_in_its_own_edition(name):
    entry = next(read_pack(name, steps=False).entries)
    assert [reading.chart for reading in read_sources([entry.id.upper()])] == [entry.chart]


def test_no_chart_is_in_two_published_packs():
    entries = [entry for pack in read_packs(PUBLISHED_NAMES, steps=False) for entry in pack.entries]
    assert len({fingerprint(entry.chart) for entry in entries}) == len(entries) > 3 * 648


def test_a_calendar_of_earlier_editions_is_exported_by_the_command_that_served_it(tmp_path):
    first, second = (next(read_pack(name, steps=False).entries) for name in ("chained-block-1", "chained-block-2"))
    successor = import_charts(["chainedb/4/4/j3l3h4g"], title="Chained Block").pack
    write_pack(successor, pack := tmp_path / "pack.json")
    calendar = tmp_path / "calendar.csv"
    calendar.write_text(f"date,chart\n2020-01-04,{link(first.chart)}\n2020-01-05,{link(second.chart)}\n", "utf-8")
    assert [day.entries[0].id for day in daily_site([successor], calendar).days] == [first.id, second.id]
    run = chartwright("export", pack, "--format", "site", "--calendar", calendar, "--out", tmp_path / "site")
    assert run.code == 0, run.err


def test_a_calendar_s_ids_from_before_a_pack_was_retired_find_their_charts_in_it(tmp_path):
    pack = read_pack("chained-block-2", steps=False)
    (calendar := tmp_path / "calendar.csv").write_text("date,chart\n2020-01-04,chained-block-rope-medium-1\n", "utf-8")
    assert read_calendar(calendar, [pack]).bookings[0].entry.id == "chained-block-2-rope-medium-1"
