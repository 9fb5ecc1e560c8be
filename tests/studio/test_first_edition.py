"""An editor's work from the time when `island` was the first edition."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from chartwright.generator.batches import Progress
from chartwright.packs import Pack, read_pack
from chartwright.packs.curation import Addition, Curation, write_curation
from chartwright.packs.curation.earlier_editions import retired_ids
from chartwright.studio import build
from chartwright.studio.belonging import read_decisions
from chartwright.studio.build_folder import checkpoint_folder
from chartwright.studio.curating import apply_curation
from chartwright.validator import link, read_chart
from support.batches import recipe_text
from support.console import chartwright
from support.data import ROOT
from support.studio import own_pack
from support.studio_routes import Curator, without_workers

FORMATS = ROOT / "tests" / "formats"
OLD = next(iter(retired_ids("island-1")))
HAND_MADE = "island/6/6/h4g5g425j5m3t"
DECISIONS = Curation(
    starred=(OLD,),
    names={OLD: "Mine"},
    added=(Addition(HAND_MADE, "coves", "island"),),
    titles={"island/coves": "Bays"},
)


def test_decisions_about_island_apply_to_island_1(tmp_path, capsys):
    write_curation(DECISIONS, path := tmp_path / "decisions.json")
    packs = {tmp_path / name: Pack(name, name, ()) for name in ("island", "island-1")}
    assert read_decisions(path, packs, print) == DECISIONS
    from_file = read_decisions(path, {tmp_path: packs[tmp_path / "island-1"]}, print)
    coves = apply_curation(read_pack("island-1", steps=False), from_file, progress=Progress(shown=True)).shelves[0]
    assert (coves.title, len(coves.entries)) == ("Bays", 185)
    assert [entry.name for entry in coves.entries if entry.chart == read_chart(OLD)] == ["Mine"]
    assert "island-1 was graded by ladder 1, and its new charts by ladder 2." in capsys.readouterr().err


def test_curating_another_pack_says_where_those_charts_are(tmp_path):
    write_curation(Curation(rejected=(OLD,)), tmp_path / "c.json")
    run = chartwright("curate", own_pack(tmp_path / "own.json"), tmp_path / "c.json", "--out", tmp_path / "new.json")
    assert "not here: 1. The pack island-1 has 1 of those." in run.err


@pytest.mark.slow
def test_a_studio_s_work_on_island_goes_on_with_the_same_charts_and_ids(tmp_path, monkeypatch):
    without_workers(monkeypatch)
    register = json.loads((FORMATS / "studio-register-1.json").read_bytes())
    checksums = sorted(zlib.crc32(chart.encode()) for chart in retired_ids("island-1"))
    opened = {"name": "island", "stem": "island", "origin": "island", "charts": checksums, "curation": "curation.json"}
    register["packs"] = [register["packs"][1] | opened]
    (tmp_path / "records").mkdir()
    (tmp_path / "records" / "register.json").write_text(json.dumps(register), encoding="utf-8")
    write_curation(DECISIONS, tmp_path / "curation.json")

    curator = Curator(tmp_path)
    left_open = curator.client.post("/api/pack/resume", params={"pack": register["packs"][0]["id"]}).json()["pack"]
    assert curator.do("open", source="island-1")["pack"]["id"] == left_open["id"]
    coves = curator.pack["shelves"][0]
    assert (coves["title"], len(coves["charts"]), curator.names) == ("Bays", 185, {OLD: "Mine"})
    assert [chart["id"] for chart in coves["charts"] if chart["starred"]] == ["island-coves-easy-34"]
    assert curator.do("open", source="island")["pack"]["id"] != left_open["id"]
    assert curator.names == {}


@pytest.mark.slow
def test_building_over_a_released_folder_keeps_its_pack_and_its_checkpoint_s_charts_apart(tmp_path, capsys):
    out, recipe = tmp_path / "out", tmp_path / "sample.toml"
    recipe.write_text(recipe_text("sample", a={"easy": 1}) + "[theme]\nneeds = ['passage']\n", encoding="utf-8")
    (released := checkpoint_folder(out) / "released").mkdir(parents=True)
    saved = [shutil.copy(path, released) for path in FORMATS.glob("checkpoint-v[12].json")]
    (released / "damaged.json").write_text("{", encoding="utf-8")
    (out / "packs").mkdir()
    shutil.copy(FORMATS / "pack-v1.json", out / "packs" / "sample.json")
    clues = {str(json.loads(Path(path).read_bytes())["outcome"]["chart"]["clues"]) for path in saved}

    [pack] = build(recipe, out=out, progress=True)
    assert (out / "previous" / "sample.json.1.bak").read_bytes() == (FORMATS / "pack-v1.json").read_bytes()
    kept = (out / "previous" / "checkpoint.1.txt").read_text(encoding="utf-8").split()
    assert {json.dumps(read_chart(each).clues) for each in kept} == clues
    assert (pack.ladder, [link(entry.chart) in kept for entry in pack.entries]) == (2, [False])
    said = capsys.readouterr().err
    assert "Their links are kept in" in said
    assert "sample/a, easy: passage is a name from ladder 1" in said
