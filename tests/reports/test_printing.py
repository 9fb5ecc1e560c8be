"""Boards and tables of every size, on paper and in little room."""

import io
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chartwright.packs import read_pack
from chartwright.packs.format import Work
from chartwright.reports import write_report
from chartwright.validator.chart import GRADES
from support.reports import figure, pack_of

pytestmark = pytest.mark.slow

CLUE = "88"
# The least digit, in points, by width and height. The largest boards are as large as the page lets them be.
SIZES = {(10, 10): 7, (15, 15): 7, (20, 20): 7, (40, 5): 7, (5, 50): 7, (50, 50): 6}
A4_BODY = {"width": 688, "height": 1016}


@pytest.fixture(scope="module")
def every_size(tmp_path_factory):
    """A shelf of three for each size. They are no sound puzzles, so each is a finding too."""
    folder = tmp_path_factory.mktemp("sizes")
    pack = pack_of(*([figure(1, answer=("#" * width,) * height)] * 3 for width, height in SIZES))
    clued = [
        replace(shelf, entries=tuple(replace(e, chart=replace(e.chart, clues=(((0, 1), 88),))) for e in shelf.entries))
        for shelf in pack.shelves
    ]
    write_report([replace(pack, shelves=tuple(clued))], folder, player="none")
    return (folder / "index.html").as_uri()


def on_paper(page):
    """The text, and the size in points of each clue."""
    sizes = []

    def note(text, placing, matrix, _font, size):
        clues = text.replace(f"numbers {CLUE}", "").split().count(CLUE)  # The design's name has the number too.
        sizes.extend([round(abs(size * matrix[0] * placing[0]), 1)] * clues)

    sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    return " ".join(" ".join(sheet.extract_text(visitor_text=note).split()) for sheet in sheets), sizes


def test_a_shelf_prints_under_its_name_with_digits_that_can_be_read(visit, every_size):
    page = visit(every_size)
    for number, (size, least) in enumerate(SIZES.items()):
        page.goto(f"{every_size}#/charts?shelf=s{number}")
        expect(page.locator("#sheet .card").first).to_have_attribute("data-id", f"c{3 * number + 1}")
        text, digits = on_paper(page)
        assert len(digits) == 3
        assert min(digits) >= least, size
        assert text.startswith(f"Figures: Shelf {number}")


@pytest.mark.parametrize("view", ["first", "chart/c13"])
def test_findings_and_replays_print_with_digits_that_can_be_read(visit, every_size, view):
    page = visit(f"{every_size}#/{view}")
    expect(page.locator(".cw-board").first).to_be_visible()
    text, digits = on_paper(page)
    assert min(digits) >= 6
    assert "Figures" in text


def test_a_tall_board_keeps_its_width_in_little_room(visit, every_size):
    page = visit(f"{every_size}#/chart/c13", viewport={"width": 320, "height": 256})
    assert page.locator(".stage").bounding_box()["width"] >= 140


def test_no_table_is_wider_than_its_place_on_the_page(visit, tmp_path):
    pack = pack_of(*([figure(effort, grade) for effort, grade in enumerate(GRADES[:4], 1)] for _ in range(9)))
    work = Work({"deductions": 41_126_400}, {"needs_corner_rule_or_a_longer_reason": 1_234_567})
    shelves = tuple(replace(shelf, title=f"Schifffahrtsgesellschaft{shelf.name}", work=work) for shelf in pack.shelves)
    write_report([replace(pack, shelves=shelves, recipe=read_pack("island-2").recipe)], tmp_path, player="none")
    page = visit((tmp_path / "index.html").as_uri(), viewport=A4_BODY)
    page.emulate_media(media="print")
    assert page.locator(".funnel").count() == 9
    too_wide = """tables => tables.filter((table) => {
        const { paddingRight } = getComputedStyle(table.parentElement);
        const edge = table.parentElement.getBoundingClientRect().right - parseFloat(paddingRight);
        return table.getBoundingClientRect().right > edge;
    }).map((table) => table.className)"""
    assert page.locator("table").evaluate_all(too_wide) == []
