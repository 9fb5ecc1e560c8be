"""Decisions hang on a pack's identity, and none is lost on the way."""

import json
import shutil
from dataclasses import replace

import pytest

from chartwright.packs import read_pack, write_pack
from chartwright.studio import build, curate
from chartwright.validator import link, read_chart
from support.batches import recipe_text
from support.console import chartwright
from support.data import ROOT
from support.studio import SOUND, draft_of
from support.studio_routes import Curator, Tab, started_studio
from support.turning import turn

pytestmark = pytest.mark.usefixtures("no_workers")

A, B, C, D, E, F = SOUND[:6]
FORMATS = ROOT / "tests" / "formats"


def curation_file(path, **keys):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": "chartwright-curation", **keys}), encoding="utf-8")
    return path


def twin_of(chart):
    """It repeats the chart, as an easier version with the same answer does."""
    return link(turn(read_chart(chart))).partition("?")[2]


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    """A folder with the recipe `week.toml`, built in `full` and as a sample in `sample`."""
    folder = tmp_path_factory.mktemp("week")
    (folder / "week.toml").write_text(recipe_text("week", a={"easy": 2}), encoding="utf-8")
    build(folder / "week.toml", out=folder / "full")
    build(folder / "week.toml", out=folder / "sample", sample=True)
    return folder


@pytest.mark.slow
def test_a_title_for_the_sample_does_not_reach_the_whole_pack(week, tmp_path):
    Curator(tmp_path, week / "sample/packs/week.json").do("heading", title="Trial")
    runs = {
        kind: chartwright(
            "curate", week / kind / "packs/week.json", tmp_path / "curation.json", "--out", tmp_path / f"{kind}.json"
        )
        for kind in ("full", "sample")
    }
    assert [read_pack(tmp_path / f"{kind}.json").title for kind in runs] == ["week", "Trial"]
    assert ["week is left as it is" in run.err for run in runs.values()] == [True, False]
    copy = shutil.copy(tmp_path / "curation.json", tmp_path / "copy.json")
    with pytest.warns(UserWarning, match="decisions about week-sample-"):
        assert build(week / "week.toml", out=tmp_path / "again", curation=copy)[0].title == "week"


@pytest.mark.slow
def test_decisions_outlive_a_rebuild_with_other_counts_in_another_folder(week, tmp_path):
    Curator(tmp_path / "studio", week / "full/packs/week.json").do("heading", title="Mine")
    (tmp_path / "week.toml").write_text(recipe_text("week", a={"easy": 3}), encoding="utf-8")
    build(tmp_path / "week.toml", out=tmp_path / "more")
    assert Curator(tmp_path / "studio", tmp_path / "more/packs/week.json").pack["title"] == "Mine"


@pytest.mark.slow
def test_a_chart_added_to_a_shelf_that_the_recipe_has_lost_waits(week, tmp_path):
    Curator(tmp_path / "studio", week / "full/packs/week.json").do("add", chart=F, shelf="a")
    (tmp_path / "week.toml").write_text(recipe_text("week", b={"easy": 2}), encoding="utf-8")
    build(tmp_path / "week.toml", out=tmp_path / "other")
    curator = Curator(tmp_path / "studio", tmp_path / "other/packs/week.json")
    curator.do("heading", title="Mine")
    assert (len(curator.shelves["b"]), curator.pack["shelfless"]) == (2, 1)
    assert F in Curator(tmp_path / "studio", week / "full/packs/week.json").shelves["a"]


@pytest.mark.slow
def test_a_replacement_that_was_replaced_can_be_brought_back_after_a_restart(week, tmp_path):
    curator = Curator(tmp_path, source := week / "full/packs/week.json")
    first, other = curator.shelves["a"]
    curator.do("reject", chart=first, rejected=True)
    (fresh,) = set(curator.shelves["a"]) - {other}
    curator.do("words", chart=fresh, name="Fresh")
    curator.do("save")
    curator.do("reject", chart=fresh, rejected=True)
    for given in (source, None):
        later = Curator(tmp_path, given)
        assert later.pack["rejected"] == [first, fresh]
    later.do("reject", chart=fresh, rejected=False)
    assert (set(later.shelves["a"]), later.names) == ({fresh, other}, {fresh: "Fresh"})


