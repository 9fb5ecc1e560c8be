"""No technique, in any of its forms, contradicts an answer, and no board makes the reasoning fall over."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from chartwright.validator import InputError, grade, next_steps
from chartwright.validator.kernel import HARD, NEVER, SUPPOSING, State, squares
from chartwright.validator.kernel.claims import is_contradiction
from chartwright.validator.kernel.what_ifs import conclusions, rounds_to_refute
from support.brute_force import all_answers, tiny_chart
from support.checker.board import Board
from support.checker.steps import confirm_path, confirm_step
from support.kernel import WAIVERS, first_edition, frame_of, marks_of, partly_solved, solver_for, with_unknowns

RULE_SETS = [(genre, without) for genre, waivers in WAIVERS.items() for without in waivers]
SUPPOSED = {
    "island": {"stranded", "walled-in", "difference", "sum"},
    "chained-block": {
        *("chain-shape", "only-partner", "keep-clear", "starved-neighbour"),
        *("shape-count", "not-both", "no-shape-left"),
    },
}
ONLY_SUPPOSED = {"starved-neighbour", "no-shape-left"}


def some_seeds(quick, slow):
    more = pytest.param(range(1000, 1000 + slow), marks=pytest.mark.slow)
    return pytest.mark.parametrize("seeds", [range(quick), more], ids=["few", "many"])


def every_finding(solver, state):
    """Each technique is supposed with by itself, since a supposition stops at the first fault that it sees."""
    ladder = solver.ladder
    found = solver.findings(state, ladder.tiers.up_to[HARD] | 1 << ladder.either_way)
    for place, technique in enumerate(ladder.techniques):
        if technique.name in SUPPOSED["island"] | SUPPOSED["chained-block"]:
            found += [one for one in solver.findings(state, 1 << place | SUPPOSING) if one.supposed]
    return found


def assert_sound(chart, solver, state, found, answers):
    """Returns each technique met, with whether it was supposed."""
    for finding in found:
        where = chart, marks_of(chart, state), finding
        assert not is_contradiction(finding), where
        assert not (finding.filled | finding.empty) & ~solver.undecided(state), where
        assert not any(finding.filled & ~answer or finding.empty & answer for answer in answers), where
    return {(solver.ladder.techniques[finding.technique].name, finding.supposed) for finding in found}


def fitting(answers, state):
    return [answer for answer in answers if not state.filled & ~answer and not state.empty & answer]


def assert_steps_keep(steps, answers):
    for step in steps:
        for answer in answers:
            assert {answer[y][x] for y, x in step.filled} <= {"#"}, step
            assert {answer[y][x] for y, x in step.empty} <= {"."}, step


@pytest.mark.parametrize(("genre", "without"), RULE_SETS, ids=str)
@some_seeds(6, 25)
def test_no_technique_or_what_if_removes_any_answer_of_a_tiny_chart(genre, without, seeds):
    ambiguous = refuted = 0
    for seed in seeds:
        chart, stream = tiny_chart(genre, seed), random.Random(seed)
        solver = solver_for(chart, without=without)
        answers = list(map(frame_of(chart).marked, all_answers(chart, without)))
        for answer in stream.sample(answers, min(2, len(answers))):
            state = partly_solved(solver, answer, stream, (0, 0.1, 0.3))
            possible = conclusions(solver.reasoner, solver.undecided(state), solver.ladder.either_way + 1)
            what_ifs = [one for one in possible if rounds_to_refute(solver.reasoner, state, one) != NEVER]
            assert_sound(chart, solver, state, every_finding(solver, state) + what_ifs, fitting(answers, state))
            ambiguous += len(fitting(answers, state)) > 1
            refuted += len(what_ifs)
    assert min(ambiguous, refuted) > len(seeds) / 10


def full_sized_board(genre, seed):
    """A chart, perhaps with `?` clues and rules waived, one of its answers, and a board on the way to that."""
    stream = random.Random(seed)
    entry = stream.choice([one for one in first_edition(genre) if one.chart.width <= 8 and one.grade != "easy"])
    chart = with_unknowns(entry.chart, stream.choice((0, 0, 0.25)), stream)
    without = stream.choice([(), (), *WAIVERS[genre]])
    solver, answer = solver_for(chart, without=without), frame_of(chart).marked(entry.answer)
    state = partly_solved(solver, answer, stream, (0.1, 0.25, 0.4, 0.6))
    return chart, without, entry.answer, state


@pytest.mark.parametrize("genre", WAIVERS)
@some_seeds(6, 60)
def test_every_technique_keeps_the_answer_of_a_full_sized_chart(genre, seeds):
    met = set()
    for seed in seeds:
        chart, without, answer, state = full_sized_board(genre, seed)
        solver = solver_for(chart, without=without)
        state = State(
            *solver.reasoner.kernel.settle(solver.reasoner.marked, state, solver.ladder.cheap, 0, seed % 3)[:2]
        )
        met |= assert_sound(chart, solver, state, every_finding(solver, state), [frame_of(chart).marked(answer)])
    names = {technique.name for technique in solver.ladder.techniques[: solver.ladder.either_way + 1]}
    forms = {(name, False) for name in names - ONLY_SUPPOSED} | {(name, True) for name in SUPPOSED[genre]}
    assert met == forms if len(seeds) > 50 else len(met) > len(forms) / 2


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "without"), RULE_SETS, ids=str)
def test_grading_a_tiny_chart_agrees_with_brute_force_step_by_step(genre, without):
    counts = set()
    for seed in range(1000, 1050):
        chart = tiny_chart(genre, seed) if seed % 3 else miscounted(tiny_chart(genre, seed), random.Random(seed))
        answers, grading = all_answers(chart, without), grade(chart, without=without, time_limit=600)
        assert grading.answers == min(len(answers), 2), chart
        assert {grading.answer, grading.other} - {None} <= set(answers), chart
        assert (grading.grade is None) == (grading.stall is not None) == (len(answers) != 1), chart
        assert_steps_keep(grading.steps, answers)
        confirm_path(chart, grading.steps)
        counts.add(grading.answers)
    assert counts == {0, 1, 2}


def miscounted(chart, stream):
    clues = list(chart.clues)
    place = stream.randrange(len(clues))
    square, number = clues[place]
    clues[place] = square, max(1, (number or 2) + stream.choice((-1, 1, 2)))
    return replace(chart, clues=clues)


@pytest.mark.parametrize("genre", WAIVERS)
@some_seeds(3, 16)
def test_a_spoilt_full_sized_chart_gets_a_verdict_in_words(genre, seeds):
    for seed in seeds:
        chart, without, _, _ = full_sized_board(genre, seed)
        chart = miscounted(chart, random.Random(seed))
        grading = grade(chart, without=without, time_limit=600)
        confirm_path(chart, grading.steps)
        assert grading.answers is not None
        assert bool(grading.stall) != bool(grading.grade)
        assert_steps_keep(grading.steps, {grading.answer, grading.other} - {None})


@pytest.mark.parametrize("genre", WAIVERS)
@some_seeds(6, 40)
def test_any_board_gets_right_steps_or_is_refused_for_a_named_fault(genre, seeds):
    outcomes = Counter()
    for seed in seeds:
        chart, without, answer, state = full_sized_board(genre, seed)
        assert_steps_keep(confirmed_hints(chart, state, without), [answer])
        outcomes[wrong_board_outcome(chart, without, answer, state, random.Random(seed))] += 1
    assert set(outcomes) == {"steps", "refused"}


def confirmed_hints(chart, state, without):
    marks = marks_of(chart, state)
    steps = next_steps(chart, marks, without=without, time_limit=600)
    for step in steps:
        confirm_step(Board.of(chart, marks), step)
    return steps


def wrong_board_outcome(chart, without, answer, state, stream):
    solver, right = solver_for(chart, without=without), frame_of(chart).marked(answer)
    slip = stream.choice(list(squares(solver.undecided(state))))
    wrong = State(state.filled | slip & ~right, state.empty | slip & right)
    try:
        confirmed_hints(chart, wrong, without)
    except InputError as error:
        refusal = str(error)
    else:
        return "steps"
    assert refusal.startswith("the marks break a rule: ")
    return "refused"
