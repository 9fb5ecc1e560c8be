"""Whatever a writer is pointed at, nothing is lost."""

import os
import shlex
import stat
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from typer.main import get_command

from chartwright.cli.app import create_app
from chartwright.packs import import_charts, read_pack, write_pack
from chartwright.packs.curation import Curation, write_curation
from chartwright.packs.format import pack_text
from chartwright.player import export_html, export_site
from chartwright.reports import write_report
from chartwright.validator import InputError
from support.console import chartwright
from support.data import ROOT

ISLAND = "island/6/6/h4g5g425j5m3t"
FORMATS = ROOT / "tests" / "formats"
PACK = FORMATS / "pack-v1.json"
SLOW = pytest.mark.slow
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes and modes")

# A command, or a function of a pack and a path; and a fitting name for its output.
WRITERS = [
    ("import in.json", "out.json"),
    ("curate in.json decisions.json --jobs 1", "out.json"),
    ("export in.json --format pdf", "out.pdf"),
    ("export in.json --format html", "out.html"),
    ("export in.json --format links", "out.txt"),
    ("export in.json --format csv", "out.csv"),
    ("export in.json --format site", "out"),
    ("export in.json --format svg", "out"),
    ("export in.json --format png", "out"),
    ("export in.json --format pzprv3 --answers", "out"),
    ("export in.json --format site --calendar dated.csv", "out"),
    ("schedule in.json --from 2027-01-04 --days 1", "out.csv"),
    ("report in.json", "out"),
    pytest.param("build tiny.toml --jobs 1", "out", marks=SLOW),
    (write_pack, "out.json"),
    (lambda pack, out: write_curation(Curation(names={ISLAND: pack.title}), out), "out.json"),
    (lambda pack, out: export_html([pack], out), "out.html"),
    (lambda pack, out: export_site([pack], out), "out"),
    (lambda pack, out: write_report([pack], out), "out"),
]
FILE_WRITERS = [row for row in WRITERS if Path(row[1] if isinstance(row[1], str) else "").suffix]
VICTIMS = {
    "notes.txt": b"<!doctype html><h1>My own work</h1>\n",
    "pack.json": PACK.read_bytes(),
    "recipe.toml": (FORMATS / "recipe-v1.toml").read_bytes(),
}
TINY = """
name = "tiny"
genre = "island"
seed = 1
[[shelves]]
name = "one"
size = "6x6"
counts = { easy = 1 }
"""


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    give(ISLAND)
    Path("decisions.json").write_text('{"format": "chartwright-curation", "version": 1}')


def give(chart, seed=1):
    Path("in.json").write_text(pack_text(import_charts([chart], title="In").pack), encoding="utf-8")
    Path("dated.csv").write_text(f"date,chart\n2025-01-06,{chart}\n")
    Path("tiny.toml").write_text(TINY.replace("seed = 1", f"seed = {seed}"))


def refusal(writer, out):
    """The message, or None if it wrote."""
    if isinstance(writer, str):
        run = chartwright(*shlex.split(writer), "--out", out)
        assert run.code in (0, 2), run.err
        return run.err if run.code else None
    try:
        writer(read_pack("in.json"), Path(out))
    except InputError as error:
        return str(error)
    return None


def contents(folder="."):
    return {
        path: path.read_bytes()
        for path in Path(folder).rglob("*")
        if path.is_file() and ".chartwright" not in path.parts
    }


def outputs(out):
    return list(contents(out)) if Path(out).is_dir() else [Path(out)]


def assert_refused_or_kept(writer, out, victim, content):
    victim.write_bytes(content)
    before = contents()
    if message := refusal(writer, out):
        assert victim.name in message
        assert contents() == before
    else:
        assert content in [kept for path, kept in contents().items() if path == victim or path not in before]


def test_every_command_with_an_out_is_in_the_table():
    known = get_command(create_app()).commands
    commands = {name for name in known if any("--out" in option.opts for option in known[name].params)}
    tabled = {str(getattr(row, "values", row)[0]).split()[0] for row in WRITERS}
    assert commands - tabled == {"studio"}  # It writes through the functions in the table.


