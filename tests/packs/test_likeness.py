"""The script that tells our Islands from hand-made charts. Our own first edition stands in for those."""

import runpy

import pytest

from chartwright.packs import read_pack
from support.data import ROOT

pytestmark = pytest.mark.slow
SCRIPT = runpy.run_path(ROOT / "scripts" / "likeness.py")


@pytest.fixture(scope="module")
def editions():
    return [[e.chart for e in read_pack(name, steps=False).shelves[-1].entries] for name in ("island-1", "island-2")]


def test_two_editions_are_told_apart_but_two_halves_of_one_are_not(editions):
    first, second = map(SCRIPT["trait_table"], editions)
    assert SCRIPT["told_apart"](first, second) > 0.75
    assert 0.35 < SCRIPT["told_apart"](first[::2], first[1::2]) < 0.65


def test_a_sheet_mixes_two_dozen_of_each_and_its_key_lies_outside_it(editions, tmp_path):
    key = SCRIPT["draw_sheet"](*editions, tmp_path / "blind", 1)
    kinds = key.read_text(encoding="utf-8").split()[1::2]
    assert sorted(kinds) == ["generated"] * 24 + ["hand-made"] * 24 != kinds
    assert sorted(path.name for path in (tmp_path / "blind").iterdir()) == [f"sheet-{n}.png" for n in (1, 2, 3, 4)]
