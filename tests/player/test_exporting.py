import os
import re

import pytest

from chartwright.packs import read_packs
from chartwright.player import export_html, export_site
from chartwright.storage import InputError
from support.player import small_packs


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_first_screen_holds_no_answers_or_steps(tmp_path):
    export_site(small_packs(), tmp_path)
    files = contents(tmp_path)
    for entry in small_packs()[0].entries:
        holders = [name for name, data in files.items() if "".join(entry.answer).encode() in data]
        assert len(holders) == 1
        assert holders[0].startswith("steps/")


@pytest.mark.slow
def test_any_published_chart_opens_within_400_kb(tmp_path):
    export_site(read_packs([]), tmp_path)
    page = sum((tmp_path / name).stat().st_size for name in ("index.html", "player.js", "player.css"))
    assert page + max(path.stat().st_size for path in tmp_path.glob("steps/*")) <= 400_000


def test_exporting_again_drops_its_own_old_files_and_no_others(tmp_path):
    export_site(small_packs(), tmp_path / "again")
    (tmp_path / "again" / "steps" / "mine.js").write_bytes(b"mine")
    for folder in ("again", "fresh"):
        export_site(small_packs()[1:], tmp_path / folder)
    assert contents(tmp_path / "again") == contents(tmp_path / "fresh") | {"steps/mine.js": b"mine"}


def test_the_index_is_written_last(tmp_path, monkeypatch):
    written, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda draft, path: (written.append(str(path)), replace(draft, path)))
    export_site(small_packs(), tmp_path)
    assert written[-1] == str(tmp_path / "index.html")


def test_the_single_file_refers_to_no_other(tmp_path):
    export_html(small_packs(), tmp_path / "game.html")
    ((name, page),) = contents(tmp_path).items()
    assert (name, re.findall(rb'<\w+ [^>]*(?:src|href)="(?!data:)', page)) == ("game.html", [])


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(InputError, match=r"taken.*cannot be written"):
        export_site(small_packs(), tmp_path / "taken")
