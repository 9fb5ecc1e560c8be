"""The published packs against their promised shelves and floors, measured here without the generator's code."""

from collections import Counter
from itertools import product

import pytest

from chartwright.generator.quality import missed_floors
from chartwright.packs import read_pack, verify
from chartwright.packs.recipe import Floors
from chartwright.packs.recipe.recipe import read_recipe
from chartwright.validator import Grading
from chartwright.validator.chart import GRADES, PUBLISHED_GRADES, filled_squares
from chartwright.validator.judges import compile_kernel

FILLING_IN = {"keep-apart", "block-complete", "only-exit", "out-of-reach", "only-owner"}


@pytest.fixture(scope="module")
def island():
    return read_pack("island")


@pytest.fixture(scope="module")
def chained():
    return read_pack("chained-block")


def shelf_counts(pack):
    return [Counter((e.chart.width, e.chart.height, e.grade) for e in shelf.entries) for shelf in pack.shelves]


def has_empty_area(entry, side):
    places = range(entry.chart.width - side + 1)
    return any(
        all("#" not in row[x : x + side] for row in entry.answer[y : y + side]) for y, x in product(places, places)
    )


def longest_chain(entry):
    unseen, clues, longest = set(filled_squares(entry.answer)), {square for square, _ in entry.chart.clues}, 0
    while unseen:
        chain = [unseen.pop()]
        for y, x in chain:
            near = set(product((y - 1, y, y + 1), (x - 1, x, x + 1))) & unseen
            unseen -= near
            chain += near
        longest = max(longest, len(clues.intersection(chain)))
    return longest


def share_needing(entries, key):
    def needs(entry):
        compile_kernel(entry.chart.genre, entry.chart.width, entry.chart.height)
        grading = Grading(1, entry.answer, None, entry.grade, entry.effort, entry.steps)
        return not missed_floors(entry.chart, grading, Floors(**{key: 1.0}))

    entries = list(entries)
    return sum(map(needs, entries)) / len(entries)


def test_the_shelves(island, chained):
    assert shelf_counts(chained) == [{(s, s, g): 24} for s, g in zip((6, 8, 9, 10), PUBLISHED_GRADES, strict=True)]
    assert shelf_counts(island) == [{(side, side, grade): 46 for grade in PUBLISHED_GRADES} for side in (6, 8, 10)]


def test_each_pack_was_made_from_its_published_recipe_and_rises(island, chained):
    for pack in island, chained:
        assert pack.recipe == read_recipe(pack.name).table
        for shelf in pack.shelves:
            ranks = [(GRADES.index(entry.grade), entry.effort) for entry in shelf.entries]
            assert ranks == sorted(ranks)


def test_every_chart_has_a_way_in_and_earns_its_grade(island, chained):
    for entry in (*island.entries, *chained.entries):
        assert entry.steps[0].level == "easy"
        assert max(len(step.refutation) for step in entry.steps) <= 6
        least = 1 if entry.grade == "easy" else 3 if entry.chart.genre == "island" and entry.chart.width > 6 else 2
        assert sum(step.level == entry.grade for step in entry.steps) >= least, entry.id


def test_the_outline_of_every_island(island):
    for entry in island.entries:
        area, numbers = entry.chart.width**2, [number for _, number in entry.chart.clues]
        assert 50 * area <= 100 * len(filled_squares(entry.answer)) <= 65 * area
        assert all({0, entry.chart.width - 1} <= set(line) for line in zip(*filled_squares(entry.answer), strict=True))
        assert 14 * area <= 100 * len(numbers) <= 30 * area
        assert not has_empty_area(entry, 3)
    for shelf in island.shelves:
        assert sum(any(n == 0 for _, n in e.chart.clues) for e in shelf.entries if e.grade == "easy") >= 23


def test_the_outline_of_every_chained_block(chained):
    for entry in chained.entries:
        area, numbers, easy = entry.chart.width**2, [n for _, n in entry.chart.clues], entry.grade == "easy"
        assert 36 * area <= 100 * sum(numbers) <= 52 * area
        assert 10 * len(numbers) >= area
        assert entry.chart.width < 9 or 10 * sum(numbers) >= 33 * len(numbers)
        assert (2 if easy else 3) * sum(number <= 2 for number in numbers) <= len(numbers)
        assert not has_empty_area(entry, 4)
        assert longest_chain(entry) >= (3 if easy else 4)
        still_open = area - len(numbers)
        for step in entry.steps:
            if step.technique not in FILLING_IN:
                break
            still_open -= len(step.filled + step.empty)
        assert 100 * still_open >= (40 if easy else 70) * (area - len(numbers))


@pytest.mark.slow
def test_the_charts_need_their_genre_s_own_rules(island, chained):
    for pack, key in (island, "needs_connection"), (chained, "needs_shape_rule"):
        assert share_needing((entry for entry in pack.entries if entry.grade != "easy"), key) == 1
        assert share_needing((entry for entry in pack.entries if entry.grade == "easy"), key) >= 0.5
    assert share_needing(chained.entries, "needs_corner_rule") >= 0.8


@pytest.mark.slow
def test_all_three_judges_accept_every_chart_from_its_clues_alone(island, chained):
    assert verify([island, chained], time_limit=600).faults == ()
