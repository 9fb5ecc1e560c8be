"""A decision belongs to one pack."""

import json
import shutil
from dataclasses import replace

import pytest

from chartwright.packs import Pack, read_pack, write_pack
from chartwright.packs.curation import Addition, Curation, read_curations, write_curation
from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.studio import build, curate
from chartwright.studio.curating import apply_curation
from support.batches import recipe_text
from support.data import ROOT
from support.studio import SOUND
from support.studio_routes import Curator, Tab, started_studio

pytestmark = pytest.mark.usefixtures("no_workers")

A, B, C, D, E, F = SOUND[:6]
AS_IT_CAME = {"near": [A, B, C], "far": [D]}


def test_a_chart_in_two_packs_is_rejected_renamed_and_starred_in_one_alone(tmp_path, source):
    curator = Curator(tmp_path, source)
    curator.do("start", title="Second")
    for chart in (A, B):
        curator.do("add", chart=chart, shelf="s", name="Second's")
    curator.do("star", chart=B, starred=True)
    curator.do("reject", chart=A, rejected=True)
    first = Curator(tmp_path, source)
    assert (first.shelves, first.names, first.pack["shelves"][0]["charts"][1]["starred"]) == (AS_IT_CAME, {}, False)
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "out.json") == read_pack(source)


@pytest.mark.slow
def test_a_pack_with_a_published_packs_name_is_another_pack(tmp_path, source):
    write_pack(replace(read_pack(source), name="island"), built := tmp_path / "island.json")
    curator = Curator(tmp_path / "out", built)
    curator.do("add", chart=E, shelf="far")
    mine = curator.do("save")["pack"]["target"]
    published = curator.do("open", source="island")["pack"]
    assert [len(shelf["charts"]) for shelf in published["shelves"]] == [
        len(s.entries) for s in read_pack("island").shelves
    ]
    assert (mine, published["target"]) == tuple(
        str(tmp_path / "out/packs" / n) for n in ("island.json", "island-3.json")
    )


def test_a_file_that_now_holds_another_import_is_another_pack(tmp_path, source):
    pack, path = read_pack(source), tmp_path / "own.json"
    write_pack(replace(pack, shelves=pack.shelves[:1]), path)
    Curator(tmp_path / "out", path).do("add", chart=E, shelf="mine")
    write_pack(pack, path)
    assert Curator(tmp_path / "out", path).shelves == AS_IT_CAME | {"mine": [E]}
    write_pack(replace(pack, shelves=pack.shelves[:1]), path)
    Curator(tmp_path / "out", path)
    write_pack(Pack("own", "Own", pack.shelves[1:]), path)
    assert Curator(tmp_path / "out", path).shelves == {"far": [D]}


@pytest.mark.parametrize("opened_first", [False, True])
def test_a_pack_put_where_another_was_to_be_saved_is_not_taken_for_it(tmp_path, source, opened_first):
    pack, out = read_pack(source), tmp_path / "out"
    write_pack(replace(pack, shelves=pack.shelves[:1]), mine := tmp_path / "own.json")
    Curator(out, mine).do("add", chart=E, shelf="mine")
    write_pack(theirs := Pack("own", "Own", pack.shelves[1:]), out / "packs/own.json")
    if opened_first:
        assert Curator(out).shelves == {"far": [D]}
    Curator(out, mine).do("save")
    assert (read_pack(out / "packs/own.json"), len(read_pack(out / "packs/own-2.json").shelves)) == (theirs, 2)


def test_the_title_of_a_pack_removed_by_hand_is_free_again(tmp_path):
    curator = Curator(tmp_path)
    curator.do("start", title="Week")
    curator.do("add", chart=A, shelf="s")
    (tmp_path / "packs/week.json").unlink()
    assert curator.do("start", title="Week")["pack"]["shelves"] == []


def test_decisions_follow_a_pack_that_is_moved(tmp_path, source):
    (tmp_path / "project").mkdir()
    Curator(tmp_path / "project/out", shutil.copy(source, tmp_path / "project")).do("words", chart=A, name="Kept")
    project = (tmp_path / "project").rename(tmp_path / "moved")
    assert Curator(project / "out", project / "own.json").names == {A: "Kept"}
    assert Curator(project / "out", (project / "own.json").rename(project / "final.json")).names == {A: "Kept"}


@pytest.mark.parametrize("restart", [False, True])
def test_each_tab_saves_the_pack_that_it_shows(tmp_path, source, restart):
    client = started_studio(tmp_path, source)
    first, second = Tab(client), Tab(client)
    first.do("words", chart=A, name="First's")
    second.do("start", title="Second")
    second.do("add", chart=E, shelf="s")
    if restart:
        first.client = started_studio(tmp_path)
        Tab(first.client)
    assert first.do("save")["pack"]["title"] == "Own"
    assert next(read_pack(tmp_path / "packs/own.json").entries).name == "First's"
    assert read_pack(tmp_path / "packs/second.json").shelves == ()


def test_titles_without_latin_letters_start_packs_of_their_own(tmp_path):
    curator, titles = Curator(tmp_path), ["灯台", "Маяк", "Маяк 1", "灯台 1", "🌊", "Island"]
    targets = [curator.do("start", title=title)["pack"]["target"] for title in titles]
    assert [read_pack(target).title for target in targets] == titles
    assert len({read_pack(target).name for target in targets} - {"island"}) == len(titles)
    assert "already a pack named “Маяк”" in curator.refusal("start", title=" МАЯК ")


