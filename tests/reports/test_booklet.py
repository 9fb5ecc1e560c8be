import io
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from chartwright.packs import write_pack
from chartwright.reports import Booklet, export
from chartwright.reports.booklet.paper import MM
from chartwright.reports.booklet.primer import PRIMERS
from chartwright.validator import InputError, read_chart, solve
from chartwright.validator.chart import GENRES
from support.console import chartwright
from support.pdfs import marks_on
from support.reports import HOSTILE, figure, hostile_pack, mixed_pack, pack_of


def pdf_bytes(pack=None, *, notify=pytest.fail, answers=None, grades=(), **settings):
    stream = io.BytesIO()
    packs = [pack or mixed_pack()]
    export(packs, "pdf", stream, grades=grades, answers=answers, booklet=Booklet(**settings), notify=notify)
    return stream.getvalue()


def booklet(*arguments, **options):
    return PdfReader(io.BytesIO(pdf_bytes(*arguments, **options)))


def texts(reader):
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def square_pack(side, count):
    return pack_of([figure(1, answer=("#" * side,) * side)] * count)


def test_rules_come_in_front_and_answers_at_the_back_where_the_contents_say():
    reader = booklet(per_page=4)
    cover, island, chained, *_, answers = texts(reader)
    assert "How to play 2 Coves puzzles 1–5 4 Links puzzles 6–10 6 Answers 8" in cover
    assert "footprint" in island
    assert "same shape" in chained
    assert "Answers" in answers
    bookmarks = [(item.title, reader.get_destination_page_number(item) + 1) for item in reader.outline]
    assert bookmarks == [("How to play", 2), ("Coves", 4), ("Links", 6), ("Answers", 8)]


@pytest.mark.parametrize(("per_page", "pages"), [(1, 12), (2, 6), (4, 3), (6, 2)])
def test_the_charts_to_a_page_decide_the_length(per_page, pages):
    assert len(booklet(square_pack(6, 12), per_page=per_page, answers=False).pages) == 2 + pages


@pytest.mark.parametrize(("side", "pages"), [(6, 2), (10, 3), (13, 6), (20, 12)])
def test_by_default_a_page_holds_all_that_leave_room_for_a_pencil(side, pages):
    assert len(booklet(square_pack(side, 12), answers=False).pages) == 2 + pages


def test_cramped_squares_are_warned_of():
    notes = []
    booklet(square_pack(20, 1), per_page=6, notify=notes.append)
    assert "tight for a pencil" in notes[0]


@pytest.mark.parametrize(
    "name", ["The Lighthouse at the Far End of the Long Grey Northern Reach", "W" * 20_000], ids=len
)
def test_a_name_that_is_cut_short_is_warned_of_once(name):
    notes = []
    pack = pack_of([replace(figure(1), name=name)] * 2)
    page = texts(booklet(pack, page_size="a5", per_page=4, notify=notes.append))[2]
    assert f"1 {name[:12]}" in page
    assert "… easy" in page
    (note,) = notes
    assert note.count(f"'{name[:20]}") == 1
    assert len(note) < 250


def test_a_long_name_takes_the_room_beside_a_narrow_chart():
    name = "The Lighthouse at the Far End of the Long Grey Reach"
    assert (
        f"1 {name} easy" in texts(booklet(pack_of([replace(figure(1, answer=("##",) * 6), name=name)]), per_page=1))[2]
    )


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["title", "author", "copyright"])
def test_a_publishers_line_that_is_too_long_is_warned_of_and_stays_on_the_page(setting):
    notes, heights = [], []
    reader = booklet(notify=notes.append, **{setting: "Many words " * 180})
    reader.pages[0].extract_text(visitor_text=lambda text, _, matrix, *__: text.strip() and heights.append(matrix[5]))
    (note,) = notes
    assert "no room for all of" in note
    assert min(heights) > 9 * MM


def test_a_title_of_one_long_word_shrinks_to_fit_the_cover():
    title = "Donaudampfschifffahrtsgesellschaftsrätsel"
    assert title in texts(booklet(title=title))[0]


def test_long_contents_run_on_to_another_page():
    pages = texts(booklet(pack_of(*[[figure(1)]] * 20), page_size="a5", answers=False))
    assert "Shelf 19 puzzle 20 23" in pages[1]
    assert "Shelf 19" in pages[22]


def test_one_chart_is_a_page_with_its_words_and_rules_and_then_its_answer():
    entry = replace(mixed_pack().shelves[0].entries[0], name="Low Tide", author="Ada", note="Mind the rocks.")
    reader = booklet(pack_of([entry]))
    sheet, answer = texts(reader)
    assert sheet.startswith(f"Low Tide Island · {entry.grade} · by Ada Decide whether")
    assert "Mind the rocks." in sheet
    assert "Answers" in answer
    assert marks_on(reader.pages[0]).boards[0].width == pytest.approx(120 * MM, abs=0.1)
    assert len(booklet(pack_of([entry]), answers=False).pages) == 1


