from dataclasses import replace

import pytest

from chartwright.generator.batches import Batch, Progress, rank
from chartwright.generator.batches.workers import ThisProcess
from chartwright.packs import Pack, Shelf, import_charts, read_pack, read_packs, verify, write_pack
from chartwright.packs.curation import Addition, Curation, write_curation
from chartwright.packs.format import PUBLISHED_FOLDER
from chartwright.packs.importing import judged_entry
from chartwright.packs.judging import likenesses
from chartwright.reports import export
from chartwright.studio import curate
from chartwright.studio.additions import GradedAddition, graded_additions
from chartwright.studio.curating import apply_curation, curate_packs
from chartwright.validator import InputError, link, read_chart
from chartwright.validator.notations import fingerprint
from support.batches import charts_by_id, filled, one_of_forty, small_recipe, varied, worded_recipe
from support.data import VERDICTS
from support.turning import turn

OWN = [row["link"] for row in VERDICTS if row["answers"] == "1" and row["link"].startswith("island/6/6/")][:4]
AMBIGUOUS = next(row["link"] for row in VERDICTS if row["answers"] == "2")


@pytest.fixture(scope="module")
def built():
    return filled(small_recipe(a={"easy": 5, "hard": 5}, b={"easy": 3}), one_of_forty)


@pytest.fixture(scope="module")
def imported():
    entries = tuple(judged_entry(read_chart(chart), "own") for chart in OWN[:3])
    return Pack("own", "Own", (Shelf("s", "S", entries[:2]), Shelf("t", "T", entries[2:])))


def curated(pack, avoided=frozenset(), maker=one_of_forty, **decisions):
    curation = Curation(**decisions)
    additions = graded_additions(curation, {pack.name: [shelf.name for shelf in pack.shelves]}, print, avoided)
    batch = Batch(ThisProcess(maker, print), Progress(shown=False))
    return curate_packs([pack], curation, additions, batch, print, avoided)[0]


def charts(pack, shelf=0):
    return [fingerprint(entry.chart) for entry in pack.shelves[shelf].entries]


def test_stars_and_decisions_about_other_charts_change_nothing(built):
    assert curated(built, starred=charts(built), rejected=OWN, order=OWN, names={OWN[0]: "x"}) == built


def test_words_are_given_and_taken_away_one_by_one(built, capsys):
    chart = charts(built)[0]
    introductions = {"Pack": "Welcome.", "pack/A": "Small ones.", "pack/typo": "Lost?", "other/a": "Not ours."}
    worded = curated(
        built, names={chart: "Light"}, authors={chart: "A guest"}, notes={chart: "Hm."}, introductions=introductions
    )
    assert (worded.introduction, [shelf.introduction for shelf in worded.shelves]) == ("Welcome.", ["Small ones.", ""])
    assert capsys.readouterr().out.endswith("1 named. There is no shelf pack/typo to introduce.\n")
    shelf = curated(worded, notes={chart: ""}, introductions={"pack/a": ""}).shelves[0]
    assert (shelf.introduction, shelf.entries[0].name, shelf.entries[0].author, shelf.entries[0].note) == (
        "",
        "Light",
        "A guest",
        "",
    )


def test_a_replacement_has_its_slot_s_author_but_no_name_or_note_meant_for_another_chart():
    pack = filled(worded_recipe())
    chart = fingerprint(charts_by_id(pack)["guests-first-easy-1"])
    with pytest.warns(UserWarning, match="guests-first-easy-1 has another chart now"):
        after = curated(pack, maker=varied, rejected=[chart], authors={chart: "Of the old one"})
    fresh = next(entry for entry in after.entries if entry.id == "guests-first-easy-1")
    assert fingerprint(fresh.chart) != chart
    assert (fresh.name, fresh.note, fresh.author) == (None, "", "The house")


def test_a_rejected_chart_gives_its_slot_to_a_fresh_one(built):
    dull = built.shelves[0].entries[1]
    after = curated(built, rejected=[fingerprint(dull.chart)])
    assert [id_ for id_, chart in charts_by_id(after).items() if charts_by_id(built)[id_] != chart] == [dull.id]
    fresh = next(entry for entry in after.entries if entry.id == dull.id)
    assert all(likenesses(fresh).isdisjoint(likenesses(entry)) for entry in built.entries)
    assert list(after.shelves[0].entries) == sorted(after.shelves[0].entries, key=rank)
    assert after.shelves[0].work.dropped["rejected"] == 1


def test_rejecting_the_replacement_too_gives_one_result_from_either_pack(built):
    first = charts(built)[0]
    once = curated(built, maker=varied, rejected=[first])
    (second,) = set(charts(once)) - set(charts(built))
    twice = curated(built, maker=varied, rejected=[first, second])
    assert charts(curated(once, maker=varied, rejected=[first, second])) == charts(twice)
    assert len(set(charts(twice)) - {first, second}) == 10


def test_a_replacement_keeps_clear_of_avoided_charts(built):
    usual = curated(built, rejected=charts(built)[:1])
    avoided = {likeness for entry in usual.entries for likeness in likenesses(entry)}
    assert len(set(charts(curated(built, avoided, rejected=charts(built)[:1]))) - set(charts(usual))) == 1


def test_listed_charts_trade_places_and_the_others_stay(built):
    a, b, c, d, *rest = charts(built)
    assert charts(curated(built, order=[d, a])) == [d, b, c, a, *rest]