@pytest.mark.slow
def test_a_version_of_a_slots_chart_takes_its_place_and_no_fresh_one_is_made(week, tmp_path):
    curator = Curator(tmp_path, source := week / "full/packs/week.json")
    first, other = curator.shelves["a"]
    curator.do("reject", chart=first, rejected=True)
    (fresh,) = set(curator.shelves["a"]) - {other}
    curator.do("add", chart=twin_of(fresh), shelf="a", replacing=fresh)
    assert set(curator.shelves["a"]) == {twin_of(fresh), other}
    assert Curator(tmp_path, source).shelves == curator.shelves
    curator = Curator(tmp_path, source)
    curator.do("reject", chart=twin_of(fresh), rejected=True)
    assert len(set(curator.shelves["a"]) - {first, fresh, twin_of(fresh)}) == 2


def test_a_version_of_a_packs_chart_is_offered_as_its_replacement(tmp_path, source):
    curator, easier = Curator(tmp_path, source), twin_of(B)
    curator.do("words", chart=B, name="The Lighthouse")
    curator.do("move", chart=B, by=-9)
    offer = curator.post("add", chart=easier, shelf="near").json()
    assert offer["repeats"] == B
    curator.do("add", chart=easier, shelf="near", replacing=offer["repeats"])
    assert (curator.shelves["near"], curator.names) == ([easier, A, C], {easier: "The Lighthouse"})
    curator.do("save")
    saved = read_pack(tmp_path / "packs/own.json")
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "again.json") == saved
    for back, gone in ((B, easier), (easier, B)):
        curator.do("reject", chart=back, rejected=False)
        assert (set(curator.shelves["near"]), curator.pack["rejected"]) == ({back, A, C}, [gone])


def test_the_former_title_of_a_shelf_makes_a_new_shelf(tmp_path, source):
    curator = Curator(tmp_path, source)
    curator.do("add", chart=E, shelf="Drafts")
    curator.do("heading", shelf="Drafts", title="Final")
    curator.do("add", chart=F, shelf="Drafts")
    titled = [(shelf["title"], [each["chart"] for each in shelf["charts"]]) for shelf in curator.pack["shelves"]]
    assert titled[2:] == [("Final", [E]), ("Drafts", [F])]
    curator.do("save")
    saved = read_pack(tmp_path / "packs/own.json")
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "again.json") == saved


def test_a_saved_pack_is_still_saved_after_a_restart_with_the_same_command(tmp_path, source):
    curator = Curator(tmp_path, source)
    curator.do("reject", chart=A, rejected=True)
    curator.do("save")
    later = Curator(tmp_path, source)
    assert (later.pack["saved"], later.pack["rejected"]) == (True, [A])
    later.do("words", chart=B, name="Since")
    assert not Curator(tmp_path, source).pack["saved"]


@pytest.mark.slow
def test_a_chart_that_an_older_file_adds_to_no_pack_goes_to_one(tmp_path, source):
    curation_file(tmp_path / "curation.json", version=1, added=[{"chart": E, "shelf": "far"}])
    curator = Curator(tmp_path, "lessons")
    assert not any(E in charts for charts in curator.shelves.values())
    assert E in Curator(tmp_path, source).shelves["far"]
    write_pack(replace(read_pack(source), name="other"), tmp_path / "other.json")
    assert Curator(tmp_path, tmp_path / "other.json").shelves["far"] == [D]
    assert E in Curator(tmp_path, source).shelves["far"]


@pytest.mark.slow
@pytest.mark.parametrize("given", [None, "own.json", "moved.json"])
def test_a_folder_that_the_last_release_wrote_opens_whole(tmp_path, given):
    project = shutil.copytree(FORMATS / "studio-folder-1", tmp_path / "project")
    source = (project / "own.json").rename(project / (given or "own.json"))
    curator = Curator(project / "studio", given and source)
    assert (curator.pack["title"], curator.names, curator.pack["rejected"]) == ("Coasts", {A: "Light"}, [B])
    assert (curator.shelves["coves"], curator.pack["saved"]) == ([C], False)
    assert "Not yet saved." in json.dumps(curator.pack["shelves"])
    curator.do("reject", chart=B, rejected=False)
    assert {chart for charts in curator.shelves.values() for chart in charts} == {A, B, C}
    assert curator.do("save")["pack"]["target"] == str(project / "studio/packs/own.json")
    assert read_pack(project / "studio/packs/own.json").identity == read_pack(source).identity
    assert curator.do("open", source="lessons")["pack"]["shelfless"] == 0
    curator.do("restore", id="9c925bf93ff2")
    assert (curator.shelves, curator.pack["saved"]) == ({"Small": [A]}, True)


