import json
from dataclasses import fields, replace

import pytest

from chartwright.packs.curation import Addition, Curation, curations_from_text, merged, read_curations, write_curation
from chartwright.packs.curation.file import curation_table
from chartwright.validator import InputError
from support.data import ROOT

SAMPLE = ROOT / "tests" / "formats" / "curation-v1.json"
# The report's reader is tested against the same table.
CASES = json.loads((ROOT / "tests" / "packs" / "curation-cases.json").read_text(encoding="utf-8"))
LIKED, DULL, OWN = "island/6/6/h4g5g425j5m3t", "island/6/6/r5k79l877l7", "island/6/6/l2g3j7g9m7l6g1i"
DECISIONS = Curation((LIKED,), (DULL,), (Addition(OWN, "coves", "island"),), {LIKED: "L’île au phare"}, (OWN, LIKED))


def typed(**keys):
    return curations_from_text(json.dumps({"format": "chartwright-curation", **keys}), "c.json")[0]


def test_the_version_1_sample_opens():
    assert read_curations(SAMPLE) == [DECISIONS]


def test_the_version_2_sample_opens():
    titles = {"island": "Îles", "island/coves": "First coves"}
    arranged = replace(
        DECISIONS,
        titles=titles,
        shelf_order=("island/bays", "island/coves"),
        authors={LIKED: "A guest setter"},
        notes={LIKED: "Start at the 2.\n\nThen go north."},
        introductions={"island": "Welcome.", "island/coves": ""},
    )
    sample = SAMPLE.with_name("curation-v2.json")
    assert read_curations(sample) == [arranged]


def test_the_version_3_sample_opens_and_reads_back(tmp_path):
    island, chained = read_curations(SAMPLE.with_name("curation-v3.json"))
    assert (island.identity, island.added) == ("island-0bc1d5fdd1", (Addition(OWN, "coves", "island", DULL),))
    assert chained == Curation(rejected=("chainedb/6/6/i3g4n1l3g4r",), identity="chained-block-0772d0b7a4")
    write_curation(island, tmp_path / "c.json", [chained])
    assert read_curations(tmp_path / "c.json") == [island, chained]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "c.json").write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_curations(tmp_path / "c.json") == [DECISIONS]


@pytest.mark.parametrize("case", CASES["readings"], ids=lambda case: case["case"])
def test_a_file_as_people_type_it_reads_as_a_clean_one(case):
    table = json.loads(json.dumps(curation_table(typed(**case["typed"]))))
    assert {key: value for key, value in table.items() if value and key not in ("format", "version")} == case["read"]


@pytest.mark.parametrize("case", CASES["refusals"], ids=lambda case: case["cause"])
def test_a_mistake_is_refused_by_name(case):
    with pytest.raises(InputError, match=rf"^c\.json.*{case['cause']}"):
        typed(**case["typed"])


@pytest.mark.parametrize(("key", "limit"), CASES["limits"].items())
def test_each_word_is_taken_up_to_its_limit(key, limit):
    assert getattr(typed(**{key: {LIKED: "🏝" * limit}}), key) == {LIKED: "🏝" * limit}
    with pytest.raises(InputError, match=rf"{key}, .* the limit is {limit:,}\."):
        typed(**{key: {LIKED: "🏝" * (limit + 1)}})


def test_a_misspelt_key_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean rejected"):
        typed(rejectd=[])


def test_the_shared_cases_merge_every_key_of_the_format():
    """So a key cannot be added here without the report's learning it."""
    keys = {key for case in CASES["merges"] for key in case["merged"]}
    assert keys == {field.name for field in fields(Curation)} - {"identity"}


def test_broken_json_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"c\.json, line 2: this is not JSON"):
        curations_from_text('{"format":\n oops}', "c.json")


@pytest.mark.parametrize("case", CASES["merges"], ids=lambda case: case["case"])
def test_files_merge_by_one_rule(case):
    assert merged(typed(**case["earlier"]), typed(**case["later"])) == typed(**case["merged"])
