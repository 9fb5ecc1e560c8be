"""Every step of the published packs is one that a solver could say, and check by eye."""

import random
import re
from dataclasses import replace
from itertools import pairwise, product

import pytest

from chartwright.packs import read_pack
from chartwright.validator import next_steps
from chartwright.validator.judges import compile_kernel
from chartwright.validator.judges import kernels as loading
from chartwright.validator.judges.proof import MODELS
from chartwright.validator.kernel import HARD, NEVER, State, after, closed
from chartwright.validator.kernel.claims import Finding
from chartwright.validator.kernel.what_ifs import rounds_to_refute, written_out
from chartwright.validator.proof.formula import Formula
from support.checker.board import Board
from support.checker.steps import confirm_step, pictures, walk
from support.kernel import frame_of, marks_of, solver_for

SQUARE_NAME = re.compile(r"\b[A-Z]\d+\b")
HIDDEN_LIST = re.compile(r"footprint|placement|possible", re.IGNORECASE)


@pytest.fixture(scope="module", params=["chained-block", "island"])
def entries(request):
    return list(read_pack(request.param).entries)


@pytest.fixture(scope="module")
def steps(entries):
    """Inside what-ifs too, each with its chart's entry and its board."""
    return [(entry, board, step) for entry in entries for board, step in walk(Board.of(entry.chart), entry.steps)]


def sentences(steps):
    return [(entry.id, part.text) for entry, board, step in steps for _, part in pictures(board, step)]


@pytest.mark.slow
def test_no_sentence_has_more_than_35_words(steps):
    def words(text):
        return re.findall(r"[\w?]+", SQUARE_NAME.sub("", text))

    assert [(name, text) for name, text in sentences(steps) if len(words(text)) > 35] == []


def test_no_sentence_rests_on_a_list_that_is_not_shown(steps):
    assert [(name, text) for name, text in sentences(steps) if HIDDEN_LIST.search(text)] == []


def test_nine_steps_in_ten_cite_three_numbers_or_fewer(steps):
    assert all(set(step.numbers) <= board.clues for _, board, step in steps)
    assert sum(len(step.numbers) <= 3 for _, _, step in steps) >= 0.9 * len(steps)


def test_no_step_has_more_than_four_cases_and_each_can_be_drawn(steps):
    assert 0 < max(len(step.cases) for _, _, step in steps) <= 4
    assert [(entry.id, case.text) for entry, _, step in steps for case in step.cases if not case.fault] == []


@pytest.mark.slow
def test_a_checker_with_no_kernel_confirms_every_step(steps):
    faults = []
    for entry, board, step in steps:
        try:
            confirm_step(board, step)
        except AssertionError as fault:
            faults.append(f"{entry.id}: {fault}")
    assert faults == []


def idea(step):
    """The technique and the number that a step is about, or else the words of a supposition's fault and its cases."""
    if step.figure.supposed and step.figure.fault:
        fault = step.text.partition(", ")[2].rpartition(". So")[0]
        return step.technique, bool(step.filled), fault, [case.text for case in step.cases]
    runs = (
        "only-exit",
        "count-complete",
        "block-complete",
        "zero",
        "overflow",
        "exact-fit",
        "bottleneck",
        "out-of-reach",
    )
    return (step.technique, step.numbers) if step.technique in runs and step.numbers else step


def test_one_idea_about_one_number_is_one_step(entries, steps):
    paths = [(entry, entry.steps) for entry in entries] + [(entry, step.refutation) for entry, _, step in steps]
    split = [
        (entry.id, one.text, other.text)
        for entry, path in paths
        for one, other in pairwise(path)
        if idea(one) == idea(other)
    ]
    assert split == []


def state_before(entry, place):
    frame, taken = frame_of(entry.chart), entry.steps[:place]
    filled = [square for square, _ in entry.chart.clues] + [square for step in taken for square in step.filled]
    return State(frame.mask(filled), frame.mask(square for step in taken for square in step.empty))


