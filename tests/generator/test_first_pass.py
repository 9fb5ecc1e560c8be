"""The first pass, with a maker that deals the first edition's charts in place of the search."""

import tomllib
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from chartwright.generator.batches import Batch, Progress, fill_packs
from chartwright.generator.order import Outcome
from chartwright.packs import read_pack
from chartwright.packs.curation import Curation
from chartwright.packs.format import Work
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.reports.findings.placing import odd_efforts, out_of_order, thin_charts
from chartwright.reports.findings.resemblance import lookalikes
from chartwright.reports.selection import select
from chartwright.studio.curating import curate_packs
from chartwright.validator import BudgetError
from chartwright.validator.notations import fingerprint
from support.batches import Counting, Shuffling, charts_by_id

COUNTS = {"easy": 12, "medium": 12, "hard": 12}
TYPICAL = {"easy": 20, "medium": 26, "hard": 34}


@cache
def deck():
    return read_pack("island-1").shelves[0].entries


def dealt(order, notify):
    """Any 6×6 chart, with an effort that strays far from its grade's whatever the order asks."""
    stream = Random(order.seed)
    entry = stream.choice(deck())
    earning = max(order.floors.min_level_steps, stream.randint(1, 3))
    steps = (replace(entry.steps[0], level=order.grade),) * earning
    effort = round(TYPICAL[order.grade] * stream.lognormvariate(0, 0.25), 1)
    return Outcome(entry.chart, replace(entry.grading, grade=order.grade, effort=effort, steps=steps), Work())


def recipe(top="first_pass = true", seed=1, **counts):
    lines = ['name = "p"', 'genre = "island"', f"seed = {seed}", "floors.min_level_steps = 1", top]
    lines += ["[[shelves]]", 'name = "s"', "size = 6"]
    lines += [f"counts.{grade} = {count}" for grade, count in (COUNTS | counts).items()]
    return recipe_from_table(tomllib.loads("\n".join(lines)))


def built(recipe, maker=dealt, jobs=1):
    return fill_packs([recipe], Batch(Shuffling(jobs, maker), Progress(shown=False)))[0]


def flagged(pack):
    charts = select([pack])
    checks = thin_charts, odd_efforts, out_of_order, lookalikes
    return {finding.kind.name for check in checks for finding in check(charts)}


def test_without_it_the_report_flags_these_charts():
    assert flagged(built(recipe(""))) == {"THIN", "OUT_OF_PLACE", "ALIKE"}


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("counts", [{}, {"easy": 2, "medium": 1}], ids=["even", "uneven"])
def test_the_report_finds_nothing_to_flag(seed, counts):
    pack = built(recipe(seed=seed, **counts))
    assert len(list(pack.entries)) == sum((COUNTS | counts).values())
    assert flagged(pack) == set()


def test_the_charts_do_not_depend_on_the_workers_who_are_kept_busy_and_waste_little():
    alone, paired = Counting(dealt), Counting(dealt)
    pack, workers = built(recipe(), alone), Shuffling(2, paired)
    assert fill_packs([recipe()], Batch(workers, Progress(shown=False))) == [pack]
    assert built(recipe(), jobs=7) == pack
    assert pack.shelves[0].work.dropped["too alike"]
    pilots = 5 * len(COUNTS)
    needed = pilots + sum(COUNTS.values()) + sum(pack.shelves[0].work.dropped.values())
    assert needed <= len(alone.orders) <= 1.05 * needed
    assert len(paired.orders) <= 1.1 * len(alone.orders)
    assert workers.busy.count(2) >= 0.9 * len(workers.busy)


@pytest.mark.slow
@pytest.mark.parametrize("grade", COUNTS)
def test_raising_any_one_count_only_adds_charts(grade):
    few, some, many = (charts_by_id(built(recipe(**{grade: count}))) for count in (1, 12, 16))
    assert few.items() < some.items() < many.items()


def test_a_samples_charts_stay():
    assert charts_by_id(built(recipe().sample())).items() < charts_by_id(built(recipe())).items()


def test_an_unlucky_first_chart_strands_no_shelf():
    easy = []

    def odd_first(order, notify):
        outcome = dealt(order, notify)
        easy.extend([order] * (order.grade == "easy"))
        return replace(outcome, grading=replace(outcome.grading, effort=90.0)) if easy == [order] else outcome

    assert flagged(built(recipe(), odd_first)) == set()


def test_stated_efforts_need_no_pilots_and_the_search_is_given_bands_that_do_not_meet():
    bands = {"easy": (16, 25), "medium": (20, 30), "hard": (31, 80)}
    floors = [f"floors.{grade} = {{ min_effort = {low}, max_effort = {high} }}" for grade, (low, high) in bands.items()]

    def obedient(order, notify):
        outcome = dealt(order, notify)
        return replace(outcome, grading=replace(outcome.grading, effort=order.floors.min_effort))

    maker = Counting(obedient)
    built(recipe("\n".join(["first_pass = true", *floors])).sample(), maker)
    assert {
        order.grade: (round(order.floors.min_effort, 2), round(order.floors.max_effort, 2)) for order in maker.orders
    } == {
        "easy": (16, 22.36),
        "medium": (22.37, 30),
        "hard": (37.83, 65.55),
    }
    assert len(maker.orders) == 3


def test_only_a_slot_that_the_pack_needs_can_fail():
    def one_hard_answer(order, notify):
        outcome = dealt(order, notify)
        if order.grade != "hard":
            return outcome
        first, *rest = deck()[0].answer
        answer = (f"{order.seed % 8:03b}".translate(str.maketrans("01", ".#")) + first[3:], *rest)
        return replace(outcome, grading=replace(outcome.grading, answer=answer, effort=40.0))

    assert len(list(built(recipe(hard=1), one_hard_answer).entries)) == 25
    with pytest.raises(BudgetError, match=r"(?s)chart 2: .* that the first pass takes.*turn off first_pass"):
        built(recipe(hard=2), one_hard_answer)


def test_replacements_pass_the_same_checks():
    pack = built(recipe())
    before = {fingerprint(entry.chart) for entry in pack.entries}
    for entry in list(pack.entries)[::3]:
        batch = Batch(Shuffling(1, dealt), Progress(shown=False))
        (curated,) = curate_packs([pack], Curation(rejected=(fingerprint(entry.chart),)), [], batch, print)
        charts = select([curated])
        (new,) = (placed for placed in charts if fingerprint(placed.entry.chart) not in before)
        findings = [*thin_charts(charts), *odd_efforts(charts), *lookalikes(charts)]
        assert [finding.text for finding in findings if new in (finding.chart, finding.beside)] == []
