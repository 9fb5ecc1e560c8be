"""Curation through its routes, with the jobs run in this process."""

import json
from dataclasses import replace

import pytest

from chartwright.packs import read_pack, write_pack
from chartwright.packs.curation import Curation, read_curations
from chartwright.packs.curation.file import curation_table
from chartwright.studio import build, curate
from chartwright.studio.workbench.pool import JobPool
from chartwright.validator import link, read_chart
from support.batches import recipe_text
from support.studio import SEVERAL, SOUND
from support.studio_routes import Curator
from support.turning import turn

A, B, C, D, E, F = SOUND[:6]


pytestmark = pytest.mark.usefixtures("no_workers")


@pytest.fixture
def curator(tmp_path, source):
    return Curator(tmp_path, source)


def test_decisions_live_in_the_curation_file_and_give_the_same_pack_again(curator, source, tmp_path):
    before = source.read_bytes()
    curator.do("move", chart=C, by=-9)
    curator.do("words", chart=A, name=" <b>Île</b> ")
    curator.do("star", chart=A, starred=True)
    curator.do("reject", chart=B, rejected=True)
    curator.do("add", chart=E, shelf="near", name="Mine")
    curator.do("move", chart=E, by=1 - curator.shelves["near"].index(E))
    assert curator.shelves == {"near": [C, E, A], "far": [D]}
    assert Curator(tmp_path, source).pack == curator.pack | {"canUndo": False}
    curator.do("save")
    saved = read_pack(tmp_path / "packs" / "own.json")
    assert [entry.name for entry in saved.entries] == [None, "Mine", "<b>Île</b>", None]
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "again.json") == saved
    assert source.read_bytes() == before


def test_words_are_kept_in_the_curation_file_and_outlive_a_restart(curator, source, tmp_path):
    curator.do("words", chart=A, author=" A\nguest ", note="One.\r\n\r\n\r\nTwo.")
    curator.do("words", chart=A, note="<b>One.</b>\r\n\r\n\r\nTwo. ")
    curator.do("heading", introduction="Welcome.")
    curator.do("heading", shelf="far", introduction="Far out.")
    curator.do("heading", shelf="far", introduction="")
    curator.do("undo")
    assert Curator(tmp_path, source).pack == curator.pack | {"canUndo": False}
    curator.do("save")
    saved = read_pack(tmp_path / "packs" / "own.json")
    assert [saved.introduction, *(shelf.introduction for shelf in saved.shelves)] == ["Welcome.", "", "Far out."]
    assert [(entry.author, entry.note) for entry in saved.entries][:2] == [("A guest", "<b>One.</b>\n\nTwo."), ("", "")]
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "again.json") == saved


def test_words_for_what_has_left_the_pack_are_refused(curator):
    curator.do("reject", chart=D, rejected=True)
    assert "chart is no longer" in curator.refusal("words", chart=D, note="Too late.")
    assert "shelf is no longer" in curator.refusal("heading", shelf="far", introduction="Too late.")


def test_undo_and_bringing_back_restore_the_pack_and_the_file(curator, tmp_path):
    curator.do("words", chart=A, name="First")
    curator.do("undo")
    assert curator.pack["shelves"][0]["charts"][0]["name"] is None
    assert read_curations(tmp_path / "curation.json")[0].names == {}
    curator.do("reject", chart=D, rejected=True)
    assert (curator.shelves, curator.pack["rejected"]) == ({"near": [A, B, C]}, [D])
    curator.do("reject", chart=D, rejected=False)
    assert curator.shelves == {"near": [A, B, C], "far": [D]}


