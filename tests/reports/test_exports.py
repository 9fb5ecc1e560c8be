import csv
import io
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer.testing import CliRunner

from chartwright.cli.app import create_app
from chartwright.packs import Pack, Shelf, write_pack
from chartwright.reports import Booklet, export
from chartwright.validator import InputError, link, read_chart
from support.console import chartwright
from support.reports import HOSTILE, hostile_pack, mixed_pack


def exported(packs, format, **options):
    stream = io.BytesIO()
    export(packs, format, stream, **options)
    return stream.getvalue().decode("utf-8-sig")


def rows(packs, **options):
    return list(csv.DictReader(io.StringIO(exported(packs, "csv", **options), newline="")))


def with_first(pack, **changes):
    return Pack("p", "P", (Shelf("s", "S", (replace(next(pack.entries), **changes),)),))


@pytest.fixture
def pack_file(tmp_path):
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    return tmp_path / "mixed.json"


def test_links_come_in_the_packs_order():
    assert exported([mixed_pack()], "links").splitlines() == [link(entry.chart) for entry in mixed_pack().entries]


def test_the_figures_describe_each_chart():
    (row,) = rows([mixed_pack()], ids=["cove-2"], answers=True)
    expected = {"number": "1", "shelf": "coves", "width": "6", "grade": "easy", "clues": "7", "filled": "19"}
    assert {name: row[name] for name in expected} == expected
    assert row["answer"] == "######/####.#/###..#/#.##../..#.../......"
    assert "answer" not in rows([mixed_pack()])[0]


def test_filters_narrow_together_in_any_letter_case():
    chosen = rows([mixed_pack()], shelves=["COVES"], grades=["Easy"], ids=["cove-1", "cove-3", "link-1"])
    assert [row["id"] for row in chosen] == ["cove-1"]


@pytest.mark.parametrize(
    ("format", "options", "message"),
    [
        ("links", {"shelves": ["cove"]}, "no shelf 'cove' in these packs. Try 'Coves'"),
        ("links", {"grades": ["tough"]}, "no grade 'tough'"),
        ("links", {"ids": ["cove-9"]}, "no chart id 'cove-9'"),
        ("links", {"ids": ["cove-1"], "shelves": ["links"]}, "nothing to export"),
        ("docx", {}, "unknown format 'docx': use site, html"),
        ("links", {"answers": True}, "not for links"),
        ("svg", {"booklet": Booklet(title="T")}, "--title is for pdf"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_and_writes_nothing(tmp_path, format, options, message):
    with pytest.raises(InputError, match=message):
        export([mixed_pack()], format, tmp_path / "out", **options)
    assert not list(tmp_path.iterdir())


def test_a_file_and_a_folder_are_not_taken_for_each_other(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="is a file"):
        export([mixed_pack()], "svg", tmp_path / "file")
    with pytest.raises(InputError, match="is a folder"):
        export([mixed_pack()], "csv", tmp_path)


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@cmd", " =1", "\t=1", "\uff1d1", HOSTILE])
def test_a_name_never_becomes_a_formula(name):
    assert rows([with_first(mixed_pack(), name=name)])[0]["name"] == f"'{name}"


def test_another_script_and_separators_survive_in_the_figures(tmp_path):
    name = '灯台, "north"\nside'
    export([with_first(mixed_pack(), name=name)], "csv", tmp_path / "figures.csv")
    assert (tmp_path / "figures.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert rows([with_first(mixed_pack(), name=name)])[0]["name"] == name


def test_a_name_stays_text_in_a_picture(tmp_path):
    export([hostile_pack()], "svg", tmp_path)
    picture = ElementTree.parse(min(tmp_path.iterdir()))
    assert picture.find("{*}title").text == f"1. {HOSTILE}"
    assert picture.find(".//{*}img") is None


@pytest.mark.parametrize("format", ["svg", "png", "pzprv3"])
@pytest.mark.parametrize("chart_id", ["../../up", "/absolute", "..\\..\\up", "C:con", "a\0b", "x" * 400])
def test_an_id_never_becomes_a_path(tmp_path, format, chart_id):
    folder = tmp_path / "a" / "b" / "out"
    export([with_first(mixed_pack(), id=chart_id)], format, folder)
    (written,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert written.parent == folder
    assert written.stem.replace("-", "").replace("_", "").isalnum()


def test_pictures_and_figures_share_their_running_numbers(tmp_path):
    export([mixed_pack()], "svg", tmp_path, grades=["easy"])
    numbered = [f"{int(row['number']):03}-{row['id']}.svg" for row in rows([mixed_pack()], grades=["easy"])]
    assert sorted(path.name for path in tmp_path.iterdir()) == numbered


def test_a_png_has_its_numbers_and_shows_the_answer_only_when_asked(tmp_path):
    for answers in (False, True):
        export([mixed_pack()], "png", tmp_path, ids=["cove-2"], answers=answers, notify=pytest.fail)
    clues, answer = (Image.open(tmp_path / f"001-cove-2{end}.png").convert("L") for end in ("", "-answer"))

    def darkest(image, row, column):
        return image.crop((35 + 100 * column, 35 + 100 * row, 85 + 100 * column, 85 + 100 * row)).getextrema()[0]

    assert darkest(clues, 0, 2) < 80
    assert darkest(clues, 5, 0) > 240 > darkest(answer, 5, 0)


def test_pzprv3_files_read_back(tmp_path):
    export([mixed_pack()], "pzprv3", tmp_path)
    charts = [read_chart(path.read_text(encoding="utf-8")) for path in sorted(tmp_path.iterdir())]
    assert charts == [entry.chart for entry in mixed_pack().entries]


def test_files_from_another_selection_are_kept_and_pointed_out(tmp_path):
    notes = []
    export([mixed_pack()], "svg", tmp_path, ids=["cove-1"])
    export([mixed_pack()], "svg", tmp_path, ids=["cove-2"], notify=notes.append)
    assert (tmp_path / "001-cove-1.svg").exists()
    assert "001-cove-1.svg" in notes[0]


@pytest.mark.parametrize(("format", "out", "page"), [("site", "site", "site/index.html"), ("html", "a.html", "a.html")])
def test_the_player_holds_only_the_chosen_charts(tmp_path, format, out, page):
    assert export([mixed_pack()], format, tmp_path / out, ids=["link-2"]) == 1
    html = (tmp_path / page).read_text(encoding="utf-8")
    assert [entry.id for entry in mixed_pack().entries if json.dumps(entry.id) in html] == ["link-2"]


def test_the_command_prints_links_and_takes_lists_of_ids(pack_file):
    arguments = ["export", str(pack_file), "--format", "links", "--id", "link-2, cove-1", "--id", "cove-2"]
    run = CliRunner().invoke(create_app(), arguments)
    assert (run.exit_code, len(run.stdout.splitlines()), run.stderr) == (0, 3, "")


def test_the_command_takes_its_format_from_the_file_name(pack_file, tmp_path):
    assert chartwright("export", pack_file, "--out", tmp_path / "a.CSV").code == 0
    assert (tmp_path / "a.CSV").read_text(encoding="utf-8").startswith("number,id,")


def test_the_command_does_not_write_over_the_pack(pack_file):
    before = pack_file.read_bytes()
    run = chartwright("export", pack_file, "--format", "csv", "--out", pack_file)
    assert (run.code, pack_file.read_bytes()) == (2, before)
