"""Files as people really save them."""

import io
import subprocess
import sys

import pytest

from chartwright.storage import files, read_stream, read_text, write_atomically
from chartwright.validator import InputError, read_chart
from chartwright.validator.notations import fingerprint, read_answer, read_charts, read_picture
from support.data import ROOT
from support.pictures import drawn_chart

CHART = drawn_chart("island", "2 . 10\n. . .\n. ? .")
LINK = "island/3/3/2gaj.g"
GRID = "2 . 10\n. . .\n. ? .\n"
PZPRV3 = "pzprv3\nisland\n3\n3\n2 . 10 \n. . . \n. - . \n"


def read(text, genre="island"):
    notes = []
    return list(read_charts(text, "f.txt", genre=genre, warn=notes.append)), notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n", " \n"])
@pytest.mark.parametrize("text", [f"Week 3, 島\n{LINK}\n", f"Island\n{GRID}", PZPRV3], ids=["links", "grid", "pzprv3"])
def test_encodings_and_line_ends(text, encoding, line_end, tmp_path):
    (tmp_path / "f").write_bytes(text.replace("\n", line_end).encode(encoding))
    (reading,), _ = read(read_text(tmp_path / "f"), genre=None)
    assert reading.chart == CHART


@pytest.mark.parametrize(
    "text",
    [
        "2,,10\n,,\n,?,",
        "ISLAND;;\n2;;10\n;;\n;?;",
        "2\t\t10\n\t\t\n\t?\t",
        "2, ., 10\n., ., .\n., ?, .",
        '"2","","10"\n"","",""\n"","?",""',
        '"2,,10"\n",,"\n",?,"',
        "2.0,,10.0\n,,\n,?,",
        "\t2  .  10\n\t.  .  .\t\n\t\n\t.  ?  .",
        "\uff12\u3000\uff0e\u3000\uff11\uff10\n.\u00a0. .\n. \uff1f .",
        f"# from Ann, 3/4/2026\n{GRID}".replace("10", "10 # the big one"),
        f"Puzzle 12\nby Ann, 2026\n\n{GRID}",
        "sep=;\n2;;10\n;;\n;?;",
        f"```\n{GRID}```",
        ",A,B,C\n1,2,,10\n2,,,\n3,,?,",
        "a b c\n" + GRID,
        PZPRV3.upper(),
        "My chart\n" + PZPRV3.replace("pzprv3", "pzprv3.1").replace(" ", ","),
        PZPRV3.replace("\n", "/"),
        PZPRV3 + ". # . \n+ + + \n. . . \ninfo:{}\nhistory:[]\nhttps://puzz.link/p?island/2/1/1g\n",
        f"# island/2/1/1g was dropped\n\n{LINK}  # kept\n,,\n",
        f'name,link\n"First, best","https://puzz.link/p?{LINK}",easy\n',
        f"1. [Try this](https://puzz.link/p?{LINK})",
    ],
)
def test_a_chart_as_typed_or_pasted(text):
    (reading,), _ = read(text)
    assert (reading.error, reading.chart) == (None, CHART)


def test_squares_may_be_run_together():
    assert read_chart("Chained Block\n12.\n..?") == drawn_chart("chained-block", "1 2 .\n. . ?")