@pytest.mark.parametrize(("writer", "out"), WRITERS)
def test_a_file_given_as_out_is_never_lost(writer, out):
    for name, content in VICTIMS.items():
        for victim in (name, out):
            assert_refused_or_kept(writer, victim, Path(victim), content)


@SLOW
@pytest.mark.parametrize(("writer", "out"), [row for row in WRITERS if row not in FILE_WRITERS])
def test_a_file_inside_the_folder_is_never_lost(writer, out):
    assert refusal(writer, out) is None
    for path in outputs(out):
        ours = path.read_bytes()
        for content in VICTIMS.values():
            assert_refused_or_kept(writer, out, path, content)
        path.write_bytes(ours)


@pytest.mark.parametrize(("writer", "out"), WRITERS)
@pytest.mark.slow
def test_writing_again_needs_no_flag(writer, out):
    assert refusal(writer, out) is None
    first = contents()
    assert refusal(writer, out) is None
    assert contents().keys() == first.keys()
    give("island/2/2/3i", seed=2)
    assert refusal(writer, out) is None


@SLOW
@pytest.mark.parametrize(("writer", "out"), [row for row in WRITERS if row[1] != "out.json"])
def test_output_that_was_added_to_is_never_lost(writer, out):
    assert refusal(writer, out) is None
    for path in outputs(out):
        ours = path.read_bytes()
        if path.parent.name != "steps":
            assert_refused_or_kept(writer, out, path, ours + b"https://puzz.link/p?island/1/1/0%%EOF\n")
        path.write_bytes(ours)


@pytest.mark.parametrize(
    ("writer", "page"),
    [
        ("export in.json --format html", "out"),
        ("export in.json --format site", "out/index.html"),
        ("report in.json", "out/index.html"),
    ],
)
@pytest.mark.parametrize(
    "save",
    [lambda page: page.replace(b"\n", b"\r\n"), bytes.rstrip, lambda page: page[: page.rindex(b"<!--")]],
    ids=["CRLF", "no last line end", "no comments"],
)
@pytest.mark.slow
def test_an_edited_page_is_kept_however_it_was_saved(writer, page, save):
    assert refusal(writer, "out") is None
    Path(page).write_bytes(edited := save(Path(page).read_bytes().replace(b"<title>", b"<title>Mine", 1)))
    assert refusal(writer, "out") is None
    assert Path(f"{page}.1.bak").read_bytes() == edited


def test_a_site_whose_line_ends_alone_were_changed_is_replaced():
    assert refusal("export in.json --format site", "out") is None
    before = sorted(path.suffix for path in outputs("out"))
    for path in outputs("out"):
        if path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    give("island/2/2/3i")
    assert refusal("export in.json --format site", "out") is None
    assert sorted(path.suffix for path in outputs("out")) == before


@pytest.mark.parametrize("chart", [ISLAND, "island/2/2/3i"], ids=["still needed", "no longer needed"])
def test_edited_steps_are_kept(chart):
    assert refusal("export in.json --format site", "out") is None
    (steps,) = Path("out/steps").iterdir()
    steps.write_bytes(edited := steps.read_bytes().replace(b'"text":"', b'"text":"Look! '))
    give(chart)
    assert refusal("export in.json --format site", "out") is None
    assert edited in contents("out").values()


@SLOW
def test_a_booklet_is_kept_only_if_it_was_edited():
    assert refusal("export in.json --author Ann", "out.pdf") is None
    assert refusal("export in.json --author Bob", "out.pdf") is None
    Path("out.pdf").write_bytes(edited := Path("out.pdf").read_bytes().replace(b"(Bob)", b"(Rob)"))
    assert refusal("export in.json", "out.pdf") is None
    assert [path.read_bytes() for path in Path().glob("*.bak")] == [edited]


