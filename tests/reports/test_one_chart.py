"""A chart exported by itself: as a picture, a page or a Penpa+ link."""

import base64
import html
import io
import json
import re
import zlib
from itertools import accumulate, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader
from typer.testing import CliRunner

from chartwright.cli.app import create_app
from chartwright.packs import write_pack
from chartwright.reports import export
from chartwright.validator import InputError, check, link, read_chart
from support.console import chartwright
from support.reports import HOSTILE, mixed_pack

ISLAND = "island/6/6/h4g5g425j5m3t"
CHAINED = "chainedb/6/6/g3g4q4i1m4n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def exported(sources, format, **options):
    export(sources, format, stream := io.BytesIO(), **options)
    return stream.getvalue()


def opened(address):
    """The lines of a Penpa+ link's puzzle, and the text of its check."""
    parts = re.fullmatch(r"https://swaroopg92\.github\.io/penpa-edit/#m=solve&p=(\S+)&a=(\S+)\n", address).groups()
    puzzle, answer = (zlib.decompress(base64.b64decode(part, validate=True), -15).decode() for part in parts)
    assert not re.search("z[^Z]", puzzle)
    return puzzle.replace("zZ", "z").split("\n"), answer


@pytest.mark.parametrize(
    ("text", "middle"),
    [
        (ISLAND, 144),
        (CHAINED, 144),
        ("Island\n2 . . . .\n", 22),
        ("Island\n0 ? 0 .\n", 139),
        ("Chained Block\n1 . .\n. 2 .\n", 101),
        ("Chained Block\n1 .\n. 2\n. .\n", 146),
    ],
)
def test_a_penpa_link_holds_the_clues_and_checks_the_answer(text, middle):
    chart = read_chart(text)
    lines, answer = opened(exported(chart, "penpa").decode())
    header, drawing = lines[0].split(","), json.loads(lines[3])
    squares = list(product(range(chart.height), range(chart.width)))
    square_of = dict(zip(map(str, accumulate(json.loads(lines[5]))), squares, strict=True))
    assert [divmod(int(cell), chart.width + 4) for cell in square_of] == [(y + 2, x + 2) for y, x in squares]
    assert (len(lines), header[:3], header[9]) == (19, ["square", str(chart.width), str(chart.height)], str(middle))
    assert {square_of[cell]: number[0] for cell, number in drawing["number"].items()} == {
        square: "?" if number is None else str(number) for square, number in chart.clues
    }
    assert (header[17], json.loads(lines[7])) == (link(chart), {"sol_surface": True})

    cells = json.loads(answer)[0]
    assert answer == json.dumps([sorted(cells), [], [], [], [], []]).replace(" ", "")
    assert not set(cells) & set(drawing["surface"])
    shaded, (dark, light) = (
        {square_of[cell] for cell in [*cells, *drawing["surface"]]},
        ".#" if chart.genre == "island" else "#.",
    )
    rows = tuple("".join(dark if (y, x) in shaded else light for x in range(chart.width)) for y in range(chart.height))
    assert check(chart, rows) == []
    assert ("Shade the water" in header[18]) == (chart.genre == "island")


@pytest.mark.parametrize("words", [HOSTILE, "a, b %2C zO zZ &lt; &#60;", "Tom & Jerry"])
def test_words_stay_text_in_penpa(words):
    header = opened(exported(ISLAND, "penpa", title=words, author=f"{words}\nII").decode())[0][0].split(",")
    shown = [field.replace("%2C", ",") for field in header[15:17]]
    assert (len(header), "<" in "".join(shown)) == (21, False)
    assert list(map(html.unescape, shown)) == [f"Title: {words}", f"Author: {words} II"]


def test_the_command_prints_a_penpa_link_for_each_chart_and_none_is_taken_back():
    printed = CliRunner().invoke(create_app(), ["export", ISLAND, CHAINED, "--format", "penpa"]).stdout
    first, second = printed.splitlines()
    assert ("Title: Island" in opened(f"{first}\n")[0][0], "Chained" in opened(f"{second}\n")[0][0]) == (True, True)
    Path("list.txt").write_text(printed)
    for arguments in (["solve", first], ["export", first], ["import", "list.txt", "--out", "pack.json"]):
        run = chartwright(*arguments)
        assert run.code
        assert "Give the chart's puzz.link link" in run.err + run.out