def test_the_reports_curation_file_joins_the_decisions_made_here(curator):
    curator.do("words", chart=A, name="Kept")
    curator.do("words", chart=C, name="Old")
    theirs = curation_table(Curation(starred=(C,), rejected=(B,), names={C: "New"}, order=(C, A)))
    saved_by_notepad = json.dumps(theirs).encode("utf-16")
    assert (
        curator.client.post(
            f"/api/pack/take-in?name=theirs.json&pack={curator.id}", content=saved_by_notepad
        ).status_code
        == 200
    )
    near = curator.pack["shelves"][0]["charts"]
    assert [(entry["name"], entry["starred"]) for entry in near] == [("New", True), ("Kept", False)]
    refused = curator.client.post(f"/api/pack/take-in?name=theirs.json&pack={curator.id}", content=b"{\n,")
    assert refused.json()["error"].startswith("theirs.json, line 2")


def test_a_file_that_stars_a_rejected_chart_brings_it_back(curator, tmp_path):
    curator.do("reject", chart=B, rejected=True)
    curator.do("save")
    later = Curator(tmp_path)
    later.take_in(Curation(starred=(B,)))
    assert later.shelves["near"] == [A, B, C]


@pytest.mark.parametrize("chart", [A, E])
def test_a_chart_added_to_another_shelf_has_moved_after_a_restart(curator, tmp_path, chart):
    curator.do("add", chart=chart, shelf="near", name="Mine")
    curator.do("save")
    curator.do("add", chart=chart, shelf="far")
    later = Curator(tmp_path)
    assert (chart in later.shelves["near"], set(later.shelves["far"]), later.names) == (
        False,
        {D, chart},
        {chart: "Mine"},
    )


def test_a_decision_undone_after_saving_stays_undone(curator, tmp_path):
    curator.do("add", chart=E, shelf="far")
    curator.do("save")
    curator.do("undo")
    assert Curator(tmp_path).shelves["far"] == [D]


def test_shelves_keep_their_order_when_a_chart_changes_shelf(tmp_path):
    curator = Curator(tmp_path)
    curator.do("start", title="Week")
    for chart, shelf in ((A, "s"), (B, "t"), (C, "s"), (A, "t")):
        curator.do("add", chart=chart, shelf=shelf)
    assert list(curator.shelves) == list(Curator(tmp_path).shelves) == ["s", "t"]


def test_titles_and_the_order_of_shelves_are_decisions_like_any_other(curator, source, tmp_path):
    curator.do("heading", title="Coasts")
    curator.do("heading", shelf="near", title="Inshore")
    curator.do("move-shelf", shelf="far", by=-9)
    curator.do("save")
    saved = read_pack(tmp_path / "packs" / "own.json")
    assert (saved.title, [shelf.title for shelf in saved.shelves]) == ("Coasts", ["Far", "Inshore"])
    assert curate(source, tmp_path / "curation.json", out=tmp_path / "again.json") == saved


@pytest.mark.parametrize(("chart", "cause"), [(SEVERAL, "several answers"), (link(turn(read_chart(A))), "repeats")])
def test_an_unfit_chart_is_refused_and_leaves_no_trace(curator, tmp_path, chart, cause):
    assert cause in curator.refusal("add", chart=chart, shelf="near")
    assert curator.shelves == {"near": [A, B, C], "far": [D]}
    assert not (tmp_path / "curation.json").exists()


def test_a_new_pack_grows_from_nothing_and_is_open_again_next_time(tmp_path):
    curator = Curator(tmp_path)
    assert curator.pack is None
    curator.do("start", title="Week 3: Coves")
    assert "no charts yet" in curator.refusal("export")
    curator.do("add", chart=A, shelf="Small ones")
    curator.do("reject", chart=A, rejected=True)
    assert curator.shelves == {}
    curator.do("add", chart=B, shelf="Small ones")
    assert Curator(tmp_path).shelves == {"Small ones": [B]}
    assert "already a pack" in curator.refusal("start", title="week 3: coves")
    curator.do("export")
    assert B in (tmp_path / "sites" / "week-3-coves" / "index.html").read_text(encoding="utf-8")


