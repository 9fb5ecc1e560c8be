import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
import reportlab
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from chartwright.packs import read_packs, write_pack
from chartwright.reports import Booklet, export
from chartwright.reports.booklet.hints import key_steps
from chartwright.reports.booklet.lettering import text_faces
from chartwright.reports.booklet.options import MM, gutter_points
from chartwright.validator import InputError
from support.console import chartwright
from support.reports import HOSTILE, figure, mixed_pack, pack_of

FACE = text_faces(None, book=True)["regular"]


def book(pack=None, *, notify=pytest.fail, ids=(), order="pack", answers=None, **settings):
    stream, booklet = io.BytesIO(), Booklet(**{"page_size": "6x9in", **settings})
    export([pack or mixed_pack()], "pdf", stream, ids=ids, order=order, answers=answers, booklet=booklet, notify=notify)
    return PdfReader(stream)


def texts(reader):
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def saved(folder, content):
    (folder / "words.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / "words.txt"


@pytest.fixture(scope="module")
def hinted():
    """An easy chart and an expert one of the first edition, and their book."""
    (pack,) = read_packs(["island-1"])
    entries = [next(entry for entry in pack.entries if entry.grade == grade) for grade in ("easy", "expert")]
    return entries, book(pack_of(entries), hints=True)


@pytest.mark.slow
@pytest.mark.parametrize("setting", [{"gutter": "0"}, {"coordinates": True}, {"hints": True}], ids=str)
@pytest.mark.parametrize("answers", [True, False])
def test_any_option_of_a_book_gives_title_imprint_contents_and_an_even_count(setting, answers):
    pages = texts(book(title="Tides", copyright="© Example Press", answers=answers, **setting))
    assert pages[0].startswith("Tides 10 puzzles")
    assert pages[1] == "Tides © Example Press"
    assert pages[2].startswith("Contents")
    assert len(pages) % 2 == 0


def test_the_contents_and_the_bookmarks_say_where_each_part_starts(tmp_path):
    reader = book(introduction=saved(tmp_path, "Welcome. " * 600), hints=True, per_page=1)
    pages = texts(reader)
    starts = {item.title: reader.get_destination_page_number(item) + 1 for item in reader.outline}
    assert list(starts) == ["Introduction", "How to play", "Coves", "Links", "Hints", "Answers"]
    for title, number in starts.items():
        assert re.search(rf"{title} (puzzles \S+ )?{number}\b", pages[2])
        assert title == "How to play" or (number % 2 == 1 and pages[number - 1].startswith(title))
    assert " ".join(pages).count("Welcome.") == 600


def test_margins_are_mirrored_with_the_gutter_at_the_spine(tmp_path):
    def left_edge(page):
        lefts = []
        page.extract_text(visitor_text=lambda text, _, matrix, *__: "Welcome" in text and lefts.append(matrix[4]))
        return min(lefts)

    reader = book(introduction=saved(tmp_path, "Welcome. " * 600), gutter="12mm")
    assert left_edge(reader.pages[4]) - left_edge(reader.pages[5]) == pytest.approx(12 * MM, abs=0.01)


@pytest.mark.parametrize(("typed", "points"), [("0.5in", 36), (".5 IN", 36), ("2,54cm", 72), ("9pt", 9), ("0", 0)])
def test_a_gutter_is_a_length_with_its_unit(typed, points):
    assert gutter_points(typed) == pytest.approx(points)


@pytest.mark.parametrize("gutter", ["12", "-3mm", "wide", "9in"])
def test_a_gutter_that_cannot_be_printed_is_refused(gutter):
    with pytest.raises(InputError, match=gutter):
        Booklet(gutter=gutter)


def test_every_font_of_a_book_is_embedded(hinted):
    for page in hinted[1].pages:
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_hints_give_the_key_steps_on_the_page_that_the_foot_names(hinted):
    (easy, expert), pages = hinted[0], texts(hinted[1])
    hints, answers = map(int, re.search(r"Hints on page (\d+) · Answers on page (\d+)", " ".join(pages)).groups())
    assert pages[answers - 1].endswith(f"Answers 1–2 {answers}")
    assert easy.steps[0].text in pages[hints - 1]
    what_if = next(step for step in expert.steps if step.level == "expert")
    for step in (what_if, *what_if.refutation):
        assert step.text in " ".join(pages[hints - 1 : answers - 1])


def test_key_steps_are_the_first_of_the_charts_level_and_the_costliest(hinted):
    entry = hinted[0][0]
    costs = [("easy", 9), ("hard", 1), ("hard", 2), ("medium", 9), ("hard", 5), ("hard", 3)]
    steps = tuple(replace(entry.steps[0], level=level, effort=effort) for level, effort in costs)
    assert key_steps(replace(entry, grade="hard", steps=steps)) == [1, 4, 5]


def test_a_short_shelf_spreads_out_to_fill_its_page():
    def chart_page(**settings):
        return book(pack_of([figure(1), figure(2)]), gutter="6mm", **settings).pages[4].get_contents().get_data()

    assert chart_page() == chart_page(per_page=2) != chart_page(per_page=6)


def test_coordinates_letter_the_columns_and_number_the_rows():
    pack = pack_of([figure(1, answer=("###",) * 4)])
    assert "A B C 1 2 3 4" in texts(book(pack, coordinates=True))[4]
    assert "A B C" not in texts(book(pack, gutter="6mm"))[4]


@pytest.mark.parametrize("settings", [{}, {"gutter": "6mm"}], ids=["booklet", "book"])
def test_words_are_all_printed_as_text_and_a_long_note_goes_to_the_back(settings):
    pack = pack_of([replace(figure(1), author="Zoë", note=HOSTILE), replace(figure(2), note="Once more. " * 200)])
    shelf = replace(pack.shelves[0], introduction="Small ones.\n\nFirst.")
    pages = texts(book(replace(pack, shelves=(shelf,), introduction="A pack."), **settings))
    printed = " ".join(pages)
    assert f"by Zoë {HOSTILE}" in printed
    assert "See the notes at the back." in printed
    assert printed.count("Once") == 200
    assert printed.index("Introduction A pack.") < printed.index("Small ones. First.") < printed.index("by Zoë")


def test_the_order_given_numbers_the_charts_across_shelves_and_makes_a_book():
    pack = mixed_pack()
    coves, links = (tuple(replace(entry, name=entry.id) for entry in shelf.entries) for shelf in pack.shelves)
    shelves = replace(pack.shelves[0], entries=coves, introduction="Calm."), replace(pack.shelves[1], entries=links)
    ids = [coves[2].id, links[0].id.upper(), coves[0].id, coves[2].id]
    printed = " ".join(texts(book(replace(pack, shelves=shelves), ids=ids, order="given", per_page=1)))
    assert re.search(f"Contents .* Calm. .* 1 {coves[2].id} .* 2 {links[0].id} .* 3 {coves[0].id} ", printed)


@pytest.mark.parametrize(("order", "cause"), [("given", "--id"), ("random", "pack or given")])
def test_an_order_that_cannot_be_followed_is_refused(order, cause):
    with pytest.raises(InputError, match=cause):
        book(order=order)


LONG = "Word " * 39 + "end."


@pytest.mark.parametrize(
    "content",
    [
        f"Café\n\n{LONG}\n".encode(),
        f"\ufeff\r\nCafé  \r\n \r\n\r\n\t{LONG[:100]}\r\n{LONG[100:]}".encode(),
        f"Café\r\n\r\n{LONG}\r\n".encode("utf-16"),
    ],
    ids=["clean", "wrapped on Windows", "UTF-16"],
)
def test_an_introduction_reads_the_same_however_it_was_saved(tmp_path, content):
    lines = book(pack_of([figure(1)]), introduction=saved(tmp_path, content)).pages[4].extract_text().splitlines()
    assert (lines[1], " ".join(lines[2:-1])) == ("Café", LONG)


def test_lines_with_no_blank_one_between_them_are_one_paragraph_with_a_warning(tmp_path):
    notes = []
    reader = book(pack_of([figure(1)]), introduction=saved(tmp_path, f"Café\n{LONG}"), notify=notes.append)
    assert "Café Word Word" in reader.pages[4].extract_text()
    (note,) = notes
    assert "words.txt has no blank line" in note


@pytest.mark.parametrize("option", ["introduction", "imprint"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"{\\rtf1 Hi}", "RTF"), (b" \n", "no text"), (b"Caf\xe9", "UTF-8"), (b"PK\3\4\x14\0\xe9", "word processor")],
)
def test_a_file_that_is_not_plain_text_is_refused_by_its_cause(tmp_path, option, content, cause):
    with pytest.raises(InputError, match=rf"words\.txt.*{cause}"):
        book(**{option: saved(tmp_path, content)})


