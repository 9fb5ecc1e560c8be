"""The printer's rules, held against the PDFs themselves, and the cover."""

from dataclasses import replace

import pytest
from pypdf import PdfReader

from chartwright.packs import write_pack
from chartwright.reports import Booklet, export
from support.console import chartwright
from support.pdfs import marks_on, texts
from support.reports import HOSTILE, figure, mixed_pack, pack_of

INCH = 72


def printed(folder, pack, *, answers=None, **settings):
    """The inside, the cover and the warnings."""
    notes, booklet = [], Booklet(**{"page_size": "5x8in", "gutter": "", "cover": folder / "cover.pdf", **settings})
    export([pack], "pdf", folder / "book.pdf", answers=answers, booklet=booklet, notify=notes.append)
    return PdfReader(folder / "book.pdf"), PdfReader(folder / "cover.pdf"), notes


def of_length(folder, pages, **settings):
    """Five pages come before the charts. A board of 2×2 is cheap to draw, and one of 12×12 reaches the margins."""
    entries = [figure(1, answer=("#" * 12,) * 12)] * 2 + [figure(1, answer=("##",) * 2)] * (pages - 7)
    return printed(folder, pack_of(entries), answers=False, per_page=1, **settings)


def hold_rules(reader, inside_margin):
    assert len(reader.pages) % 2 == 0
    assert not reader.outline
    for number, page in enumerate(reader.pages, 1):
        marks = marks_on(page)
        assert min(marks.weights, default=1) >= 0.75
        assert min((run.size for run in marks.runs), default=7) >= 7
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
        left, right = (inside_margin, 0.25) if number % 2 else (0.25, inside_margin)
        for box in (*marks.shapes, *(run.box for run in marks.runs)):
            assert left * INCH <= box.left <= box.right <= page.mediabox.width - right * INCH, number
            assert 0.25 * INCH <= box.top <= box.bottom <= page.mediabox.height - 0.25 * INCH, number


def hold_cover_rules(cover, pages, width=5, height=8):
    """Returns the words on the back, the spine and the front."""
    (page,) = cover.pages
    spine, bleed, marks = 0.002252 * INCH * pages, 0.125 * INCH, marks_on(page)
    fold, foot = bleed + width * INCH, bleed + height * INCH
    size = (2 * fold + spine, foot + bleed)
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size, abs=0.01)
    background, *shapes = marks.shapes
    assert background == pytest.approx((0, 0, *size), abs=0.01)
    assert min(marks.weights) >= 0.75
    assert min(run.size for run in marks.runs) >= 7

    left, top = fold - 2.25 * INCH, foot - 1.45 * INCH
    boxes = (*shapes, *(run.box for run in marks.runs))
    (barcode,) = (box for box in boxes if box.right > left and box.left < fold and box.bottom > top)
    assert barcode == pytest.approx((left, top, 2 * INCH, 1.2 * INCH), abs=0.01)

    panels = [(bleed + 18, fold - 18), (fold + 4.49, fold + spine - 4.49), (fold + spine + 18, size[0] - bleed - 18)]
    words = [[run for run in marks.runs if start <= run.box.left and run.box.right <= end] for start, end in panels]
    assert sum(map(len, words)) == len(marks.runs)
    assert all(bleed + 18 <= run.box.top and run.box.bottom <= foot - 18 for run in marks.runs)
    return [" ".join(run.text for run in runs) for runs in words]


@pytest.mark.parametrize(
    ("pages", "inside_margin"),
    [
        (24, 0.375),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [(150, 0.375), (500, 0.625)]),
    ],
)
def test_a_book_and_its_cover_meet_the_printers_rules_at_any_length(tmp_path, pages, inside_margin):
    inside, cover, notes = of_length(tmp_path, pages, title="Tides", author="Ada", coordinates=True)
    assert (len(inside.pages), notes) == (pages, [])
    hold_rules(inside, inside_margin)
    back, spine, front = hold_cover_rules(cover, pages)
    assert f"{pages - 5} Island puzzles" in back
    assert spine == ("Tides Ada" if pages > 24 else "")
    assert front.startswith(f"Tides {pages - 5} puzzles · Island Ada")


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(4, 6), (8.5, 11), (8.25, 6)])
def test_every_kind_of_page_meets_the_rules_at_any_trim_size(tmp_path, width, height):
    (tmp_path / "intro.md").write_text("## Ahoy\n\n1. *Read* on\n   - and on" + ", and on" * 80)
    pack = mixed_pack()
    first, *rest = pack.shelves[0].entries
    entries = (replace(first, name="Low Tide", author="Ada", note="Long. " * 99), *rest)
    pack = replace(pack, shelves=(replace(pack.shelves[0], entries=entries), pack.shelves[1]))
    words = {
        "title": "A Rather Long Title for a Book of Puzzles",
        "author": "Ada",
        "introduction": tmp_path / "intro.md",
    }
    inside, cover, notes = printed(tmp_path, pack, page_size=f"{width}x{height}in", hints=True, guide=True, **words)
    assert [note for note in notes if "the hints take" not in note] == []
    hold_rules(inside, 0.375)
    assert hold_cover_rules(cover, len(inside.pages), width, height)[2].startswith(words["title"])


