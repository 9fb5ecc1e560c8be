"""The search's inner loop, against the floors and the rules as the rest of the product measures them."""

from dataclasses import replace
from random import Random

import pytest

from chartwright.generator.genres import PARTS
from chartwright.generator.measures.candidates import Candidate
from chartwright.generator.measures.shared import Stage
from chartwright.generator.quality import demands
from chartwright.generator.search import loading
from chartwright.generator.search import walk as annealing
from chartwright.generator.search.flaws import flaws
from chartwright.generator.search.search import Search
from chartwright.packs.recipe import FLOORS, Theme, default_floors, read_theme
from chartwright.packs.recipe.designs import is_symmetric
from chartwright.validator import check
from chartwright.validator.kernel import EASY, EXPERT, HARD, Frame

GENRES = ["island", "chained-block"]
LAYOUT = ["3*****", "******", "**?***", "******", ".***o*", "******"]


def search_for(genre, side=6, level=EASY, theme=Theme(), seed=1, **floors):  # noqa: B008
    floors = replace(default_floors(genre, side, side, "easy"), **floors)
    return Search(genre, Frame(side, side), floors, theme, Random(seed), (level, level))


def missed(search, draft):
    candidate = Candidate(search.chart(draft), draft.filled)
    asked = demands(search.genre, search.floors, Stage.PATTERN)
    return [each.key for each, limit in asked if FLOORS[each.key].shortfall(each.of(candidate), limit)]


@pytest.mark.parametrize("genre", GENRES)
def test_a_draft_is_flawless_just_when_it_keeps_the_rules_and_meets_the_floors_on_its_look(genre):
    search, genre_search = (
        search_for(genre, max_clumped_clues=0.34 if genre == "island" else 1.0),
        PARTS[genre].genre_search,
    )
    held, verdicts = search.walk(search.run_limits(2500, 1.0), search.first_draft()).draft, set()
    for _ in range(300):
        draft = genre_search.vary(search.constraints, held, 1 << search.stream.choice([0, 3, 9, 17, 22, 33, 38]))
        is_sound = not missed(search, draft) and not check(search.chart(draft), search.frame.answer(draft.filled))
        assert (flaws(genre_search, search.constraints, draft).cost == 0) == is_sound
        held, verdicts = draft if is_sound else held, verdicts | {is_sound}
    assert verdicts == {True, False}


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize(
    "order", [{"symmetry": "diagonal", "unknowns": 2}, {"numbers": "2,3,4"}, {"layout": LAYOUT}], ids=" ".join
)
def test_only_drafts_that_the_order_allows_are_ever_solved(genre, order, monkeypatch):
    theme, solved, appraise = read_theme(genre, **order), [], annealing.appraise
    monkeypatch.setattr(loading, "_loaded", {})
    monkeypatch.setattr(annealing, "appraise", lambda *given: solved.append(given[-2]) or appraise(*given))
    search = search_for(genre, theme=theme, needs_connection=0, needs_shape_rule=0, needs_corner_rule=0)
    draft = search.first_draft()
    while len(solved) < 20:
        draft = search.walk(search.run_limits(search.spent + 200, 1.0, least_moves=99), draft).draft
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
def test_the_compiled_and_the_interpreted_loop_walk_alike(genre, side, level, work, monkeypatch):
    def walked():
        search = search_for(genre, side, level, Theme(symmetry="half-turn", unknowns=1), max_jumps=9.0, max_what_ifs=5)
        stop = search.walk(search.run_limits(work, 1.0), search.first_draft())
        return stop.draft, stop.moves, round(stop.least, 6), search.work()

    loading.compile_search(genre, side, side)
    compiled = walked()
    monkeypatch.setattr(loading, "_loaded", {})
    assert walked() == compiled