@pytest.mark.parametrize("option", ["introduction", "imprint"])
def test_a_text_over_the_limit_is_refused_with_the_figure(tmp_path, option):
    with pytest.raises(InputError, match=r"words\.txt: it has 200,001 characters, over the limit of 200,000"):
        book(**{option: saved(tmp_path, "a" + " " * 200_000)})


@pytest.mark.parametrize("option", ["title", "author", "copyright"])
def test_a_line_over_the_limit_is_refused_with_the_figure(option):
    Booklet(**{option: "a" * 2000})
    with pytest.raises(InputError, match=f"{option}.* limit of 2,000 characters"):
        Booklet(**{option: "a" * 2001})


def test_a_page_too_large_to_count_is_refused_with_the_limits():
    with pytest.raises(InputError, match="90 to 1200 mm"):
        Booklet(page_size="9" * 400 + "x100mm")


@pytest.mark.slow
def test_a_font_over_the_limit_is_refused_with_the_figure(tmp_path):
    with (tmp_path / "huge.ttf").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(InputError, match=r"huge\.ttf.* limit of 256 MB"):
        book(font=tmp_path / "huge.ttf")


def test_an_imprint_keeps_its_lines_and_a_long_one_runs_on(tmp_path):
    reader = book(imprint=saved(tmp_path, "Example Press\nISBN 0\n"))
    assert reader.pages[1].extract_text().split("\n")[:2] == ["Example Press", "ISBN 0"]
    pages = texts(book(imprint=saved(tmp_path, "Thanks\n" * 70)))
    assert (pages[1] + pages[2]).count("Thanks") == 70
    assert pages[4].startswith("Contents")