@pytest.mark.slow
@pytest.mark.parametrize(("pages", "spine"), [(80, ""), (104, ""), (106, "Tides")])
def test_the_spine_has_text_once_it_clears_the_folds_by_a_sixteenth_of_an_inch(tmp_path, pages, spine):
    assert hold_cover_rules(of_length(tmp_path, pages, title="Tides")[1], pages)[1] == spine


def test_the_cover_promises_only_what_the_book_has_and_its_words_stay_text(tmp_path):
    back, _, front = hold_cover_rules(of_length(tmp_path, 24, title=HOSTILE, subtitle="*Salt* & <i>")[1], 24)
    assert front.startswith(f"{HOSTILE} *Salt* & <i>")
    assert not {"guide", "Hints", "answers"} & set(back.split())


def test_a_book_a_little_short_is_made_up_with_squared_pages_and_a_shorter_one_is_warned_of(tmp_path):
    inside, _, notes = of_length(tmp_path, 16)
    assert (len(inside.pages), texts(inside)[16], notes) == (24, "Room to work 17", [])
    inside, _, (note,) = of_length(tmp_path, 14)
    assert note.startswith("the book has 14 pages, and a printer binds 24 to 828.")


def test_hints_that_cannot_keep_to_half_the_charts_pages_are_warned_of(tmp_path):
    def about_hints(per_page):
        notes = printed(tmp_path, mixed_pack(), page_size="a4", hints=True, per_page=per_page)[2]
        return [note.partition(".")[0] for note in notes if "hints" in note]

    assert about_hints(6) == ["at their shortest the hints take 2 pages, over half of the charts' 2"]
    assert about_hints(2) == []


@pytest.mark.slow
def test_too_many_pages_and_too_narrow_a_gutter_are_warned_of(tmp_path):
    too_long, too_narrow = of_length(tmp_path, 830, gutter="6mm")[2]
    assert "830 pages, and a printer binds 24 to 828" in too_long
    assert "a gutter of 14mm" in too_narrow


def test_a_board_whose_numbers_must_be_too_small_is_warned_of(tmp_path):
    notes = printed(tmp_path, pack_of([figure(1, answer=("#" * 50,) * 50)]))[2]
    assert any("numbers of 5.2 points, and a printer wants 7" in note for note in notes)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--gutter --take 11", "--take, of 10 charts, must be a whole number from 1 to 10, not 11"),
        ("--gutter --take 0", "--take, of 10 charts, must be"),
        ("--chapters colour", "--chapters shelf, grade or size"),
        ("--title Tides", "--cover is for a book"),
        ("--gutter --cover book.pdf", "--cover and --out are both"),
        ("--gutter --cover cover.png", "--cover a name in .pdf"),
        ("--gutter --cover theirs.pdf", "theirs.pdf is not a PDF booklet"),
        ("--gutter --out theirs.pdf", "theirs.pdf is not a PDF booklet"),
        ("--gutter --cover theirs.pdf/cover.pdf", "theirs.pdf is a file"),
        ("--introduction absent.md", "absent.md"),
        ("--out figures.csv", "--cover is for pdf"),
    ],
)
def test_a_bad_option_is_refused_by_name_and_neither_file_is_written(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    (tmp_path / "theirs.pdf").write_bytes(b"%PDF-1.7")
    run = chartwright("export", "mixed.json", "--cover", "cover.pdf", "--out", "book.pdf", *options.split())
    assert (run.code, cause in run.err) == (2, True), run.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mixed.json", "theirs.pdf"]


@pytest.mark.slow
def test_one_command_writes_the_inside_and_the_cover_and_writes_them_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    options = [
        "--take",
        "8",
        "--chapters",
        "grade",
        "--page-size",
        "6x9in",
        "--per-page",
        "1",
        "--guide",
        "--hints",
        "--cover",
        "cover.pdf",
        "--out",
        "book.pdf",
    ]
    for subtitle in ("First", "Second"):
        run = chartwright("export", "mixed.json", "--title", "Tides", "--subtitle", subtitle, *options)
        assert (run.code, run.err.strip()) == (0, "Wrote 8 charts to book.pdf, and its cover to cover.pdf")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["book.pdf", "cover.pdf", "mixed.json"]
    pages = texts(PdfReader("book.pdf"))
    assert all(part in pages[2] for part in ("How to solve", "Easy", "Second hints"))
    back, _, front = hold_cover_rules(PdfReader("cover.pdf"), len(pages), 6, 9)
    assert front.startswith("Tides Second")
    assert {"guide", "Hints", "answers"} <= set(back.split())