def test_a_picture_shows_its_title_and_author_as_text():
    assert chartwright("export", ISLAND, "--title", HOSTILE, "--author", "Ada <b>", "--out", "one.SVG").code == 0
    texts = [each.text for each in ElementTree.parse("one.SVG").findall(".//{*}text")]
    assert "".join(texts).replace(" ", "").startswith(f"{HOSTILE} by Ada <b> Island, easy 4 5".replace(" ", ""))


@pytest.mark.parametrize("title", ["W" * 90, "A few plain words " * 9])
def test_a_long_title_stays_inside_the_picture(title):
    picture = Image.open(io.BytesIO(exported("island/2/2/3i", "png", title=title)))
    left, top, right, _ = ImageOps.invert(picture.convert("L")).getbbox()
    assert 30 < min(left, top) <= max(left, top) < 120
    assert right < picture.width - 30
    assert picture.text["Comment"] == "https://puzz.link/p?island/2/2/3i\n"


@pytest.mark.parametrize("chart", [ISLAND, CHAINED])
def test_a_page_carries_the_charts_words(chart):
    for name in ("one.pdf", "one.html"):
        assert chartwright("export", chart, "--title", "Low Tide", "--author", "Ada Vale", "--out", name).code == 0
    for text in (PdfReader("one.pdf").pages[0].extract_text(), Path("one.html").read_text(encoding="utf-8")):
        assert ("Low Tide" in text, "Ada Vale" in text) == (True, True)


def test_charts_are_taken_in_every_form_and_beside_packs():
    Path("grid.txt").write_text("3 .\n. .\n", encoding="utf-16")
    Path("sheet.csv").write_text(f"Title,Author,Link\nReef,Ada,{CHAINED}\n")
    write_pack(mixed_pack(), Path("pack"))
    sources = [ISLAND, "pack", Path("grid.txt"), "sheet.csv", read_chart(ISLAND), "island-coves-easy-1"]
    links = exported(sources, "links", genre="island").decode().split()
    assert [each.partition("?")[2] for each in links[10:13]] == [ISLAND, "island/2/2/3i", CHAINED]
    assert len(links) == 14
    assert "Title: Reef,Author: Ada," in opened(exported("sheet.csv", "penpa").decode())[0][0]
    entry = next(mixed_pack().entries)
    assert read_chart(exported(entry, "pzprv3").decode()) == entry.chart


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["island/3/3/1n", "--out", "a.png"], "island/3/3/1n: several answers"),
        (["island/3/3/1zz", "--out", "a.png"], "Was the size changed?"),
        (["island-coves-easy-0"], "is not a puzz.link link, a published id or a file"),
        (["islnd"], "no such pack file"),
        ([ISLAND, CHAINED, "--out", "a.png"], "a.png holds one chart, but there are 2"),
        ([ISLAND, CHAINED, "--format", "penpa", "--author", "Ada"], "one chart takes --author"),
        (
            [ISLAND, "--format", "links", "--title", "Reef"],
            "--title is for site, html, pdf, svg, png, penpa and csv, not",
        ),
        ([ISLAND, "--format", "png", "--title", "Reef"], "end --out in .png"),
        ([ISLAND, "--out", "a.png", "--title", "x" * 1001], "the limit is 1,000"),
        ([ISLAND, "--out", "a.png", "--page-size", "a5"], "--page-size is for pdf"),
        ([ISLAND, "--format", "penpa", "--answers"], "not for penpa"),
    ],
)
def test_a_bad_request_is_refused_by_name_and_writes_nothing(tmp_path, arguments, message):
    run = chartwright("export", *arguments)
    assert (run.code, run.out, list(tmp_path.iterdir())) == (2, "", [])
    assert message in run.err


def test_a_file_that_is_no_picture_is_not_replaced():
    Path("a.png").write_text("mine")
    with pytest.raises(InputError, match="is not a PNG picture"):
        export(ISLAND, "png", "a.png")
    assert Path("a.png").read_text() == "mine"
