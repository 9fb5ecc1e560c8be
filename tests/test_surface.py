"""What the project offers to programs, and what it asks of its installation."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions

import pytest

from support.data import FOLDERS, ROOT

_SHOWN = re.findall(r"(?m)^\| `chartwright\.(.+?)` (.*)", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"))
PUBLIC = {package: re.findall(r"\w+", names) for package, names in _SHOWN}
SOURCES = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
# Typer loads pydantic itself, so our own use of it stands in.
HEAVY = {"fastapi", "numba", "numpy", "ortools", "chartwright.packs.format.schema"}
CHART = "island/6/6/h4g5g425j5m3t"


@pytest.mark.parametrize("package", PUBLIC)
def test_the_public_names_are_those_that_the_manual_shows(package):
    face = import_module(f"chartwright.{package}")
    assert sorted(face.__all__) == sorted(PUBLIC[package])
    assert all(name in dir(face) and callable(getattr(face, name)) for name in face.__all__)


def test_no_other_module_declares_public_names():
    declaring = {path for path in SOURCES if "__all__" in path.read_text(encoding="utf-8")}
    assert declaring == {ROOT.joinpath(*package.split("."), "__init__.py") for package in PUBLIC}


def imports():
    """Each absolute import in the source, as a module and a name from it."""
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((node.module, alias.name) for alias in node.names)


def test_the_libraries_that_we_import_are_those_that_we_declare():
    def spelled(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = set(map(spelled, project["dependencies"] + project["optional-dependencies"]["cluster"]))
    libraries = {module.partition(".")[0] for module, _ in imports()} - {"chartwright", *sys.stdlib_module_names}
    libraries.discard("pydantic_core")  # Each pydantic pins its own.
    providers = packages_distributions()
    assert {spelled(providers[library][0]) for library in libraries} == declared


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--version"], {"chartwright.packs", "chartwright.validator.kernel", "chartwright.validator.proof"}),
        (["--help"], {"chartwright.generator"}),
        (["solve", CHART], {"chartwright.generator"}),
        (["grade", CHART], {"chartwright.generator"}),
        (["recipe", "island"], {"chartwright.generator"}),
    ],
)
def test_a_light_command_loads_no_more_than_it_needs(arguments, unwanted):
    code = "import atexit, sys, chartwright.cli as cli; atexit.register(lambda: print(*sys.modules)); cli.main()"
    loaded = subprocess.check_output([sys.executable, "-c", code, *arguments], encoding="utf-8").splitlines()[-1]
    assert "chartwright.cli.app" in loaded.split()
    assert not (HEAVY | unwanted).intersection(loaded.split())
