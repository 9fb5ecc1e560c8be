"""What people set and solve needs no what-if."""

import math
import runpy

import pytest

from chartwright.validator import grade, read_chart
from chartwright.validator.judges import compile_kernel
from support.data import ROOT, outside_table

NO_WHAT_IF = ("easy", "medium", "hard")


def test_a_chart_that_a_sum_finishes_needs_no_what_if():
    grading = grade(read_chart("island/6/6/0j23r9i6l2j3"), time_limit=120)
    assert grading.grade == "hard"
    assert "sum" in [step.technique for step in grading.steps]


@pytest.mark.parametrize("start", ["island/9/9/", "chainedb/10/10/"])
def test_a_hand_made_chart_needs_no_what_if(start):
    charts = [read_chart(row["link"]) for row in outside_table("real.tsv") if row["link"].startswith(start)]
    assert charts
    assert all(grade(chart, time_limit=120).grade in NO_WHAT_IF for chart in charts)


@pytest.mark.slow
def test_nine_hand_made_kurotto_in_ten_need_no_what_if():
    rows = outside_table("kurotto.tsv")
    compile_kernel("island", 10, 10)
    gradings = [grade(read_chart(row["link"]), without=["connection"], time_limit=math.inf) for row in rows]
    assert ["/".join(grading.answer) for grading in gradings] == [row["answer"] for row in rows]
    assert sum(grading.grade in NO_WHAT_IF for grading in gradings) >= 0.9 * len(rows)


def test_the_replay_finds_the_step_behind_each_mark_and_none_behind_a_leap():
    steps_behind = runpy.run_path(ROOT / "scripts" / "replay_kurotto.py")["steps_behind"]
    steps = steps_behind(read_chart("island/5/1/0g.h"), ["#.##."], ["B1", "D1"])
    assert [step and step.technique for step in steps] == ["zero", None]
