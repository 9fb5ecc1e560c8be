"""The search's walk, against the rules and orders as the rest of the product reads them."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import psutil
import pytest

from chartwright.generator import generate
from chartwright.generator.drafts.pattern import measure_pattern
from chartwright.generator.genres import PARTS
from chartwright.generator.measures.score import Count
from chartwright.generator.search import loading
from chartwright.generator.search import walk as annealing
from chartwright.generator.search.search import Search
from chartwright.packs.recipe import FLOORS, Floors, Theme, default_floors, read_theme
from chartwright.packs.recipe.designs import is_symmetric
from chartwright.validator import check
from chartwright.validator.kernel import EASY, EXPERT, HARD, Frame

GENRES = ["island", "chained-block"]
LAYOUT = ["3*****", "******", "**?***", "******", ".***o*", "******"]


def search_for(genre, side=6, level=EASY, theme=Theme(), seed=1, **floors):  # noqa: B008
    floors = replace(default_floors(genre, side, side, "easy"), **floors)
    return Search(genre, Frame(side, side), floors, theme, Random(seed), (level, level))


@pytest.fixture
def interpreted(monkeypatch):
    monkeypatch.setattr(
        "chartwright.generator.search.search.walked", lambda genre, frame, notify, *rest: annealing.walk(*rest)
    )


def test_every_floor_has_its_place_in_a_score():
    assert {key.upper() for key in FLOORS} < set(Count.__members__)


@pytest.mark.parametrize("genre", GENRES)
def test_with_no_floors_a_draft_is_flawless_just_when_it_keeps_the_rules(genre, interpreted):
    search, parts = search_for(genre), PARTS[genre].search
    held, verdicts = search.walk(search.run_limits(2500), search.first_draft()).draft, set()
    search.steer_by(Floors())
    for _ in range(300):
        draft = parts.vary(search.constraints, held, 1 << search.stream.choice([0, 3, 9, 17, 22, 33, 38]))
        is_sound = bool(draft.clues) and not check(search.chart(draft), search.frame.answer(draft.filled))
        assert (measure_pattern(parts, search.constraints, draft).cost == 0) == is_sound
        held, verdicts = draft if is_sound else held, verdicts | {is_sound}
    # Island's changes keep the rules by themselves.
    assert verdicts == {True, genre == "island"}


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize(
    "order", [{"symmetry": "diagonal", "unknowns": 2}, {"numbers": "2,3,4"}, {"layout": LAYOUT}], ids=" ".join
)
def test_only_drafts_that_the_order_allows_are_ever_solved(genre, order, monkeypatch, interpreted):
    theme, solved, weigh = read_theme(genre, **order), [], annealing.weigh
    monkeypatch.setattr(annealing, "weigh", lambda *given: solved.append(given[-2]) or weigh(*given))
    search = search_for(genre, theme=theme, needs_connection=0, needs_shape_rule=0, needs_corner_rule=0)
    draft = search.first_draft()
    while len(solved) < 20:
        draft = search.walk(search.run_limits(search.spent + 200, least_moves=99), draft).draft
    for chart in map(search.chart, solved):
        shown = dict(chart.clues)
        if theme.symmetry:
            assert is_symmetric(shown, "diagonal", 6, 6)
            assert list(shown.values()).count(None) == 2
        elif theme.numbers:
            assert set(shown.values()) == {2, 3, 4}
        else:
            assert (shown[0, 0], shown[2, 2], (4, 0) in shown, (4, 4) in shown) == (3, None, False, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "side", "level", "work"),
    [("island", 6, EXPERT, 9000), ("chained-block", 6, HARD, 9000), ("island", 10, HARD, 5000),
     ("chained-block", 10, EXPERT, 4000), ("chained-block", 20, EASY, 700)],
)  # fmt: skip
def test_the_compiled_and_the_interpreted_walk_go_alike(genre, side, level, work, request):
    def walked():
        search = search_for(genre, side, level, Theme(symmetry="half-turn", unknowns=1), max_jumps=9.0, max_what_ifs=5)
        stop = search.walk(search.run_limits(work), search.first_draft())
        return stop.draft, stop.moves, round(stop.least, 6), search.work()

    loading.compile_search(genre, side, side)
    compiled = walked()
    request.getfixturevalue("interpreted")
    assert walked() == compiled


@pytest.mark.slow
def test_a_small_chart_does_not_wait_for_the_compiler_and_leaves_no_process(tmp_path):
    program = """
import psutil
from chartwright.generator import generate
from chartwright.generator.search import loading
loading.PATIENCE = 1e9
print(repr(generate("island", size="6x6")[0].clues), loading.is_search_compiled("island", 128), sep="\\n")
print(*(child.pid for child in psutil.Process().children()))
"""
    environment = os.environ | {"CHARTWRIGHT_CACHE": str(tmp_path)}
    clues, is_compiled, child = subprocess.check_output(
        [sys.executable, "-c", program], env=environment, text=True
    ).splitlines()
    loading.compile_search("island", 6, 6)
    assert (clues, is_compiled) == (repr(generate("island", size="6x6")[0].clues), "False")
    assert not psutil.pid_exists(int(child))


@pytest.mark.slow
def test_a_search_that_changes_to_compiled_code_on_the_way_makes_the_same_chart(monkeypatch):
    loading.compile_search("island", 7, 7)
    compiled, clock = generate("island", size="7x7", grade="hard", plain=True), iter(range(10**9))
    monkeypatch.setattr(loading, "_loaded", {})
    monkeypatch.setattr(loading, "_interpreted_seconds", {("island", 128): 0.0})
    monkeypatch.setattr(loading, "is_search_compiled", lambda *key: key in loading._loaded)
    monkeypatch.setattr(loading, "_compile_in_background", lambda *key: None)
    monkeypatch.setattr(loading, "perf_counter", lambda: next(clock) / 10)
    assert generate("island", size="7x7", grade="hard", plain=True) == compiled
    assert loading._loaded