def test_a_replacement_takes_the_listed_place_of_the_rejected_chart(built):
    order = charts(built)[::-1]
    after = charts(curated(built, order=order, rejected=order[:1]))
    assert after[1:] == order[1:]
    assert after[0] not in order


def test_names_are_given_and_taken_away(built):
    chart = charts(built)[0]
    named = curated(built, names={chart: "First <b>"})
    assert [entry.name for entry in named.entries] == ["First <b>"] + [None] * 12
    assert curated(named, names={chart: ""}) == built


def test_applying_the_same_decisions_again_changes_nothing(built):
    decisions = {"rejected": charts(built)[:2], "added": [Addition(OWN[0], "B", "Pack")], "order": charts(built)[::-1]}
    once = curated(built, **decisions)
    assert OWN[0] in charts(once, 1)
    assert curated(once, **decisions) == once


def test_an_added_chart_can_be_rejected_and_leaves_no_slot(built):
    added = [Addition(OWN[0], "b")]
    assert curated(curated(built, added=added), added=added, rejected=OWN[:1]) == built


def test_an_addition_for_another_pack_is_passed_over_with_a_note(built, capsys):
    assert curated(built, added=[Addition(OWN[0], "b", "elsewhere")]) == built
    assert "meant for the pack elsewhere" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        (Addition(OWN[3], "ss"), "there is no shelf 'ss'. Did you mean s"),
        (Addition(AMBIGUOUS, "s"), "several answers"),
        (Addition(fingerprint(turn(read_chart(OWN[0]))), "s"), "repeats own-"),
    ],
)
def test_an_unfit_addition_is_refused(imported, addition, message):
    with pytest.raises(InputError, match=message):
        apply_curation(imported, Curation(added=(addition,)))


def test_adding_a_chart_again_moves_it_with_its_id_and_name(built):
    named = curated(built, names={charts(built)[0]: "First"})
    twice = [Addition(OWN[0], "a"), Addition(OWN[0], "b")]
    assert [OWN[0] in charts(curated(built, added=twice), shelf) for shelf in (0, 1)] == [False, True]
    entry = named.shelves[0].entries[0]
    moving = [GradedAddition(f"{named.name}/b", replace(entry, id="new", name=None))]
    (after,) = curate_packs(
        [named], Curation(), moving, Batch(ThisProcess(varied, print), Progress(shown=False)), print
    )
    assert [entry in shelf.entries for shelf in after.shelves] == [False, True]


def test_a_pack_and_its_shelves_take_new_titles_and_a_new_order(imported):
    decisions = Curation(titles={"Own": "Mine", "own/s": "Small", "other/t": "x"}, shelf_order=("own/t", "own/s"))
    after = apply_curation(imported, decisions)
    assert (after.title, [shelf.title for shelf in after.shelves]) == ("Mine", ["T", "Small"])
    assert apply_curation(after, decisions) == after


def test_without_a_recipe_rejected_charts_are_only_removed(imported):
    after = apply_curation(imported, Curation(rejected=tuple(OWN[1:3])))
    assert [charts(after), len(after.shelves)] == [OWN[:1], 1]
    with pytest.raises(InputError, match="rejects every chart"):
        apply_curation(imported, Curation(rejected=tuple(OWN)))


def test_curating_in_place_keeps_every_earlier_file(imported, tmp_path):
    path, decisions = tmp_path / "own.json", tmp_path / "curation.json"
    write_pack(imported, path)
    for name in ("One", "Two", "Two"):
        write_curation(Curation(names={OWN[0]: name}), decisions)
        curate(path, decisions, out=path)
    files = sorted(tmp_path.glob("own*"))
    assert {file.name: next(read_pack(file).entries).name for file in files} == {
        "own.json": "Two",
        "own.json.1.bak": None,
        "own.json.2.bak": "One",
    }


def test_a_pack_that_fails_verification_is_not_written(imported, tmp_path):
    wrong = replace(next(imported.entries), effort=999.0)
    write_pack(replace(imported, shelves=(Shelf("s", "S", (wrong,)),)), tmp_path / "own.json")
    write_curation(Curation(names={link(wrong.chart): "x"}), tmp_path / "curation.json")
    with pytest.raises(InputError, match=f"{wrong.id}: its effort"):
        curate(tmp_path / "own.json", tmp_path / "curation.json", out=tmp_path / "out.json")
    assert not (tmp_path / "out.json").exists()


def test_the_installed_packs_are_never_written(imported, tmp_path):
    write_pack(imported, tmp_path / "own.json")
    write_curation(Curation(), tmp_path / "curation.json")
    with pytest.raises(InputError, match="installed packs"):
        curate(tmp_path / "own.json", tmp_path / "curation.json", out=PUBLISHED_FOLDER / "extra.json")


def test_a_lone_name_is_taken_for_a_list_of_one(imported, tmp_path):
    own, decisions = str(tmp_path / "own.json"), tmp_path / "curation.json"
    write_pack(imported, own)
    write_curation(Curation(), decisions)
    assert read_packs(own) == [imported]
    assert verify(own).charts == 3
    assert len(list(import_charts(OWN[0]).pack.entries)) == 1
    assert export([imported], "links", tmp_path / "links.txt", ids=next(imported.entries).id) == 1
    assert curate(own, decisions, out=tmp_path / "out.json", avoid=own) == imported
