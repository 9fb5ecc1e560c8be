import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

from chartwright.packs import Pack, Shelf, import_charts, read_pack, write_pack
from chartwright.packs.format import words_of
from chartwright.packs.importing import judged_entry, read_sources
from chartwright.reports import export
from chartwright.validator import link, read_chart
from support.console import chartwright

ONE, TWO = (f"https://puzz.link/p?island/6/6/{clues}" for clues in ("h4g5g425j5m3t", "r5k79l877l7"))
FIRST = {"name": "L’île, 2", "author": "A guest", "note": 'Say "hm".\n\nThen; go.'}
SECOND = {"name": "", "author": "", "note": f"After {ONE}"}
NOTE = '"Say ""hm"".\n\nThen; go."'
ROWS = f'{ONE},"L’île, 2",A guest,{NOTE}\n{TWO},,,After {ONE}\n'


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def read(tmp_path):
    """Each row's link and words, or its place and error, and then the notes."""

    def read(text, **saving):
        (tmp_path / "g.csv").write_text(text, **{"encoding": "utf-8", **saving})
        notes = []
        readings = list(read_sources(["g.csv"], warn=notes.append))
        return [(link(one.chart), one.words) if one.chart else (one.place, one.error) for one in readings] + notes

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"link,name,author,note\n{ROWS}",
        unicodedata.normalize("NFD", f"```\nlink,name,author,note\n{ROWS}```\n"),
        f" Puzzle , TITLE:,Author ,Notes,,\n\n,,,\n{ROWS}# {ONE},dropped\n",
        f"Guest week,,,\nAuthor,Various\n\nURL,Name,Author,Note\n{ROWS}URL,Name,Author,Note\n",
        f"sep=;\nNote;#;Author;Title;Link\n{NOTE};#1;A guest;L’île, 2;{ONE}\nAfter {ONE};#2;;;{TWO}",
        f"note\tname\tlink\tlike\tauthor\n{NOTE}\tL’île, 2\t{ONE}\t{TWO}\tA guest\n"
        f'After {ONE}\t\t"=HYPERLINK(""{TWO}"")"',
    ],
    ids=["clean", "pasted", "untidy", "titles", "semicolons", "tabs"],
)
@pytest.mark.parametrize("saving", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}, {"encoding": "utf-16"}])
def test_a_sheet_reads_the_same_however_it_was_saved(read, text, saving):
    assert read(text, **saving) == [(ONE, FIRST), (TWO, SECOND)]


def imported(text):
    """The words of each chart that the command imports, and what it says."""
    Path("g.csv").write_text(text, encoding="utf-8")
    run = chartwright("import", "g.csv", "--out", "g.json")
    return {link(entry.chart): words_of(entry) for entry in read_pack("g.json").entries}, run.err


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"Name,Title,Setter,Link\nA,B,C,{ONE}\n", "line 1: columns passed over: 'Title' and 'Setter'."),
        (f"Name,Author,Note,Link,Fee,Empty\nA,,,{ONE},10,\n", "line 1: columns passed over: 'Fee'."),
        (f"Name,,Link\nA,B,{ONE}\n", "line 1: columns passed over: B."),
    ],
)
def test_each_column_that_is_dropped_is_named(text, named):
    words, said = imported(text)
    assert words == {ONE: {"name": "A"}}
    assert named in said
    assert chartwright("solve", "g.csv").err == ""


def test_a_title_that_starts_with_a_hash_is_no_comment():
    words, _ = imported(f"Title,Author,Link\n# 1 Reef,A setter,{ONE}\n# A remark\nShoal,A setter,{TWO}\n")
    assert words == {ONE: {"name": "# 1 Reef", "author": "A setter"}, TWO: {"name": "Shoal", "author": "A setter"}}


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_missing_header_is_named_with_all_that_it_costs(separator):
    words, said = imported(f"Reef,A setter,{ONE}\n# 2 Shoal,A setter,{TWO}\n".replace(",", separator))
    assert words == {ONE: {}}
    assert "g.csv has no header" in said
    assert "passed over: A ('Reef') and B ('A setter')." in said
    assert "line 2: with no header, a row that starts with # is passed over" in said


def test_a_cell_past_the_limit_is_refused_with_the_figure():
    words, said = imported(f"link,note\n{ONE},{'x' * 150_000}\n{TWO},\n")
    assert words == {TWO: {}}
    assert "line 2: left out (unreadable): a cell is longer than the limit of 131,072 characters" in said


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{TWO},Hello, world", "more cells than the header on line 1"),
        (",No link yet", "nothing in the column of links"),
        ("soon,Later", "'soon'"),
        (f'{TWO},"Open\n{TWO},Next', "quotation mark is open or out of place, as far as line 5"),
    ],
)
def test_a_faulty_row_is_named_by_its_line_and_the_others_are_read(read, row, cause):
    sound, (place, error) = read(f'link,note\n{ONE},"Two\nlines"\n{row}\n')
    assert (sound, place) == ((ONE, {"note": "Two\nlines"}), "g.csv, line 4")
    assert cause in error


def test_an_open_quotation_mark_in_the_first_row_does_not_make_it_a_plain_list(read):
    ((place, error),) = read(f'name,link\n"Open,{ONE}\nNext,{TWO}\n')
    assert (place, error[:16]) == ("g.csv, line 2", "a quotation mark")


def test_a_list_under_a_title_like_a_header_is_still_a_list(read):
    assert read(f"Name, author\n{ONE}\n{TWO}\n")[:2] == [(ONE, {}), (TWO, {})]


@pytest.mark.parametrize("file", ["out.csv", "out.json"])
def test_what_is_exported_is_imported_with_the_same_words(tmp_path, file):
    words = [
        {"name": "=1+1", "author": "@guest", "note": f'- One, "two"\n\n{TWO}'},
        {"name": "'=1+1", "author": "'Tis me", "note": "\uff0b ½"},
    ]
    entries = [
        replace(judged_entry(read_chart(chart), "p"), **own) for chart, own in zip((ONE, TWO), words, strict=True)
    ]
    pack = Pack("p", "P", (Shelf("s", "S", tuple(entries), introduction=f"=See {ONE}"),), introduction="+Hello")
    if file == "out.csv":
        export([pack], "csv", tmp_path / file, answers=True)
        text = (tmp_path / file).read_text(encoding="utf-8-sig")
        assert text.splitlines()[0].endswith(",link,answer,author,note,shelf_introduction,pack_introduction")
        assert all(cell in text for cell in (",'=1+1,", ",'@guest,", ",\"'- One", ",'\uff0b ½,", ",'=See", ",'+Hello"))
    else:
        write_pack(pack, tmp_path / file)
    notes = []
    imported = import_charts([tmp_path / file], notify=notes.append)
    dropped = ["columns passed over: 'shelf_introduction' and 'pack_introduction'."] * (file == "out.csv")
    assert (imported.left_out, [note.partition(": ")[2] for note in notes]) == ((), dropped)
    assert {link(entry.chart): words_of(entry) for entry in imported.pack.entries} == {ONE: words[0], TWO: words[1]}