def test_curate_finds_the_saved_pack_in_a_folder_that_the_last_release_wrote(tmp_path):
    studio = FORMATS / "studio-folder-1/studio"
    curated = curate(studio / "packs/own.json", studio / "curation.json", out=tmp_path / "out.json")
    assert [entry.note for entry in curated.entries if entry.name == "Light"] == ["Not yet saved."]


def test_a_register_of_version_2_opens(tmp_path):
    (tmp_path / "out/records").mkdir(parents=True)
    shutil.copy(FORMATS / "studio-register-2.json", tmp_path / "out/records/register.json")
    pack = Curator(tmp_path / "out", shutil.copy(FORMATS / "pack-v3.json", tmp_path)).pack
    assert (pack["id"], pack["siteName"]) == ("5f0c1d2e3a4b", "sample-2")


def test_a_file_about_another_pack_is_not_taken_in(tmp_path, source):
    curator, text = Curator(tmp_path, source), (FORMATS / "curation-v3.json").read_bytes()
    refusal = curator.client.post("/api/pack/take-in", params=curator.query | {"name": "c.json"}, content=text)
    assert "c.json holds decisions about island-0bc1d5fdd1 and chained-block-" in refusal.json()["error"]
    assert curator.shelves["near"] == [A, B, C]


def test_decisions_about_other_packs_stay_in_a_file_that_the_studio_writes(tmp_path, source):
    Curator(tmp_path, source)
    shutil.copy(FORMATS / "curation-v3.json", tmp_path / "curation.json")
    Curator(tmp_path, source).do("star", chart=A, starred=True)
    written = json.loads((tmp_path / "curation.json").read_bytes())
    assert (written["starred"], [len(each["rejected"]) for each in written["packs"]]) == ([A], [1, 1])


def test_undo_in_one_tab_leaves_what_another_has_written_since(tmp_path, source):
    first = Tab(started_studio(tmp_path, source))
    seen = first.do("reject", chart=A, rejected=True)["pack"].get("revision")
    Tab(first.client).do("words", chart=B, name="Theirs")
    assert "another tab" in first.client.post("/api/pack/undo", params=first.query | {"revision": seen}).json()["error"]
    assert first.names == {B: "Theirs"}


@pytest.mark.parametrize(
    ("route", "key", "limit", "others"),
    [
        ("words", "note", 100_000, {"chart": A}),
        ("words", "author", 1_000, {"chart": A}),
        ("words", "name", 1_000, {"chart": A}),
        ("heading", "introduction", 100_000, {}),
        ("heading", "title", 1_000, {}),
        ("add", "shelf", 1_000, {"chart": A}),
    ],
)
def test_each_word_has_a_stated_limit(tmp_path, source, route, key, limit, others):
    curator = Curator(tmp_path, source)
    refusal = curator.refusal(route, **others, **{key: "é" * (limit + 1)})
    assert f"has {limit + 1:,} characters, and the limit is {limit:,}." in refusal
    curator.do(route, **others, **{key: "é" * limit})


def test_a_drafts_name_has_a_stated_limit(tmp_path):
    response = started_studio(tmp_path).post("/api/drafts/save", json={"draft": draft_of(A, name="n" * 1001)})
    assert response.json()["error"] == "the name has 1,001 characters, and the limit is 1,000. Shorten it."


def test_a_note_from_before_the_limit_still_opens_in_its_studio_and_nowhere_else(tmp_path, source):
    curation_file(tmp_path / "studio/curation.json", version=2, notes={A: "n" * 100_001})
    run = chartwright("curate", source, tmp_path / "studio/curation.json", "--out", tmp_path / "out.json")
    assert "has 100,001 characters, and the limit is 100,000" in run.err
    Curator(tmp_path / "studio", source).do("star", chart=A, starred=True)
    assert len(Curator(tmp_path / "studio", source).pack["shelves"][0]["charts"][0]["note"]) == 100_001
