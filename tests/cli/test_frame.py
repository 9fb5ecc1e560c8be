import os
import pkgutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from chartwright.cli import commands
from chartwright.validator import BudgetError
from support.console import chartwright

COMMANDS = [module.name.removesuffix("_") for module in pkgutil.iter_modules(commands.__path__)]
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
        (BudgetError("tried 9 layouts."), 1, "Error: tried 9 layouts.\n"),
        (PermissionError(13, "Permission denied", "out"), 2, "Error: out: Permission denied.\n"),
        (KeyboardInterrupt(), 130, ""),
        (KeyError("x"), 70, "a fault in Chartwright itself: KeyError('x')"),
    ],
)
def test_whatever_stops_a_command_becomes_a_message_and_a_code(error, code, message, monkeypatch):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr("chartwright.validator.solve", fail)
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
    assert not loaded & {"ortools", "numba", "numpy", "matplotlib", "fastapi", "reportlab", "jinja2", "dask"}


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


@pytest.mark.slow
@pytest.mark.parametrize(("words", "completion"), [("sol", "solve"), ("solve --genre is", "island")])
def test_the_shell_can_complete_commands_and_genres(words, completion):
    request = {"_CHARTWRIGHT_COMPLETE": "complete_bash", "COMP_WORDS": f"chartwright {words}"}
    environment = os.environ | request | {"COMP_CWORD": str(len(words.split()))}
    assert subprocess.run(PROGRAM, capture_output=True, text=True, env=environment, check=False).stdout.split() == [
        completion
    ]
