import errno
import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import version

import pytest

from chartwright.cli import main
from chartwright.cli.app import COMMANDS
from chartwright.validator import BudgetError, Chart, link
from support.console import chartwright

PROGRAM = [sys.executable, "-m", "chartwright.cli"]
ISLAND = "island/6/6/h4g5g425j5m3t"


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(command):
    run = chartwright(command, "--help")
    assert run.code == 0
    assert f"chartwright {command}" in run.out.partition("Examples:")[2]


def test_version():
    assert chartwright("--version").out == f"chartwright {version('chartwright')}\n"


@pytest.mark.parametrize(
    ("error", "code", "message"),
    [
        (BudgetError("tried 9 layouts."), 1, f"Error: {ISLAND}: tried 9 layouts.\n"),
        (PermissionError(13, "Permission denied", "out"), 2, "Error: out: Permission denied.\n"),
        (KeyboardInterrupt(), 130, ""),
        (KeyError("x"), 70, "a fault in Chartwright itself: KeyError('x')"),
    ],
)
def test_whatever_stops_a_command_becomes_a_message_and_a_code(error, code, message, monkeypatch):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr("chartwright.cli.charts.solve", fail)
    run = chartwright("solve", ISLAND)
    assert run.code == code
    assert message in run.err


def test_text_from_a_file_cannot_steer_the_terminal():
    assert "\x1b" not in chartwright("solve", "island/2/2/\x1b[2J").err


@pytest.mark.slow
def test_help_loads_no_heavy_library():
    run = subprocess.run([sys.executable, "-X", "importtime", *PROGRAM[1:], "--help"], capture_output=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"ortools", "numba", "numpy", "fastapi", "reportlab", "jinja2", "dask"}


@pytest.mark.slow
def test_output_is_utf_8_on_any_console():
    ascii_console = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run([*PROGRAM, "solve", ISLAND], capture_output=True, env=ascii_console, check=True)
    assert "Island 6×6".encode() in run.stdout


@pytest.mark.slow
def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*PROGRAM, "solve", ISLAND], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [("solve", ISLAND), ("list", "--json"), ("export", "island", "--format", "links"), ("--version",)]
)
def test_a_pipe_closed_as_on_windows_is_quiet(arguments, monkeypatch):
    class ClosedPipe(io.RawIOBase):
        is_broken = True

        def writable(self):
            return True

        def write(self, data):
            if self.is_broken:
                raise OSError(errno.EINVAL, "Invalid argument")
            return len(data)

    pipe, messages = ClosedPipe(), io.StringIO()
    monkeypatch.setattr(sys, "argv", ["chartwright", *arguments])
    with redirect_stdout(io.TextIOWrapper(io.BufferedWriter(pipe))), redirect_stderr(messages):
        with pytest.raises(SystemExit) as stop:
            main()
        pipe.is_broken = False
    assert (stop.value.code, messages.getvalue()) == (141, "")


@pytest.mark.parametrize("broken", ["caf\udce9", "\ud83d"], ids=["a Latin-1 byte", "half an emoji"])
@pytest.mark.parametrize(
    "arguments",
    [
        "export island --shelf coves --title {}",
        "export island --shelf coves --author={}",
        "export island --shelf coves --copyright a/{}/b",
        f"import {ISLAND} --out {{}}.json",
        "moderate --name {}",
        "build --sample --name {}",
        "solve {}",
    ],
)
def test_text_that_is_not_utf_8_is_refused(arguments, broken, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = chartwright(*arguments.format(broken).split())
    assert (run.code, list(tmp_path.iterdir())) == (2, [])
    assert "is not UTF-8 text" in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_folder_whose_name_is_not_utf_8_can_be_used(tmp_path):
    (folder := tmp_path / "caf\udce9").mkdir()
    (folder / "links.txt").write_text(ISLAND)
    assert chartwright("import", folder / "links.txt", "--out", folder / "café.json").code == 0


# The search says when it begins, so that the signal cannot come too early.
ANNOUNCING = """
import os
from ortools.sat.python.cp_model import CpSolver
from chartwright.cli import main
solve = CpSolver.solve
CpSolver.solve = lambda *arguments: os.write(1, b"searching\\n") and solve(*arguments)
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize("command", ["solve", "grade", "import"])
def test_ctrl_c_stops_a_proof(command, tmp_path):
    chart = link(Chart("island", 50, 50, (((5, 5), 400), ((10, 40), None), ((40, 8), 200), ((41, 9), 300))))
    arguments = [sys.executable, "-c", ANNOUNCING, command, chart, "--time-limit", "600"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, cwd=tmp_path) as process:
        try:
            assert process.stdout.readline() == b"searching\n"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 130
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.parametrize(("words", "completion"), [("sol", "solve"), ("solve --genre is", "island")])
def test_the_shell_can_complete_commands_and_genres(words, completion):
    request = {"_CHARTWRIGHT_COMPLETE": "complete_bash", "COMP_WORDS": f"chartwright {words}"}
    environment = os.environ | request | {"COMP_CWORD": str(len(words.split()))}
    assert subprocess.run(PROGRAM, capture_output=True, text=True, env=environment, check=False).stdout.split() == [
        completion
    ]