@pytest.mark.parametrize("title", ["Chained Block", "chained-block", "CHAINEDB", "Chained Block no. 4"])
def test_a_first_line_may_name_the_genre(title):
    assert read(f"{title}\n1 .", genre=None)[0][0].chart.genre == "chained-block"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "f.txt", "no chart here"),
        ("2 . 10\n\n. .", "f.txt, line 3", "this row is 2 wide, but the one on line 1 is 3"),
        ("2 . x\n. . .", "f.txt, line 1", "C1 is 'x'"),
        (",,ten\n2,,", "f.txt, line 1", "C1 is 'ten'"),
        ("ten,,2\n2,,", "f.txt, line 1", "A1 is 'ten'"),
        (". ten . 2\n2 . . .", "f.txt, line 1", "B1 is 'ten'"),
        ("2 - .\n. . .", "f.txt, line 1", "B1 is '-'"),
        ("2,.,\n.,1,", "f.txt, line 1", "every row ends with a separator"),
        ("2 # #\n# . .", "f.txt, line 1", "# starts a comment"),
        ("#REF!,1\n2,", "f.txt, line 1", "spreadsheet error #REF!"),
        ("Chained Block\n1 .", "f.txt, line 1", "--genre says island"),
        ("1 .\n" * 51, "f.txt, line 51", "outside the limits"),
        ("1 " * 51, "f.txt, line 1", "outside the limits"),
        (PZPRV3.replace("island\n", "island\nv:\n"), "f.txt, line 3", "variant"),
        (PZPRV3.replace("island", "nurikabe"), "f.txt, line 2", "unknown genre 'nurikabe'"),
        (PZPRV3.replace("10 ", ""), "f.txt, line 5", "row 1 has 2 squares"),
        (PZPRV3.replace(". - . ", ". # . "), "f.txt, line 7", "Is a row missing"),
        (PZPRV3.replace(". - . ", ""), "f.txt", "ends before row 3"),
        (PZPRV3.replace("3\n3\n2", "3000\n3\n2"), "f.txt", "outside the limits"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_wrong_or_ambiguous_is_refused_by_place_and_cause(text, place, cause):
    (reading,), _ = read(text)
    assert (reading.chart, reading.place) == (None, place)
    assert cause in reading.error


def test_a_grid_needs_a_genre():
    with pytest.raises(InputError, match="give --genre"):
        read_chart(GRID)


def test_titles_and_bare_edges_are_never_passed_over_in_silence():
    (reading,), notes = read("Week 3,,\n1,,\n,,")
    assert fingerprint(reading.chart) == "island/3/2/1k"
    assert [note.split(":")[0] for note in notes] == ["f.txt, line 1", "f.txt, line 3", "f.txt, line 2"]


def test_one_bad_line_does_not_hide_the_others():
    readings, _ = read(f"{LINK}\n\nnonsense\nnurikabe/2/1/1g\n{LINK} {LINK}")
    assert [(r.place[-1], bool(r.chart)) for r in readings] == [
        ("1", True),
        ("3", False),
        ("4", False),
        ("5", True),
        ("5", True),
    ]


def test_pzprv3_files_joined_end_to_end_are_all_read():
    readings, _ = read(PZPRV3 + PZPRV3.replace("10", "x") + PZPRV3)
    assert [(r.place, r.chart) for r in readings] == [
        ("f.txt, line 1", CHART),
        ("f.txt, line 12", None),
        ("f.txt, line 15", CHART),
    ]
    with pytest.raises(InputError, match="line 8: there is more than one chart"):
        read_chart(PZPRV3 * 2)


@pytest.mark.parametrize(
    "text",
    [
        "###/..#/.##",
        "###/..#/.##/",
        "### ..# .##",
        "My answer, 3/4/2026\r\n\r\n  ###\r\n  ..#\r\n  .##\r\n",
        "#,#,#\n,,#\n,#,#",
        "Answer;;;\n;;;\n#;#;#;\n.;.;#;\n.;#;#;\n;;;",
        "2 # 10\n. . #\n. ? #",
        "\uff03\uff03\uff03/\uff0e\uff0e\uff03/\u25a1\u25a0\u25a0",
    ],
)
def test_an_answer_as_typed_or_saved(text):
    assert read_answer(text, CHART) == ("###", "..#", ".##")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("###/..#", "the answer is 3×2, but the chart is 3×3"), ("###\n..1\n.##", "line 2: C2 is '1'"), ("", "no rows")],
)
def test_a_misshapen_answer_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_answer(text, CHART)


def test_a_picture_may_leave_squares_free():
    assert read_picture("Boat\n#?.\n??#") == read_picture("#,?,\n?,?,#") == ("#?.", "??#")
    with pytest.raises(InputError, match="B1 is 'x'"):
        read_picture("#x.")


@pytest.mark.parametrize("data", ["é\n".encode("cp1252"), "1 .".encode("utf-16-le")])
def test_bytes_in_another_encoding_are_refused(data):
    with pytest.raises(InputError, match="Save the file as UTF-8"):
        read_stream(io.BytesIO(data), "f")


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 256 MB"):
        read_text(tmp_path / "huge")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    write_atomically(tmp_path / "f", "old ×\n")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files.os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(tmp_path / "f", "new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ["old ×\n".encode()]


@pytest.mark.slow
def test_the_fuzzer_finds_only_clean_refusals():
    fuzzer = [sys.executable, ROOT / "scripts" / "fuzz_readers.py", "--cases", "3000"]
    run = subprocess.run(fuzzer, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("refused, 0 faults\n")