def test_dejavu_stands_in_for_letters_that_the_font_lacks():
    reader = book(font=Path(reportlab.__file__).with_name("fonts") / "Vera.ttf", author="Ana Жукова", gutter="6mm")
    assert "Жукова" in texts(reader)[0]


@pytest.mark.parametrize(
    ("typed", "printed"), [("שלום 12", "12 םולש"), ("باب", "\ufe8f\ufe8e\ufe91"), ("by דן", "by ןד")], ids=range(3)
)
def test_hebrew_and_arabic_run_from_the_right_with_their_letters_joined(typed, printed):
    assert "".join(run for _, run in FACE.runs(typed)) == printed


@pytest.mark.parametrize("text", ["x" * 300, "灯台の光。" * 60], ids=["a long word", "no spaces"])
def test_only_a_closing_mark_passes_the_edge_of_a_column(text):
    lines = FACE.wrap(text, 10, 100)
    assert "".join(lines) == text
    assert all(FACE.width(line.rstrip("。"), 10) <= 100 and line[0] != "。" for line in lines)


@given(st.lists(st.sampled_from(["word", "x" * 30, " ", "<b>", "&amp;", "&", "'", "☂", "שלום", "灯台。"]), max_size=30))
def test_wrapping_changes_nothing_but_the_spaces_at_the_ends_of_lines(pieces):
    text = " ".join("".join(pieces).split())
    lines = FACE.wrap(text, 10, 100)
    assert re.fullmatch(" ?".join(re.escape(line.strip()) for line in lines), text)


@pytest.mark.parametrize("gutter", [["--gutter"], ["--gutter", "--no-answers"], ["--gutter", "0.4in"]], ids=" ".join)
def test_the_command_takes_a_gutter_with_or_without_a_length(tmp_path, gutter):
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    run = chartwright("export", tmp_path / "mixed.json", "--out", tmp_path / "b.pdf", *gutter)
    assert run.code == 0
    assert texts(PdfReader(tmp_path / "b.pdf"))[2].startswith("Contents")


def test_the_command_passes_a_books_settings_on(tmp_path):
    write_pack(pack := mixed_pack(), tmp_path / "mixed.json")
    first, second = (entry.id for entry in pack.shelves[0].entries[:2])
    chosen = [tmp_path / "mixed.json", "--id", f"{second},{first}", "--order", "given"]
    words = ["--introduction", saved(tmp_path, "Ahoy."), "--imprint", tmp_path / "words.txt"]
    assert chartwright("export", *chosen, *words, "--hints", "--coordinates", "--out", tmp_path / "b.pdf").code == 0
    pages = texts(PdfReader(tmp_path / "b.pdf"))
    assert (pages[1], pages[4]) == ("Ahoy.", "Introduction Ahoy. 5")
    assert "Hints" in pages[2]
    assert "A B C" in pages[6]
    assert chartwright("export", *chosen, "--out", tmp_path / "b.csv").code == 0
    assert f"\n1,{second}," in (tmp_path / "b.csv").read_text()
