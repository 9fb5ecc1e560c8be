import subprocess
import sys

import pytest

from chartwright.validator import Chart, check, prove, read_chart
from chartwright.validator.chained import proof as chained_proof
from chartwright.validator.island import proof as island_proof
from chartwright.validator.judges import is_only_answer
from chartwright.validator.proof import regions
from support.brute_force import all_answers, tiny_chart
from support.data import VERDICTS, outside_rows
from support.pictures import drawn, drawn_chart

GENRES = ["island", "chained-block"]


def assert_verdict(row):
    chart = read_chart(row["link"])
    solution = prove(chart, time_limit=300)
    assert solution.answers == int(row["answers"])
    if solution.answers == 1:
        assert "/".join(solution.answer) == row["answer"]
    if solution.answers == 2:
        assert solution.answer != solution.other
        assert check(chart, solution.answer) == check(chart, solution.other) == []


@pytest.mark.slow
@pytest.mark.parametrize("row", VERDICTS, ids=lambda row: row["link"][:24])
def test_our_verdicts(row):
    assert_verdict(row)


@pytest.mark.parametrize("row", outside_rows("real.tsv"))
def test_real_charts(row):
    assert_verdict(row)


def assert_agrees_with_brute_force(genre, seeds):
    verdicts = set()
    for seed in seeds:
        chart = tiny_chart(genre, seed)
        answers = all_answers(chart)
        solution = prove(chart, time_limit=300)
        assert solution.answers == min(len(answers), 2), chart
        assert {solution.answer, solution.other} - {None} <= set(answers), chart
        if answers:
            assert is_only_answer(chart, answers[-1]) is (len(answers) == 1), chart
        verdicts.add(solution.answers)
    assert verdicts == {0, 1, 2}


@pytest.mark.parametrize("genre", GENRES)
def test_agrees_with_brute_force(genre):
    assert_agrees_with_brute_force(genre, range(30))


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize(("listed", "layers"), [(4, 24), (0, 24), (6, 2), (0, 0)])
def test_the_encodings_for_large_numbers_agree_with_brute_force(genre, listed, layers, monkeypatch):
    monkeypatch.setattr(chained_proof, "LARGEST_LISTED", listed)
    monkeypatch.setattr(regions, "MAX_LAYERS", layers)
    monkeypatch.setattr(island_proof, "MAX_LAYERS", layers)
    assert_agrees_with_brute_force(genre, range(100, 180))


def test_a_board_that_breaks_a_rule_is_not_the_only_answer():
    chart, answer = drawn("chained-block", "2 # .\n. . 1")
    assert is_only_answer(chart, answer) is True
    assert is_only_answer(chart, ("#..", "#.#")) is False
    assert is_only_answer(chart, ("##.", "...")) is False
    assert is_only_answer(chart, ("##.",)) is False


def test_a_chart_without_an_answer_has_no_only_answer():
    chart, board = drawn("chained-block", "1 .\n. 1")
    assert is_only_answer(chart, board) is False


def test_the_shape_rule_spans_the_chain_for_unknown_numbers_too():
    assert prove(drawn_chart("chained-block", "? . . ?\n. ? # .")).answers == 0


def test_running_out_of_work_or_time_is_unknown():
    row = next(row for row in VERDICTS if row["link"].startswith("island/12") and row["answers"] == "1")
    chart, answer = read_chart(row["link"]), tuple(row["answer"].split("/"))
    assert is_only_answer(chart, answer, work=1e-6) is None
    assert is_only_answer(chart, answer) is True
    assert prove(chart, time_limit=1e-6).answers is None


@pytest.mark.slow
def test_the_largest_board_with_a_large_number():
    strip = Chart("island", 50, 1, (((0, 0), 48), ((0, 49), 48)))
    assert prove(strip, time_limit=300).answer == ("#" * 50,)
    full = Chart("island", 50, 50, (((0, 0), 2499),))
    assert prove(full, time_limit=300).answers == 1
    assert prove(Chart("chained-block", 50, 50, (((0, 0), 3), ((2, 2), 4))), time_limit=300).answers == 2


@pytest.mark.slow
def test_importing_the_library_loads_no_solver():
    code = "import sys, chartwright.packs; print({'ortools', 'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_the_shapes_of_each_area_are_the_free_polyominoes():
    assert [len(chained_proof.shapes_of_area(area)) for area in range(1, 7)] == [1, 1, 2, 5, 12, 35]
