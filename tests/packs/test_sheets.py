import unicodedata
from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf, import_charts, write_pack
from chartwright.packs.importing import judged_entry
from chartwright.packs.pack import words_of
from chartwright.packs.sources import read_sources
from chartwright.reports import export
from chartwright.validator import link, read_chart

ONE, TWO = (f"https://puzz.link/p?island/6/6/{clues}" for clues in ("h4g5g425j5m3t", "r5k79l877l7"))
FIRST = {"name": "L’île, 2", "author": "A guest", "note": 'Say "hm".\n\nThen; go.'}
SECOND = {"name": "", "author": "", "note": f"After {ONE}"}
NOTE = '"Say ""hm"".\n\nThen; go."'
ROWS = f'{ONE},"L’île, 2",A guest,{NOTE}\n{TWO},,,After {ONE}\n'


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Each row's link and words, or its place and error, and then the notes."""
    monkeypatch.chdir(tmp_path)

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


def test_columns_that_may_have_been_meant_for_words_are_mentioned(read):
    assert read(f"Name,Title,Setter,Link\nA,B,C,{ONE}\n") == [
        (ONE, {"name": "A"}),
        "g.csv, line 1: the columns 'Title' and 'Setter' are passed over.",
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{TWO},Hello, world", "more cells than the header on line 1"),
        (",No link yet", "nothing in the column of links"),
        ("soon,Later", "'soon'"),
        (f'{TWO},"Open\n{TWO},Next', "quotation mark is open or out of place, or a cell is too long, as far as line 5"),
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
    assert (imported.left_out, notes) == ((), [])
    assert {link(entry.chart): words_of(entry) for entry in imported.pack.entries} == {ONE: words[0], TWO: words[1]}
