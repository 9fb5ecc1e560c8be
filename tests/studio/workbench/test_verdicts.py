import pytest

from chartwright.studio.workbench.editor import verdicts
from chartwright.studio.workbench.editor.verdicts import relaxed, verdict
from chartwright.validator import Solution, prove, read_chart
from support.pictures import drawn_chart, names
from support.studio import NO_ANSWER, SEVERAL, SOUND
from support.studio_jobs import pieces_of


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    monkeypatch.setattr(verdicts, "SECONDS_A_SOLVE", 120)


def judged(chart):
    return {key: value for piece in pieces_of(verdict, chart) for key, value in piece.items()}


def squares(pairs):
    return set(map(tuple, pairs))


def test_only_the_clues_at_fault_are_blamed():
    chart = drawn_chart(
        "island",
        """
        1 0 . . .
        0 . . 2 .
        . . . . 3
        """,
    )
    assert names(squares(judged(chart)["conflict"])) in ("A1", "B1 A2")


@pytest.mark.parametrize("link", [NO_ANSWER, "island/6/6/33k2h3q3g2j2l", "chainedb/4/4/3k3k3i"])
def test_a_conflict_has_no_answer_and_needs_each_of_its_clues(link):
    chart = read_chart(link)
    conflict = squares(judged(chart)["conflict"])
    others = {square for square, _ in chart.clues} - conflict
    assert conflict
    assert prove(relaxed(chart, others), time_limit=120).answers == 0
    for clue in conflict:
        assert prove(relaxed(chart, others | {clue}), time_limit=120).answers > 0


def test_no_number_is_blamed_for_clues_that_touch():
    found = judged(drawn_chart("chained-block", "2 3 . \n . . ."))
    assert (found["answers"], found["conflict"]) == (0, [])


def test_several_answers_come_with_what_deduction_leaves():
    found = judged(read_chart(SEVERAL))
    pairs = zip(found["answer"], found["other"], strict=True)
    differing = {(y, x) for y, (a, b) in enumerate(pairs) for x in range(6) if a[x] != b[x]}
    assert (found["answers"], found["grade"]) == (2, None)
    assert differing
    assert differing <= squares(found["undecided"])


@pytest.mark.parametrize("link", [SOUND[0], "chainedb/4/4/j3l3h4g"])
def test_spare_clues_are_those_that_the_proof_can_do_without(link):
    chart = read_chart(link)
    spare = {square for square, _ in chart.clues if prove(relaxed(chart, {square}), time_limit=120).answers == 1}
    found = judged(chart)
    assert (squares(found["spare"]), found["unsettled"]) == (spare, [])


def test_one_answer_comes_with_its_grade_steps_and_missed_floors():
    found = judged(read_chart(SOUND[1]))
    assert (found["answers"], found["grade"]) == (1, "easy")
    assert sum(len(step["filled"]) + len(step["empty"]) for step in found["steps"]) == 36 - 7
    assert any("3×3" in text for text in found["missed"])


def test_a_solve_that_runs_out_of_time_clears_no_clue_and_spares_none(monkeypatch):
    monkeypatch.setattr(verdicts, "solve", lambda *_, **__: Solution(None))
    broken, sound = read_chart(NO_ANSWER), read_chart(SOUND[0])
    assert squares(judged(broken)["conflict"]) == {square for square, _ in broken.clues}
    found = judged(sound)
    assert (found["spare"], len(found["unsettled"])) == ([], len(sound.clues))
