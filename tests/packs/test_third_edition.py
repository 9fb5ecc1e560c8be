"""The published packs against each demand of the third edition. Designs are measured without the product's code."""

import runpy
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import dist

import pytest

from chartwright.generator.quality import missed_floors
from chartwright.packs import read_packs
from chartwright.packs.recipe import read_recipes
from chartwright.validator import read_chart
from support.data import ROOT, outside_table

LARGEST_MOTIF = 5
"""In clues. Under a quarter turn, any six that keep to themselves would pass for a motif."""


@pytest.fixture(scope="module")
def packs():
    return read_packs(["chained-block", "island"])


def places(chart):
    return {square for square, _ in chart.clues}


def has_half_turn(chart):
    return places(chart) == {(chart.height - 1 - y, chart.width - 1 - x) for y, x in places(chart)}


def has_mirror_or_diagonal(chart):
    last, shown = chart.width - 1, places(chart)
    images = zip(*(((y, last - x), (last - y, x), (x, y), (last - x, last - y)) for y, x in shown), strict=True)
    return shown in map(set, images)


def shape_of(copy):
    """The same however it is turned or mirrored."""
    forms = []
    for down, across, is_swapped in product((1, -1), (1, -1), (False, True)):
        moved = [(x * down, y * across) if is_swapped else (y * down, x * across) for y, x in copy]
        top, left = map(min, zip(*moved, strict=True))
        forms.append(tuple(sorted((y - top, x - left) for y, x in moved)))
    return min(forms)


def motif(chart):
    """A clue is in one copy with all that touch it, and with all that are nearest to it."""
    shown, copies = places(chart), []
    for clue in shown:
        reach = max(1.5, min(dist(clue, other) for other in shown - {clue}))
        near = {other for other in shown if dist(clue, other) <= reach}
        copies = [copy for copy in copies if not copy & near] + [near.union(*(copy for copy in copies if copy & near))]
    shape, *others = set(map(shape_of, copies))
    return shape if len(copies) >= 3 and not others and len(shape) <= LARGEST_MOTIF else None


def share(entries, holds):
    entries = list(entries)
    return Fraction(sum(bool(holds(entry.chart)) for entry in entries), len(entries))


def by_grade(shelf):
    grades = {entry.grade for entry in shelf.entries}
    return {grade: [entry for entry in shelf.entries if entry.grade == grade] for grade in grades}


def test_four_islands_in_five_have_a_half_turn_and_no_chart_has_only_a_mirror_or_a_diagonal(packs):
    assert share(packs[1].entries, has_half_turn) >= Fraction(4, 5)
    entries = [entry for pack in packs for entry in pack.entries]
    assert [each.id for each in entries if has_mirror_or_diagonal(each.chart) and not has_half_turn(each.chart)] == []


def test_each_grade_has_its_share_of_motifs(packs):
    for shelf, least in zip(packs[1].shelves, (0.25, 0.5, 0.5), strict=True):
        for grade, entries in by_grade(shelf).items():
            assert share(entries, motif) >= least, (shelf.name, grade)


def test_the_larger_shelves_vary_their_motifs(packs):
    for shelf in packs[1].shelves[1:]:
        uses = Counter(filter(None, (motif(entry.chart) for entry in shelf.entries)))
        assert len(uses) >= 4, shelf.name
        assert 4 * max(uses.values()) <= len(shelf.entries), shelf.name


def test_places_alone_hardly_tell_our_islands_from_hand_made_charts(packs):
    theirs = [read_chart(row["link"]) for row in outside_table("kurotto.tsv")]
    script, ours = runpy.run_path(ROOT / "scripts" / "likeness.py"), [e.chart for e in packs[1].shelves[-1].entries]
    assert script["told_apart"](script["trait_table"](ours), script["trait_table"](theirs)) <= 0.85


def test_islands_have_small_values(packs):
    for entry in packs[1].entries:
        values = [number for _, number in entry.chart.clues]
        assert max(values) <= 7, entry.id
        assert 10 * len(values) <= 3 * entry.chart.width**2, entry.id
        assert 5 * sum(value <= 1 for value in values) <= 2 * len(values), entry.id


def test_chained_blocks_have_few_values(packs):
    def has_few(chart):
        return len({number for _, number in chart.clues}) <= 3

    assert share(packs[0].entries, has_few) >= Fraction(4, 5)
    assert share(packs[0].entries, lambda chart: has_few(chart) and has_half_turn(chart)) >= 0.5


def test_no_idea_leads_most_of_a_shelf_s_medium_or_hard_charts(packs):
    groups = [by_grade(shelf).get(grade) for pack in packs for shelf in pack.shelves for grade in ("medium", "hard")]
    for entries in filter(None, groups):
        leads = Counter()
        for entry in entries:
            uses = Counter(step.technique for step in entry.steps if step.level == entry.grade)
            tied = [technique for technique in uses if uses[technique] == max(uses.values())]
            leads.update(dict.fromkeys(tied, Fraction(1, len(tied))))
        assert 5 * max(leads.values()) <= 3 * len(entries), (entries[0].id, leads)


def test_no_chart_has_an_unknown_clue(packs):
    assert None not in {number for pack in packs for entry in pack.entries for _, number in entry.chart.clues}


@pytest.mark.slow
def test_every_other_floor_of_the_second_edition_holds(packs):
    for pack, second in zip(packs, read_recipes(["chained-block-2", "island-2"]), strict=True):
        assert pack.recipe["first_pass"]
        for name, entry in ((shelf.name, entry) for shelf in pack.shelves for entry in shelf.entries):
            floors = second.floors_for(name, entry.grade)
            if pack.name == "island":
                floors = replace(floors, max_clues=0.3, max_small_clues=0.4)
            if motif(entry.chart):
                floors = replace(floors, max_touching_clues=1.0, max_clumped_clues=1.0)
            assert missed_floors(entry.chart, entry.grading, floors, solving=False) == [], entry.id
