"""The sdist and the wheel, built and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from support.data import FOLDERS, ROOT

pytestmark = pytest.mark.slow
RECIPE = """
version = 1
name = "small"
genre = "island"

[[shelves]]
name = "one"
size = "6x6"
counts = { medium = 2 }
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so a file missing from either is missing here."""
    source = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder)
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "build", "--no-isolation"], cwd=source, check=True, capture_output=True)
    (path,) = (source / "dist").glob("*.whl")
    return path


def test_the_wheel_holds_every_file_but_the_browser_sources_under_one_import_name(wheel):
    expected = {
        f"chartwright/{path.relative_to(ROOT).as_posix()}"
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and not {"web", "__pycache__"} & set(path.relative_to(ROOT).parts)
    }
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name for name in names if ".dist-info/" not in name} == expected
    assert any(name.endswith("licenses/LICENSE") for name in names)


def test_the_installed_wheel_runs_the_main_job(wheel, tmp_path):
    site = tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, wheel], check=True)
    (tmp_path / "small.toml").write_text(RECIPE, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(site), "CHARTWRIGHT_CACHE": str(tmp_path / "cache")}

    def run(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert run("-c", "import chartwright.validator as v; print(v.__file__)").startswith(str(site))
    run(site / "bin" / "chartwright", "build", "small.toml", "--out", "out", "--jobs", "1")
    run(site / "bin" / "chartwright", "verify", "out/packs/small.json")
    assert (tmp_path / "out" / "report" / "index.html").is_file()
    assert (tmp_path / "out" / "player" / "index.html").is_file()
    listed = [json.loads(line) for line in run(site / "bin" / "chartwright", "list", "--json").splitlines()]
    assert len(listed) == 648
