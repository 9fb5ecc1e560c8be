"""Importing to a pack that is already there, and files that are not text."""

import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from chartwright.packs import import_charts, read_pack, write_pack
from chartwright.validator import InputError, link
from support.console import chartwright

REEF, SHOAL, SMALL = (
    f"https://puzz.link/p?island/{clues}" for clues in ("6/6/h4g5g425j5m3t", "6/6/r5k79l877l7", "2/2/3i")
)


@pytest.fixture(autouse=True)
def first_guest(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("first.csv").write_text(f"title,link\nReef,{REEF}\n")
    assert chartwright("import", "first.csv", "--out", "guests.json").code == 0


def names():
    return {link(entry.chart): entry.name for entry in read_pack("guests.json").entries}


def test_a_scheduled_guest_stays_when_another_is_added():
    Path("calendar.csv").write_text(f"date,chart\n2025-01-06,{REEF}\n")
    run = chartwright("import", SMALL, REEF, "--out", "guests.json", "--add")
    assert (run.code, run.out) == (0, "Imported 1 of 2 charts into guests.json, which now has 2.\n")
    assert "it is the same chart as the pack's Reef" in run.err
    assert names() == {REEF: "Reef", SMALL: None}
    assert chartwright("export", "guests.json", "--calendar", "calendar.csv", "--out", "site").code == 0


def test_a_replacing_import_says_what_it_drops_and_how_to_have_it_back():
    run = chartwright("import", SMALL, "--out", "guests.json")
    assert "this drops 1 chart from guests.json: Reef." in run.err
    assert names() == {SMALL: None}
    assert chartwright("import", "guests.json.1.bak", "--out", "guests.json", "--add").code == 0
    assert names() == {REEF: "Reef", SMALL: None}


def test_a_pack_keeps_its_identity_in_its_file_and_another_of_its_name_has_its_own():
    first = read_pack("guests.json").identity
    for arguments in ([SMALL, "--add"], [SHOAL]):
        assert chartwright("import", *arguments, "--out", "guests.json").code == 0
        assert read_pack("guests.json").identity == first
    assert chartwright("import", SHOAL, "--out", "other/guests.json").code == 0
    assert read_pack("other/guests.json").identity != first
    assert import_charts([SMALL], add_to=read_pack("guests.json")).pack.identity == first


def test_adding_keeps_the_editor_s_words():
    pack = read_pack("guests.json")
    shelf = replace(pack.shelves[0], title="Friends", introduction="Ours.")
    write_pack(replace(pack, name="ours", title="Our guests", shelves=(shelf,)), "guests.json")
    assert chartwright("import", SHOAL, "--out", "guests.json", "--add").code == 0
    pack = read_pack("guests.json")
    assert (pack.title, [entry.id[:5] for entry in pack.entries].count("ours-")) == ("Our guests", 1)
    assert ("Friends", "Ours.") in [(shelf.title, shelf.introduction) for shelf in pack.shelves]


@pytest.mark.parametrize("split", [1, 2, 3])
def test_adding_in_python_shelves_as_one_import_does(split):
    charts = [SHOAL, SMALL, "chainedb/6/6/i3g4n1l3g4r", REEF]
    added = import_charts(charts[split:], add_to=import_charts(charts[:split]).pack)
    assert added.pack.shelves == import_charts(charts).pack.shelves


def test_a_pack_with_a_recipe_is_not_added_to():
    with pytest.raises(InputError, match="lessons was built from a recipe"):
        import_charts([SMALL], add_to=read_pack("lessons", steps=False))


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("import FILE", "a spreadsheet saved as CSV"),
        ("grade FILE", "a list of links"),
        (f"check {SMALL} FILE", "the board's rows"),
        (f"hint {SMALL} FILE", "the board's rows"),
        ("list FILE", "a pack's .json file"),
        ("curate guests.json FILE --jobs 1", "the curation.json"),
        ("build FILE", "a recipe in TOML"),
        ("generate island --picture FILE", "the grid as plain text"),
        ("schedule guests.json --out FILE", "the calendar as CSV"),
        ("export guests.json --calendar FILE", "the calendar as CSV"),
    ],
)
def test_a_file_that_is_not_text_is_told_from_one_in_another_encoding(command, wanted):
    for name in ("book.xlsx", "book.ods"):
        with zipfile.ZipFile(name, "w") as book:
            book.writestr("content.xml", REEF)
    Path("chart.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for name in ("book.xlsx", "book.ods", "chart.png"):
        run = chartwright(*command.replace("FILE", name).split())
        assert (run.code, f"{name} is not a text file. Give " in run.err, wanted in run.err) == (2, True, True), run.err
