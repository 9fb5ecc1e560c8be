import re
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pytest
import reportlab
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from chartwright.packs import write_pack
from chartwright.reports import Booklet
from chartwright.reports.booklet.lettering import text_faces, wrapped
from chartwright.reports.booklet.options import gutter_points
from chartwright.reports.booklet.paper import MM
from chartwright.validator import InputError
from support.console import chartwright
from support.pdfs import book, marks_on, texts
from support.reports import HOSTILE, figure, mixed_pack, pack_of

FACES = text_faces(None)
FACE = FACES["regular"]


def wrap(*spans):
    return ["".join(text for _, text in line) for line in wrapped(spans, FACES, 10, 100)]


def saved(folder, content):
    (folder / "words.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / "words.txt"


@pytest.mark.slow
@pytest.mark.parametrize(
    "setting", [{"gutter": "0"}, {"coordinates": True}, {"hints": True}, {"guide": True}, {"chapters": "size"}], ids=str
)
@pytest.mark.parametrize("answers", [True, False])
def test_any_option_of_a_book_gives_title_imprint_contents_and_an_even_count(setting, answers):
    pages = texts(book(title="Tides", copyright="© Example Press", answers=answers, **setting))
    assert pages[0].startswith("Tides 10 puzzles")
    assert pages[1] == "Tides © Example Press"
    assert pages[2].startswith("Contents")
    assert len(pages) % 2 == 0


def test_the_contents_say_where_each_part_starts(tmp_path):
    pages = texts(book(introduction=saved(tmp_path, "Welcome. " * 600), hints=True, guide=True, per_page=1))
    starts = re.findall(r" (\D+?)(?: puzzles \S+)? (\d+)", pages[2])
    titles = "Introduction, How to play, How to solve, Coves, Links, First hints, Second hints, Answers"
    assert ", ".join(title for title, _ in starts) == titles
    for title, number in starts:
        assert pages[int(number) - 1].startswith(title)
        assert int(number) % 2 == 1 or title.startswith(("How", "Second"))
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


def test_a_subtitle_replaces_the_count():
    assert texts(book(title="Tides", subtitle="For the ferry", gutter=""))[0].startswith("Tides For the ferry")


def sized(side, grade="easy"):
    return figure(1, grade, answer=("#" * side,) * side)


@pytest.mark.parametrize(
    ("chapters", "contents"),
    [
        ("shelf", "Shelf 0 puzzles 1–2 5 Shelf 1 puzzles 3–5 6"),
        ("Grade", "Easy puzzles 1–3 5 Hard puzzles 4–5 7"),
        ("size", "6×6 puzzles 1–3 5 8×8 puzzles 4–5 6"),
    ],
)
def test_chapters_divide_the_book_and_number_its_charts_afresh(chapters, contents):
    pack = pack_of([sized(8, "hard"), sized(8)], [sized(6), sized(6), sized(6, "hard")])
    assert contents in texts(book(pack, chapters=chapters))[2]


def test_a_board_size_keeps_one_square_through_a_chapter_whatever_its_neighbours_and_credits():
    entries = [sized(6)] * 5 + [sized(10), replace(sized(6), author="Zoë", note="Short."), sized(8), sized(6)]
    reader = book(pack_of(entries), gutter="", answers=False)
    widths = [board.width for page in reader.pages[4:] for board in marks_on(page).boards]
    assert len(widths) == 9
    assert len({(entry.chart.width, round(width)) for entry, width in zip(entries, widths, strict=True)}) == 3


def test_a_chart_left_over_stands_in_the_middle_of_its_page():
    full, last = (marks_on(page).boards for page in book(pack_of([sized(6)] * 5), gutter="0", per_page=4).pages[4:6])
    assert (len(full), len(last), last[0].width) == (4, 1, pytest.approx(full[0].width))
    assert last[0].centre == pytest.approx(216, abs=0.1)
    assert last[0].top < 324 < last[0].bottom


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


MARKDOWN = """\
# Ahoy

Some *slanted* and **heavy**
words, un*broken*ly.

## Rigging

3. Jib
   - Sheet
4. Main

> <b>1 < 2</b> &amp; [a site](https://example.org/é) \\*

    Indented, as word processors save it.
"""


@pytest.mark.parametrize("content", [MARKDOWN.encode(), MARKDOWN.replace("\n", "\r\n").encode("utf-16")], ids=len)
def test_a_markdown_introduction_has_headings_emphasis_and_lists_and_its_html_stays_text(tmp_path, content):
    (tmp_path / "intro.MD").write_bytes(content)
    reader = book(pack_of([figure(1)]), introduction=str(tmp_path / "intro.MD"))
    assert texts(reader)[2].startswith("Contents Ahoy 5")
    runs = {run.text.strip(): run for run in marks_on(reader.pages[4]).runs}
    assert "|".join(runs) == (
        "Ahoy|Some|slanted|and|heavy|words, un|broken|ly.|Rigging|3.|Jib|•|Sheet|4.|Main|"
        "<b>1 < 2</b> & a site (https://example.org/é) *|Indented, as word processors save it.|5"
    )
    styles = [runs[text].font.split("-")[-1] for text in ("slanted", "heavy", "Rigging")]
    assert styles == ["Italic", "Bold", "Bold"]
    assert runs["Rigging"].size > runs["Some"].size
    assert runs["Some"].box.left < runs["Jib"].box.left == runs["Main"].box.left < runs["Sheet"].box.left
    assert runs["broken"].box.left == pytest.approx(runs["words, un"].box.right, abs=0.1)


def test_any_other_file_stays_plain_text(tmp_path):
    page = texts(book(pack_of([figure(1)]), introduction=saved(tmp_path, MARKDOWN)))[4]
    assert page.startswith("Introduction # Ahoy Some *slanted* and **heavy** words")


def test_a_picture_in_the_introduction_is_warned_of(tmp_path):
    (tmp_path / "intro.md").write_text("![The harbour](harbour.png)")
    notes = []
    assert "The harbour" in texts(book(introduction=tmp_path / "intro.md", notify=notes.append))[4]
    assert "intro.md has a picture" in notes[0]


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


@pytest.mark.parametrize("option", ["title", "subtitle", "author", "copyright"])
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
    lines = wrap(("regular", text))
    assert "".join(lines) == text
    assert all(FACE.width(line.rstrip("。"), 10) <= 100 and line[0] != "。" for line in lines)


@given(st.lists(st.sampled_from(["word", "x" * 30, " ", "<b>", "&amp;", "&", "'", "☂", "שלום", "灯台。"]), max_size=30))
def test_wrapping_changes_nothing_but_the_spaces_at_the_ends_of_lines(pieces):
    text = " ".join("".join(pieces).split())
    lines = wrap(*zip(cycle(["regular", "bold", "regular"]), pieces))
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
    assert "First hints" in pages[2]
    assert "A B C" in pages[6]
    assert chartwright("export", *chosen, "--out", tmp_path / "b.csv").code == 0
    assert f"\n1,{second}," in (tmp_path / "b.csv").read_text()
