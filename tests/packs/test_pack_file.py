import json
from dataclasses import replace

import pytest

from chartwright.packs import read_pack, read_packs, verify, write_pack
from chartwright.player.catalogue import catalogue_of
from chartwright.validator import InputError, check
from support.data import ROOT

SAMPLE = ROOT / "tests" / "formats" / "pack-v1.json"
SAMPLE_2 = SAMPLE.with_name("pack-v2.json")


def test_the_sample_of_version_1_opens():
    pack = read_pack(SAMPLE)
    chained, island = pack.entries
    assert (pack.name, pack.ladder, pack.made_with["chartwright"]) == ("sample", 1, "0.1.0")
    assert pack.recipe["genre"] == "chained-block"
    assert pack.shelves[0].work.dropped == {"stalls": 39}
    assert (chained.name, chained.grade, island.name, island.grade) == ("Żuraw's <first>", "expert", None, "easy")
    assert any(step.assume and step.refutation for step in chained.steps)
    for entry in pack.entries:
        assert check(entry.chart, entry.answer) == []
        assert sum(len(step.filled + step.empty) for step in entry.steps) == 36 - len(entry.chart.clues)


def test_the_sample_of_version_1_verifies_and_gives_its_stored_hints():
    pack = read_pack(SAMPLE)
    assert verify([pack]).passed
    [solutions, *_] = map(json.loads, catalogue_of([pack]).files.values())
    hints = next(iter(solutions.values()))["steps"]
    stored = first_chart(json.loads(SAMPLE.read_bytes()))["steps"]
    assert [hint["text"] for hint in hints] == [step["text"] for step in stored]


def test_the_sample_of_version_2_opens():
    pack = read_pack(SAMPLE_2)
    steps = [step for entry in pack.entries for step in entry.steps]
    step = next(step for step in steps if step.cases)
    case = step.cases[1]
    assert (pack.ladder, step.technique, step.numbers) == (2, "either-way", ((8, 6),))
    assert (case.assume.filled, case.fault, case.text[:15]) == (((8, 7),), ((7, 7),), "If H9 is shaded")
    assert case.figure.blocks == (((7, 7), (8, 6), (8, 7)), ((5, 6), (6, 5), (6, 6)))
    assert any(step.refutation and step.figure.fault for step in steps)


def test_the_sample_of_version_3_has_every_field_of_a_figure():
    steps = [step for entry in read_pack(SAMPLE.with_name("pack-v3.json")).entries for step in entry.steps]
    parts = [one for step in steps for one in (step, *step.refutation, *step.cases)]
    figures = [one.figure for part in parts for one in (part, *part.figure.premises)]
    assert {key for figure in figures for key, held in vars(figure).items() if held} == set(vars(figures[0]))


def test_the_sample_of_version_2_has_every_kind_of_word():
    pack = read_pack(SAMPLE_2, steps=False)
    assert pack.introduction == "Two charts.\n\nTake your time."
    assert [shelf.introduction for shelf in pack.shelves] == ["", "Mind the <water>."]
    assert [(entry.name, entry.author, entry.note) for entry in pack.entries] == [
        (None, "", ""),
        ("L’île", "A guest setter", "Start at the 0.\n\nThen go north."),
    ]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_pack_is_written_as_it_was_read_with_one_step_to_a_line(version, tmp_path):
    sample = SAMPLE.with_name(f"pack-v{version}.json")
    pack = read_pack(sample)
    write_pack(pack, tmp_path / "new" / "pack.json")
    written, stored = (path.read_bytes().splitlines() for path in (tmp_path / "new" / "pack.json", sample))
    assert written[2:4] == [b' "version": 3,', f' "identity": "{pack.identity}",'.encode()]
    assert written[4:] == stored[4 if version == 3 else 3 :]
    step_lines = [line for line in sample.read_text(encoding="utf-8").splitlines() if '{"technique"' in line]
    assert len(step_lines) == sum(len(entry.steps) for entry in pack.entries)


def test_a_pack_saved_again_by_powershell_opens(tmp_path):
    (tmp_path / "p.json").write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert read_pack(tmp_path / "p.json") == read_pack(SAMPLE)


def test_steps_may_be_left_out():
    entries = read_pack(SAMPLE).entries
    assert list(read_pack(SAMPLE, steps=False).entries) == [replace(entry, steps=()) for entry in entries]


def first_chart(document):
    return document["shelves"][0]["charts"][0]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda d: d.update(version=4, novelty=1), "version 4, newer.*Upgrade"),
        (lambda d: d.update(version=4), "version 4, newer"),
        (lambda d: d.update(identity=""), "the pack's identity is"),
        (lambda d: d.pop("format"), "not a Chartwright pack"),
        (lambda d: d.pop("shelves"), r"p.json, shelves: .*missing"),
        (lambda d: d.update(name="../up"), "the pack's name is '../up'"),
        (lambda d: first_chart(d).update(id="../../x"), "id is '../../x'"),
        (lambda d: first_chart(d).update(grade="tricky"), r"chart sample-\w+, grade: "),
        (lambda d: first_chart(d).update(effort=float("nan")), r"chart sample-\w+, effort: "),
        (lambda d: first_chart(d).update(link="chainedb/6/6/n4"), r"chart sample-\w+: the link is cut short"),
        (lambda d: first_chart(d)["answer"].pop(), r"chart sample-\w+: the answer must be 6 rows"),
        (lambda d: first_chart(d)["steps"][2].pop("text"), r"chart sample-\w+, steps\[2\].text: "),
        (lambda d: first_chart(d)["steps"][2].update(filled="G1"), "names 'G1', which is not a square"),
    ],
)
def test_a_damaged_pack_is_refused_by_place(damage, message, tmp_path):
    document = json.loads(SAMPLE.read_bytes())
    damage(document)
    (tmp_path / "p.json").write_text(json.dumps(document), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_pack(tmp_path / "p.json")


def test_a_pack_that_is_cut_short_is_refused_by_line(tmp_path):
    (tmp_path / "p.json").write_bytes(b"\n".join(SAMPLE.read_bytes().splitlines()[:5]))
    with pytest.raises(InputError, match=r"damaged.*line 5"):
        read_pack(tmp_path / "p.json")


def test_a_pack_that_could_not_be_read_back_is_not_written(tmp_path):
    with pytest.raises(InputError, match="the pack's name"):
        write_pack(replace(read_pack(SAMPLE), name="two words"), tmp_path / "p.json")
    assert not list(tmp_path.iterdir())


def test_packs_used_together_may_not_share_an_id():
    with pytest.raises(InputError, match=r"the id sample-\w+ is already used"):
        read_packs([SAMPLE, SAMPLE])


def test_a_missing_pack_names_the_published_ones():
    with pytest.raises(
        InputError, match="published packs are chained-block, island, lessons, chained-block-2, island-2, "
    ):
        read_pack("islnad")