def test_saving_keeps_the_previous_file(curator, tmp_path):
    assert curator.do("save")["kept"] == []
    first = (tmp_path / "packs" / "own.json").read_bytes()
    assert not curator.do("words", chart=A, name="Later")["pack"]["saved"]
    assert curator.do("save")["pack"]["saved"]
    assert (tmp_path / "packs" / "own.json.1.bak").read_bytes() == first


def test_a_pack_that_fails_verification_is_not_saved(source, tmp_path):
    pack = read_pack(source)
    wrong = replace(pack.shelves[1], entries=(replace(pack.shelves[1].entries[0], grade="expert"),))
    write_pack(replace(pack, shelves=(wrong,)), tmp_path / "wrong.json")
    assert "stored as expert" in Curator(tmp_path, tmp_path / "wrong.json").refusal("save")
    assert not (tmp_path / "packs").exists()


@pytest.mark.parametrize("while_verifying", [False, True])
def test_a_pack_changed_on_disk_is_not_overwritten(curator, source, tmp_path, monkeypatch, while_verifying):
    target, theirs, verifying = (
        tmp_path / "packs" / "own.json",
        replace(read_pack(source), title="Theirs"),
        JobPool.result,
    )
    curator.do("words", chart=A, name="Ours")

    async def overtaken(pool, job):
        write_pack(theirs, target)
        return await verifying(pool, job)

    with monkeypatch.context() as patch:
        patch.setattr(JobPool, "result", overtaken) if while_verifying else write_pack(theirs, target)
        assert "changed on disk" in curator.refusal("save")
    assert read_pack(target) == theirs
    curator.do("reopen")
    curator.do("save")
    assert (read_pack(target).title, next(read_pack(target).entries).name) == ("Theirs", "Ours")


def test_a_curation_file_edited_meanwhile_is_not_overwritten(curator, tmp_path):
    edited = json.dumps({"format": "chartwright-curation", "rejected": [A]})
    (tmp_path / "curation.json").write_text(edited, encoding="utf-8")
    assert "changed on disk" in curator.refusal("star", chart=B, starred=True)
    assert (tmp_path / "curation.json").read_text(encoding="utf-8") == edited
    curator.do("reopen")
    assert curator.shelves["near"] == [B, C]


def test_the_page_cannot_open_any_file_that_it_likes(source, tmp_path):
    assert "the studio opens" in Curator(tmp_path).refusal("open", source=str(source))


@pytest.mark.slow
def test_a_rebuild_keeps_replacements_additions_and_order(tmp_path):
    (recipe := tmp_path / "week.toml").write_text(recipe_text("week", a={"easy": 3}), encoding="utf-8")
    build(recipe, out=tmp_path / "build")
    curator = Curator(tmp_path / "studio", tmp_path / "build" / "packs" / "week.json")
    first, second, third = curator.shelves["a"]
    slot = curator.pack["shelves"][0]["charts"][2]["id"]
    curator.do("move", chart=third, by=-9)
    seen = [third]
    for _ in range(2):
        fresh = curator.do("reject", chart=seen[-1], rejected=True)["pack"]["shelves"][0]["charts"][0]
        assert (fresh["id"], fresh["grade"], fresh["chart"] in seen) == (slot, "easy", False)
        seen.append(fresh["chart"])
    assert curator.shelves["a"] == [seen[-1], first, second]
    assert "no shelf" in curator.refusal("add", chart=F, shelf="b")
    curator.do("add", chart=F, shelf="a")
    curator.do("save")
    (rebuilt,) = build(recipe, out=tmp_path / "build", curation=tmp_path / "studio" / "curation.json")
    assert list(rebuilt.entries) == list(read_pack(tmp_path / "studio" / "packs" / "week.json").entries)


def test_undo_before_any_decision_does_nothing(curator):
    reply = curator.client.post("/api/pack/undo", params=curator.query | {"revision": ""})
    assert reply.json()["pack"] == curator.pack
