import pytest

from chartwright.validator import Chart, Clue, InputError, check, grade, read_chart, solve, techniques
from chartwright.validator.chart import GRADES
from chartwright.validator.judges import time_limit as clock
from support.brute_force import all_answers, tiny_chart
from support.data import VERDICTS, outside_rows

GENRES = ["island", "chained-block"]
SMALL = [row for row in VERDICTS if read_chart(row["link"]).width <= 6]
EVERY_SIZE = [row if row in SMALL else pytest.param(row, marks=pytest.mark.slow) for row in VERDICTS]


def link_of(row):
    return row and row["link"][:30]


def assert_verdict(chart, result, row):
    assert result.answers == int(row["answers"])
    if result.answers == 1:
        assert "/".join(result.answer) == row["answer"]
    if result.answers == 2:
        assert result.answer != result.other
        assert check(chart, result.answer) == check(chart, result.other) == []


@pytest.mark.parametrize("row", EVERY_SIZE, ids=link_of)
def test_solve_gives_each_known_verdict(row):
    chart = read_chart(row["link"])
    assert_verdict(chart, solve(chart, time_limit=120), row)


@pytest.mark.parametrize("row", outside_rows("real.tsv"), ids=link_of)
def test_real_charts_get_their_verdict_and_if_unique_a_grade(row):
    chart = read_chart(row["link"])
    grading = grade(chart, time_limit=120)
    assert_verdict(chart, solve(chart, time_limit=120), row)
    assert_verdict(chart, grading, row)
    assert (grading.grade in GRADES) == (grading.answers == 1)


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(100, 180), marks=pytest.mark.slow)], ids=str)
def test_solving_and_grading_agree_with_brute_force(genre, seeds):
    counts = set()
    for seed in seeds:
        chart = tiny_chart(genre, seed)
        answers = all_answers(chart)
        counts.add(min(len(answers), 2))
        for result in solve(chart), grade(chart):
            assert result.answers == min(len(answers), 2), chart
            assert {result.answer, result.other} - {None} <= set(answers), chart
    assert counts >= {1, 2}


def decided_in_order(steps, decided):
    """Checks that each step decides something new, inside refutations too, and returns all that is decided."""
    for step in steps:
        squares = {*step.filled, *step.empty}
        assert squares
        assert not squares & decided
        if step.assume:
            assert (step.assume.filled, step.assume.empty) == (step.empty, step.filled)
            decided_in_order(step.refutation, decided | squares)
        decided = decided | squares
    return decided


@pytest.mark.parametrize("row", [row for row in SMALL if row["answers"] == "1"], ids=link_of)
def test_steps_decide_each_blank_once_and_rightly(row):
    chart = read_chart(row["link"])
    grading = grade(chart, time_limit=120)
    assert len(decided_in_order(grading.steps, {square for square, _ in chart.clues})) == chart.width * chart.height
    for step in grading.steps:
        assert [grading.answer[y][x] for y, x in step.filled + step.empty] == [
            *"#" * len(step.filled),
            *"." * len(step.empty),
        ]
        assert step.because
    assert grading.grade == max((step.level for step in grading.steps), key=GRADES.index)
    assert grading.effort == pytest.approx(sum(step.effort for step in grading.steps))


def test_a_chart_beyond_one_what_if_is_extreme():
    grading = grade(read_chart("island/6/6/i6k7j3j4r4g66"), time_limit=120)
    assert grading.grade == "extreme"
    assert any(step.technique == "deep-what-if" and step.refutation for step in grading.steps)


def test_a_stall_says_where_the_answers_differ():
    grading = grade(read_chart("island/6/6/n9g3l26n6g5k0"))
    assert (grading.grade, grading.effort, grading.undecided) == (None, None, ((4, 1), (5, 0), (5, 1)))
    assert grading.stall == (
        "Deduction stalls with three open squares: B5, A6 and B6. Two answers differ in two squares: A6 and B6."
    )


def test_a_chart_with_no_answer_says_what_breaks():
    grading = grade(Chart("island", 3, 1, (Clue((0, 0), 5),)))
    assert grading.stall == "There is no answer: the 5 at A1 has room for only two squares."


def test_a_chart_that_is_all_clues_is_easy_and_has_no_steps():
    grading = grade(read_chart("island/1/1/0"))
    assert (grading.answers, grading.grade, grading.effort, grading.steps) == (1, "easy", 0, ())


def test_running_out_of_time_is_unknown_and_never_a_guess(monkeypatch):
    ticks = iter(range(10**9))
    monkeypatch.setattr(clock.time, "perf_counter", lambda: next(ticks))
    monkeypatch.setattr(clock.loading, "is_compiled", lambda genre, bits: False)
    chart = read_chart("island/6/6/i6k7j3j4r4g66")
    assert solve(chart, time_limit=0.5).answers is None
    grading = grade(chart, time_limit=8)
    assert (grading.answers, grading.grade) == (None, None)
    assert grading.steps
    assert grading.stall.startswith("The time limit came with ")


@pytest.mark.parametrize("limit", [0, -1, float("nan")])
def test_a_time_limit_must_be_positive(limit):
    with pytest.raises(InputError, match="time limit"):
        solve(read_chart("island/1/1/0"), time_limit=limit)


def test_a_chart_of_the_largest_size_is_graded():
    rows = [Clue((y, x), 0) for y in range(50) for x in range(50) if y % 4 == 0 or x == 0]
    grading = grade(Chart("island", 50, 50, tuple(rows)), time_limit=120)
    assert (grading.answers, grading.grade) == (1, "easy")


@pytest.mark.parametrize("genre", GENRES)
def test_the_ladder_rises(genre):
    levels = [GRADES.index(technique.level) for technique in techniques(genre)]
    assert levels == sorted(levels)
    assert set(levels) == set(range(len(GRADES)))
