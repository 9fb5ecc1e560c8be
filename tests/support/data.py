"""The tables of charts that tests check against."""

import csv
import os
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FOLDERS = tuple(_PROJECT["tool"]["setuptools"]["package-dir"].values())
# Other people's puzzles may be read where they lie, but are not ours to keep.
OUTSIDE_DATA = Path(os.environ.get("CHARTWRIGHT_OUTSIDE_DATA", ROOT.parent / "shared" / "data"))


def read_table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def outside_rows(name):
    """The rows of a table outside the project, or one skipped case if it is absent. For `parametrize`."""
    path = OUTSIDE_DATA / name
    return read_table(path) if path.exists() else [pytest.param(None, marks=pytest.mark.skip(f"no {name}"))]


def outside_table(name):
    """The same for a test that needs the whole table. It skips the test if the table is absent."""
    if not (OUTSIDE_DATA / name).exists():
        pytest.skip(f"no {name}")
    return read_table(OUTSIDE_DATA / name)


VERDICTS = read_table(ROOT / "tests" / "data" / "verdicts.tsv")