def test_a_chart_has_its_running_number_in_the_selection():
    pack = pack_of([figure(1), replace(figure(2, "hard"), name="Lighthouse")])
    assert "1 Lighthouse hard" in texts(booklet(pack, grades=["hard"], per_page=1))[2]


@pytest.mark.parametrize(
    ("size", "points"),
    [("A4", (595.3, 841.9)), ("letter", (612, 792)), ("6 x 9 in", (432, 648)), ("20×10cm", (566.9, 283.5))],
)
def test_the_page_has_the_size_asked_for(size, points):
    box = booklet(page_size=size, per_page=1).pages[0].mediabox
    assert (box.width, box.height) == pytest.approx(points, abs=0.1)


@pytest.mark.parametrize("size", ["a4", "a5", "297x210mm", "90x90mm"])
@pytest.mark.parametrize("count", [1, 2, 4, 6])
def test_boards_lie_apart_inside_the_margins(size, count):
    pack = pack_of([figure(1, answer=("#" * side,) * 6) for side in (6, 6, 6, 4, 9, 9, 9)])
    for page in booklet(pack, page_size=size, per_page=count, notify=lambda _: None).pages:
        boards = marks_on(page).boards
        for board in boards:
            assert min(board.left, board.top, page.mediabox.width - board.right) >= 9 * MM - 0.01
            assert board.bottom <= page.mediabox.height - 9 * MM
        for first, second in combinations(boards, 2):
            assert first.right < second.left or first.bottom < second.top


@pytest.mark.parametrize(
    "settings", [{"page_size": "a9"}, {"page_size": "6x9"}, {"page_size": "1x1mm"}, {"per_page": 3}]
)
def test_a_setting_that_cannot_be_printed_is_refused(settings):
    with pytest.raises(InputError):
        Booklet(**settings)


def test_the_publishers_lines_are_printed_and_recorded():
    reader = booklet(title="Week 3", author="Øyvind Ж", copyright="© Example Press")
    assert (reader.metadata.title, reader.metadata.author) == ("Week 3", "Øyvind Ж")
    assert "Øyvind Ж" in texts(reader)[0]
    assert all("© Example Press" in text for text in texts(reader))


def test_markup_stays_text():
    reader = booklet(hostile_pack(), per_page=1, notify=lambda _: None)
    assert reader.metadata.title == HOSTILE
    assert HOSTILE in texts(reader)[0]


def test_every_font_is_embedded_and_nothing_is_an_image():
    for page in booklet().pages:
        assert not page.images
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_glyphs_that_the_font_lacks_are_warned_of_and_stay_text():
    notes = []
    reader = booklet(title="灯台 Light", notify=notes.append)
    assert "no glyph for 台, 灯" in notes[0]
    assert reader.metadata.title == "灯台 Light"
    assert "灯台 Light".encode("utf-16-be").hex().encode() in reader.pages[0].get_contents().get_data()


def test_a_publishers_font_is_used_and_a_file_that_is_no_font_is_refused(tmp_path):
    fonts = (
        booklet(font=Path(reportlab.__file__).with_name("fonts") / "Vera.ttf").pages[0]["/Resources"]["/Font"].values()
    )
    assert {font["/BaseFont"].split("+")[1] for font in fonts} == {"BitstreamVeraSans-Roman"}
    (tmp_path / "bad.ttf").write_bytes(b"not a font")
    for name in ("bad.ttf", "absent.ttf"):
        with pytest.raises(InputError, match=name):
            booklet(font=tmp_path / name)


def test_the_same_request_gives_the_same_bytes():
    assert pdf_bytes() == pdf_bytes()


@pytest.mark.parametrize("genre", GENRES)
def test_the_example_has_the_one_answer_shown(genre):
    primer = PRIMERS[genre]
    solution = solve(read_chart(primer.example), time_limit=600)
    assert (solution.answers, "/".join(solution.answer)) == (1, primer.example_answer)


def test_the_command_passes_its_settings_on(tmp_path):
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    settings = ["--title", "灯", "--page-size", "letter", "--per-page", "1", "--no-answers", "--shelf", "links"]
    run = chartwright("export", tmp_path / "mixed.json", "--format", "pdf", "--out", tmp_path / "b.pdf", *settings)
    reader = PdfReader(tmp_path / "b.pdf")
    assert (run.code, len(reader.pages), reader.pages[0].mediabox.width) == (0, 7, 612)
    assert "Warning: the booklet's font has no glyph" in run.err