@SLOW
@POSIX
@pytest.mark.parametrize(("writer", "out"), WRITERS)
def test_a_read_only_file_is_refused_by_name(writer, out):
    assert refusal(writer, out) is None
    for path in outputs(out):
        path.chmod(0o444)
    before = contents()
    message = refusal(writer, out) or ""
    assert any(f"{path} is read-only" in message for path in outputs(out))
    assert contents() == before


@SLOW
@pytest.mark.parametrize(("writer", "out"), [row for row in WRITERS if "--calendar" not in str(row)])
def test_nothing_else_is_written_into_a_daily_site(writer, out):
    assert refusal("export in.json --calendar dated.csv", "daily") is None
    before = contents()
    for place in [f"daily/{out}", f"daily/deep/{out}", *["daily"] * (out == "out")]:
        assert "daily is a daily site" in (refusal(writer, place) or "")
    assert (contents(), Path("daily/deep").exists()) == (before, False)


def test_an_import_keeps_the_curated_pack_that_it_replaces():
    pack = read_pack("in.json")
    Path("final.json").write_text(curated := pack_text(replace(pack, title="Curated")), encoding="utf-8")
    run = chartwright("import", "island/2/2/3i", "--out", "final.json")
    assert "kept as final.json.1.bak" in run.err
    assert Path("final.json.1.bak").read_text(encoding="utf-8") == curated


def test_a_site_and_a_report_do_not_replace_each_other():
    site, report = "export in.json --format site", "report in.json"
    assert (refusal(site, "site"), refusal(report, "report")) == (None, None)
    assert "index.html is not a Chartwright player" in refusal(site, "report")
    assert "index.html is not a Chartwright report" in refusal(report, "site")


def test_a_page_from_before_the_seal_is_kept_and_a_strangers_script_stays():
    Path("www/steps").mkdir(parents=True)
    Path("www/index.html").write_text('<!doctype html>\n<meta name="generator" content="Chartwright player">')
    (script := Path("www/steps/0123456789abcdef.js")).write_text("mine()")
    assert refusal("export in.json --format site", "www") is None
    assert (script.read_text(), list(Path("www").glob("*.bak"))) == ("mine()", [Path("www/index.html.1.bak")])


@SLOW
@pytest.mark.parametrize(("writer", "out"), WRITERS)
def test_a_format_that_is_asked_for_is_written_under_any_name(writer, out):
    for name in (out, "other.html", "other.db"):
        assert refusal(writer, name) is None
        assert len(outputs(name)) == len(outputs(out)) > 0


def test_a_name_that_belies_the_format_is_warned_of():
    run = chartwright("export", "in.json", "--format", "pdf", "--out", "pic.png")
    assert "Warning: pic.png is named like a .png file" in run.err


@pytest.mark.parametrize("name", ["pic.JPG", "pack.json"])
def test_a_pdf_is_never_written_in_disguise_unasked(name):
    assert "would be a PDF" in refusal("export in.json", name)
    assert not Path(name).exists()


@POSIX
@pytest.mark.parametrize(("writer", "out"), FILE_WRITERS)
def test_a_link_is_written_through_and_the_mode_is_kept(writer, out):
    (real := Path("real")).touch(0o600)
    Path(out).symlink_to(real)
    assert refusal(writer, out) is None
    give("island/2/2/3i")
    assert refusal(writer, out) is None
    assert Path(out).is_symlink()
    assert real.read_bytes()
    assert {stat.S_IMODE(path.stat().st_mode) for path in Path().glob(f"{out}*")} == {0o600}


@POSIX
@pytest.mark.parametrize(("writer", "out"), FILE_WRITERS)
def test_a_named_pipe_is_written_through(writer, out):
    assert refusal(writer, out) is None
    expected, heard = Path(out).read_bytes(), []
    Path(out).unlink()
    os.mkfifo(out)
    reader = threading.Thread(target=lambda: heard.append(Path(out).read_bytes()), daemon=True)
    reader.start()
    assert refusal(writer, out) is None
    assert Path(out).is_fifo()
    reader.join(30)
    assert heard == [expected]
