"""The manual holds the promise to users' programs, so each page is followed as a reader would follow it.

A block with a `title` is saved as that file. Blocks of `sh`, `console` and `pycon` are run, in the page's order.
"""

import doctest
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from typer.main import get_command

from chartwright.cli.app import create_app
from chartwright.packs.recipe.recipe import read_recipe
from support.data import FOLDERS, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAMS = {"chartwright": [sys.executable, "-m", "chartwright.cli"], "python": [sys.executable]}
SERVERS = {"play": ["--host", "127.0.0.1"], "studio": []}
# A file that none of its page's commands reads, and a command that does.
READERS = {
    "grid.txt": "chartwright solve grid.txt",
    "designs.toml": "chartwright build designs.toml --out designs",
    "words.toml": "chartwright build words.toml --out words",
    "calendar.csv": "chartwright export chained-block --format site --calendar calendar.csv --until 2027-01-04",
}


class Block(NamedTuple):
    language: str
    title: str
    text: str


def blocks(page):
    found = re.findall(r'(?ms)^```(\w*)(?: title="(.*?)")?\n(.*?)^```', page.read_text(encoding="utf-8"))
    return [Block(*block) for block in found]


def pages(*languages):
    chosen = [page for page in PAGES if not languages or any(block.language in languages for block in blocks(page))]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


def run(command):
    program, *words = shlex.split(command)
    arguments = [name for word in words for name in (sorted(Path().glob(word)) if "*" in word else [word])]
    if arguments[0] == "publish":
        arguments.append("--force")  # The manual's dates will pass.
    if arguments[0] in SERVERS:
        return serve([*PROGRAMS[program], *arguments, *SERVERS[arguments[0]], "--port", "0", "--no-browser"])
    done = subprocess.run([*PROGRAMS[program], *arguments], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def serve(command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            greeting = server.stdout.readline()
        finally:
            server.terminate()
    assert "http://127.0.0.1:" in greeting
    return greeting


@pytest.mark.slow
@pages("sh", "console", "pycon")
def test_a_page_s_examples_work_in_their_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, unread = {}, set()
    for language, title, text in blocks(page):
        if title:
            Path(title).parent.mkdir(exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
            unread.add(title)
        elif language == "sh":
            for command in text.splitlines():
                run(command)
                unread = {title for title in unread if Path(title).parts[0] not in command.split()}
        elif language == "console":
            command, shown = text.removeprefix("$ ").split("\n", 1)
            printed = run(command)
            assert doctest.OutputChecker().check_output(shown.strip(), printed.strip(), doctest.ELLIPSIS), printed
        elif language == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, names, page.name, page.name, 0)
            assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
            names = examples.globs
    for title in sorted(unread):
        run(READERS[title])


def test_every_file_that_is_shown_has_a_name_and_every_recipe_is_accepted(tmp_path):
    files = [block for page in PAGES for block in blocks(page) if block.language in ("toml", "csv", "json", "python")]
    assert [block.text for block in files if not block.title] == []
    for language, title, text in files:
        if language == "toml" and not title.endswith("publication.toml"):
            (tmp_path / title).write_text(text, encoding="utf-8")
            assert read_recipe(tmp_path / title).shelves


def test_every_command_and_option_that_is_named_exists():
    commands = get_command(create_app()).commands
    options = {
        name: {"--help", *(spelling for each in command.params for spelling in each.opts + each.secondary_opts)}
        for name, command in commands.items()
    }
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES if page.name != "architecture.md")
    shown = re.findall(rf"(?:chartwright |scripts/run |`(?=(?:{'|'.join(options)}) -))([a-z]+)([^`#;\n]*)", text)
    assert shown
    for name, rest in shown:
        assert set(re.findall(r"--[\w-]+", rest)) <= options[name], name + rest
    assert set(re.findall(r"`(--[\w-]+)", text)) - set().union(*options.values()) == {"--dashboard-address"}


def test_the_tables_are_those_of_the_declarations(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["write_tables.py", "--check"])
    runpy.run_path(str(ROOT / "scripts" / "write_tables.py"), run_name="__main__")


def resolves(page, path, anchor):
    target = page.parent / path if path else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
    return anchor in [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pages()
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not resolves(page, *link)] == []


def test_every_page_that_the_source_names_exists():
    folders = (*FOLDERS, "scripts")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".toml")]
    links = [link for path in sources for link in re.findall(r"(docs/\w+\.md)#?([\w-]*)", path.read_text("utf-8"))]
    assert links
    assert [link for link in links if not resolves(PAGES[0], *link)] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