def test_charts_that_a_file_adds_to_other_packs_are_left_out(tmp_path, source):
    curator = Curator(tmp_path, source)
    reply = curator.take_in(Curation(added=(Addition(E, "far"), Addition(F, "far", "other"))))
    assert (reply["leftOut"], set(curator.shelves["far"])) == (1, {D, E})


def test_a_deleted_pack_is_kept_and_comes_back_whole(tmp_path):
    client = started_studio(tmp_path)
    tab = Tab(client)
    tab.do("start", title="Week")
    tab.do("add", chart=A, shelf="s", name="Saved")
    tab.do("export")
    tab.do("add", chart=B, shelf="t")
    other, deleted = Tab(client), tab.id
    tab.do("delete")
    assert [choice["source"] for choice in client.get("/api/pack/choices").json()["choices"]] == list(PUBLISHED_NAMES)
    assert "was deleted" in other.refusal("save")
    assert tab.do("start", title="Week")["pack"]["shelves"] == []
    tab.client = started_studio(tmp_path)
    tab.do("add", chart=C, shelf="s")
    newer = tab.pack
    other.client = tab.client
    other.do("restore", id=deleted)
    assert (other.shelves, other.names, tab.pack) == ({"s": [A], "t": [B]}, {A: "Saved"}, newer)
    assert A in (tmp_path / "sites" / other.pack["siteName"] / "index.html").read_text(encoding="utf-8")


def test_deleting_a_pack_leaves_the_file_that_it_came_from(tmp_path, source):
    before, curator = source.read_bytes(), Curator(tmp_path, source)
    curator.do("reject", chart=A, rejected=True)
    curator.do("delete")
    assert (curator.do("resume")["pack"], source.read_bytes()) == (None, before)
    assert Curator(tmp_path, source).shelves == AS_IT_CAME


def test_a_folder_from_before_the_register_opens_whole(tmp_path, source):
    own, out = read_pack(source), tmp_path / "out"
    write_pack(apply_curation(own, Curation(added=(Addition(E, "near", "own"),))), out / "packs/own.json")
    write_pack(replace(own, name="week", title="Week", shelves=()), out / "packs/week.json")
    added = (Addition(E, "far", "own"), Addition(F, "s", "week"), Addition(B, "s", "week"))
    write_curation(Curation(rejected=(A,), added=added, names={F: "Old"}), out / "curation.json")
    curator = Curator(out, source)
    assert {name: set(charts) for name, charts in curator.shelves.items()} == {"near": {B, C}, "far": {D, E}}
    assert curator.pack["target"] == str(out / "packs/own.json")
    curator.do("reject", chart=B, rejected=True)
    curator.do("open", source=str(out / "packs/week.json"))
    assert (set(curator.shelves["s"]), curator.names) == ({B, F}, {F: "Old"})
    curator.do("open", source=str(out / "packs/own.json"))
    assert {name: set(charts) for name, charts in curator.shelves.items()} == {"near": {C}, "far": {D, E}}


def test_a_register_of_version_1_opens_and_a_newer_one_is_left_alone(tmp_path, source):
    sample, register = ROOT / "tests/formats/studio-register-1.json", tmp_path / "out/records/register.json"
    register.parent.mkdir(parents=True)
    shutil.copy(sample, register)
    shutil.copy(source, tmp_path)
    write_curation(Curation(rejected=(D,)), tmp_path / "out/curation/own-2.json")
    client = started_studio(tmp_path / "out")
    reply = client.post("/api/pack/resume?pack=5f0c1d2e3a4b").json() | client.get("/api/pack/choices").json()
    assert ([shelf["name"] for shelf in reply["pack"]["shelves"]], reply["deleted"][0]["title"]) == (["near"], "灯台")
    register.write_text(newer := json.dumps(json.loads(sample.read_bytes()) | {"version": 3}), encoding="utf-8")
    with pytest.raises(ValueError, match="format version 3"):
        started_studio(tmp_path / "out")
    assert register.read_text(encoding="utf-8") == newer


@pytest.mark.slow
def test_a_build_finds_each_packs_decisions_from_the_studios_curation_file(tmp_path, source):
    (recipe := tmp_path / "week.toml").write_text(recipe_text("week", a={"easy": 2}, b={"easy": 1}), encoding="utf-8")
    build(recipe, out=tmp_path / "build")
    Curator(tmp_path / "studio", source).do("words", chart=A, name="First")
    curator = Curator(tmp_path / "studio", tmp_path / "build/packs/week.json")
    curator.do("reject", chart=curator.shelves["b"][0], rejected=True)
    (fresh,) = curator.shelves["b"]
    curator.do("add", chart=fresh, shelf="a")
    assert ([shelf["name"] for shelf in curator.pack["emptyShelves"]], len(curator.shelves["a"])) == (["b"], 3)
    curator.do("heading", shelf="a", title="All")
    curator.do("save")
    (rebuilt,) = build(recipe, out=tmp_path / "build", curation=tmp_path / "studio/curation.json")
    assert rebuilt == read_pack(tmp_path / "studio/packs/week.json")
    assert read_curations(tmp_path / "studio/curation.json")[0].names == {A: "First"}
    curator.do("add", chart=fresh, shelf="b")
    assert curator.shelves["b"] == [fresh]