def distance(one, other):
    pairs = product(one.filled + one.empty, other.filled + other.empty)
    return min(abs(y - row) + abs(x - column) for (y, x), (row, column) in pairs)


def tier(step):
    """Either way is taken only where no hard step is seen in one look."""
    return step.level, step.technique == "either-way"


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_each_step_is_the_nearest_of_the_easiest(entries, level):
    compile_kernel(entries[0].chart.genre, 10, 10)
    places = [(entry, at) for entry in entries for at, step in enumerate(entry.steps) if at and step.level == level]
    for entry, place in random.Random(1).sample(places, min(len(places), 50)):
        last, step = entry.steps[place - 1 : place + 1]
        hints = next_steps(entry.chart, marks_of(entry.chart, state_before(entry, place)), time_limit=600)
        if level == "expert":
            assert hints == (), (entry.id, step.text)
            continue
        assert tier(hints[0]) == tier(step), (entry.id, step.text)
        nearest = min((hint for hint in hints if tier(hint) == tier(step)), key=lambda hint: distance(last, hint))
        assert distance(last, step) <= distance(last, nearest), (entry.id, step.text, nearest.text)


def falls_out_for_free(entry, place):
    """Whether the later what-ifs, none argued at greater length, and steps up to hard decide this what-if's square."""
    chart, frame = entry.chart, frame_of(entry.chart)
    solver = solver_for(chart, loading.fastest(chart.genre, chart.width, chart.height))
    state, skipped = state_before(entry, place), entry.steps[place]

    def conclusion(step):
        filled, empty = frame.mask(step.filled), frame.mask(step.empty)
        return Finding(solver.ladder.either_way + 1, filled, empty, filled | empty, 0, False)

    def is_open(step):
        return conclusion(step).subject & solver.undecided(state)

    def holds(step):
        if not is_open(step) or rounds_to_refute(solver.reasoner, state, conclusion(step)) == NEVER:
            return False
        return written_out(solver.reasoner, state, conclusion(step), 1).length <= len(step.refutation)

    while step := next((step for step in entry.steps[place + 1 :] if step.assume and holds(step)), None):
        state = closed(solver.reasoner, after(state, conclusion(step)), HARD)
    return not is_open(skipped)


@pytest.mark.slow
def test_no_what_if_s_square_falls_out_later_for_free(entries):
    compile_kernel(entries[0].chart.genre, 10, 10)
    what_ifs = [(entry, place) for entry in entries for place, step in enumerate(entry.steps) if step.assume]
    assert what_ifs
    assert [(entry.id, entry.steps[at].text) for entry, at in what_ifs if falls_out_for_free(entry, at)] == []


def follows(chart, board, step, numbers):
    """Whether CP-SAT finds no way to keep the rules, these numbers and the marks so far, but not the step."""
    formula = Formula()
    clues = [(square, number if square in numbers else None) for square, number in chart.clues]
    model = MODELS[chart.genre](formula, replace(chart, clues=clues))
    filled = dict(zip(product(range(chart.height), range(chart.width)), model.filled, strict=True))
    formula.any_of([~filled[square] for square in step.filled] + [filled[square] for square in step.empty])
    marks = [literal if at in board.filled else ~literal for at, literal in filled.items() if at not in board.open]
    while values := formula.solve(marks):
        if not model.tighten(values):
            return False
    return True


@pytest.mark.slow
def test_cp_sat_confirms_that_the_cited_numbers_suffice(steps):
    stream, needed = random.Random(2), 0
    for technique in sorted({step.technique for _, _, step in steps}):
        alike = [found for found in steps if found[2].technique == technique]
        # On a large Island with nearly every number turned to `?`, one such proof can take a minute.
        smallest = sorted(stream.sample(alike, len(alike)), key=lambda found: found[0].chart.width)[:6]
        for place, (entry, board, step) in enumerate(smallest):
            assert follows(entry.chart, board, step, step.numbers), (entry.id, step.text)
            needed += not place and not follows(entry.chart, board, step, ())
    assert needed > 5
