"""`hint`, `--without`, and the cases under a step."""

import pytest

from chartwright.validator import next_steps, read_chart
from chartwright.validator.notations import step_json
from support.console import chartwright

ISLAND = "island/6/6/h4g5g425j5m3t"
MARKS = "__#_#_/###_._/_#____/___#__/______/______"
ANSWER = "######/####.#/###..#/#.##../..#.../......"
# Each needs the rule that its key names.
NEEDING = {"connection": "island-1-coves-medium-1", "shape": "chained-block-1-rope-medium-1"}


def test_hint_gives_the_open_steps_as_text_and_as_json():
    steps = next_steps(read_chart(ISLAND), MARKS.split("/"))
    [found] = chartwright("hint", ISLAND, MARKS, "--json").objects
    assert (found["marks"], found["steps"]) == (MARKS.split("/"), [step_json(step) for step in steps])
    run = chartwright("hint", ISLAND, MARKS)
    assert run.code == 0
    assert f"{len(steps)} steps are open." in run.out
    assert "2  4 2 5 _ . _" in run.out
    assert f"1. {steps[0].text} [easy: {steps[0].technique}]" in run.out


@pytest.mark.parametrize(
    "typed",
    [
        b"______\r\n____._\r\n______\r\n______\r\n______\r\n______\r\n",
        "__4_5_\n425_._\n_5____\n___3__\n______\n______".encode("utf-16"),
        b",,4,,5,\n4,2,5,,.,\n,5,,,,\n,,,3,,\n,,,,,\n,,,,,\n",
        b";;4;;5;;\n4;2;5;;.;;\n;5;;;;;\n;;;3;;;\n;;;;;;\n;;;;;;\n;;;;;;\n",
        b"\t\t4\t\t5\t\r\n4\t2\t5\t\t.\t\r\n\t5\t\t\t\t\r\n\t\t\t3\t\t\r\n\t\t\t\t\t\r\n\t\t\t\t\t\r\n",
        MARKS.replace("/", " ").replace("_", "\N{FULLWIDTH LOW LINE}").encode(),
        b"  A B C D E F\n1 _ _ 4 _ 5 _\n2 4 2 5 _ . _\n3 _ 5 _ _ _ _\n4 _ _ _ 3 _ _\n5 _ _ _ _ _ _\n6 _ _ _ _ _ _\n",
    ],
)
def test_marks_are_read_as_people_type_and_save_them(typed):
    run = chartwright("hint", ISLAND, "-", "--json", stdin=typed)
    assert [found["marks"] for found in run.objects] == [MARKS.split("/")], run.err


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ("__#_#_/###___", "the marks are 6×2, but the chart is 6×6"),
        (MARKS.replace("_._", "_-_"), "E2 is '-', but a square is # for land, a dot for water or _ for undecided"),
        (MARKS.replace("__#_#_", "__._#_"), "the number at C1 must be land"),
        (MARKS.replace("__#_#_", "_.#_#_"), "the marks break a rule: the 2 at B2"),
        ("marks.txt", "marks.txt"),
    ],
)
def test_bad_marks_are_refused_by_their_cause(marks, cause):
    run = chartwright("hint", ISLAND, marks)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_hint_says_why_no_step_is_open():
    assert "Every square is decided." in chartwright("hint", ISLAND, ANSWER).out
    assert "No step up to hard is open." in chartwright("hint", "island/2/2/1i", "#_/_.").out


@pytest.mark.parametrize("command", ["solve", "grade"])
@pytest.mark.parametrize("rule", NEEDING)
def test_without_a_rule_that_it_needs_a_chart_has_several_answers(command, rule):
    assert chartwright(command, NEEDING[rule], "--json").objects[0]["answers"] == 1
    assert f"Without the {rule} rule.\nSeveral answers" in chartwright(command, NEEDING[rule], "--without", rule).out


def test_hint_leaves_out_each_rule_named():
    lone_block = ("hint", "chainedb/2/1/1g", "#.")
    assert chartwright(*lone_block, "--without", "shape").code == 2
    run = chartwright(*lone_block, "--without", "shape", "--without", "Corner")
    assert "Without the shape rule and the corner rule.\nEvery square is decided." in run.out


def test_a_chart_whose_genre_lacks_the_rule_does_not_stop_the_others():
    run = chartwright("solve", NEEDING["shape"], ISLAND, "--without", "connection", "--json")
    assert (run.code, run.objects[1]["answers"]) == (2, 1)
    assert "Chained Block has no rule 'connection'" in run.objects[0]["error"]


def test_cases_are_printed_under_their_step():
    chart = "chained-block-1-anchor-chain-expert-3"
    steps = chartwright("grade", chart, "--json", "--time-limit", "120").objects[0]["steps"]
    step = next(step for step in steps if step["cases"] and "assume" not in step)
    lines = [line.strip() for line in chartwright("grade", chart, "--time-limit", "120").out.splitlines()]
    lines = [line for line in lines if not line.startswith("(")]
    below = next(number for number, line in enumerate(lines, 1) if step["text"] in line)
    assert lines[below : below + len(step["cases"])] == [f"- {case['text']}" for case in step["cases"]]
