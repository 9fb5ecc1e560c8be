import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartwright.packs import Pack, Shelf
from chartwright.reports.findings.faults import fault_in
from chartwright.reports.findings.placing import odd_efforts, out_of_order, places_out_of_order, thin_charts
from chartwright.reports.findings.resemblance import lookalikes, repeats
from chartwright.reports.selection import select
from chartwright.validator.chart import answer_images
from support.reports import figure, mixed_pack, placed
from support.turning import turn, turn_answer

ANSWER = ("##..#.", ".###..", "#..###", "##.#..", "..##.#", "#.#..#")
UNLIKE = [
    ("######", "######", "######", "......", "......", "......"),
    ("#.#.#.", ".#.#.#", "#.#.#.", ".#.#.#", "#.#.#.", ".#.#.#"),
    ("......", ".####.", ".####.", ".####.", ".####.", "......"),
]


def flipped(answer, *squares):
    return tuple(
        "".join(".#"[mark == "."] if (row, column) in squares else mark for column, mark in enumerate(line))
        for row, line in enumerate(answer)
    )


def ids(findings):
    return [(finding.chart.entry.id, finding.beside and finding.beside.entry.id) for finding in findings]


def on_a_shelf(*entries):
    return select([Pack("p", "P", (Shelf("s", "S", entries),))])


def test_a_chart_is_thin_if_one_step_earns_a_grade_above_easy():
    charts = placed(
        [
            figure(1, "easy", levels=["easy"]),
            figure(2, "hard", levels=["easy", "medium", "hard", "medium"]),
            figure(3, "hard", levels=["hard", "hard"]),
        ]
    )
    (finding,) = thin_charts(charts)
    assert (finding.chart.entry.id, finding.step) == ("c2", 3)


def test_a_chart_with_the_effort_of_another_grade_is_shown_beside_that_grade():
    easy = [figure(effort) for effort in (10, 11, 12, 13, 14, 15, 16, 24)]
    medium = [figure(effort, "medium") for effort in (12.5, 21, 22, 23, 24, 25, 26, 27)]
    assert ids(odd_efforts(placed(easy + medium))) == [("c8", "c12"), ("c9", "c4")]


def test_an_outlier_is_shown_beside_a_typical_chart_of_its_own_grade():
    (finding,) = odd_efforts(placed([figure(effort) for effort in (10, 11, 12, 13, 14, 15, 16, 65)]))
    assert ids([finding]) == [("c8", "c4")]
    assert "4.8 times" in finding.text


def test_efforts_are_not_compared_across_sizes_or_among_few_charts():
    large = figure(900, answer=("#" * 10,) * 10)
    assert not list(odd_efforts(placed([*(figure(10 + step) for step in range(8)), large])))
    assert not list(odd_efforts(placed([figure(10), figure(11), figure(900)])))


def test_the_one_chart_that_breaks_a_rise_is_named_and_not_its_neighbours():
    assert ids(out_of_order(placed([figure(effort) for effort in (1, 2, 9, 3, 4, 5)]))) == [("c3", "c2")]


def test_effort_may_fall_where_the_grade_rises():
    assert places_out_of_order(placed([figure(5), figure(9), figure(7, "medium")])) == []


def test_a_shuffled_shelf_does_not_have_every_chart_named():
    assert not list(out_of_order(placed([figure(effort) for effort in (6, 5, 4, 3, 2, 1)])))


@given(st.lists(st.integers(1, 6), max_size=9))
def test_the_charts_out_of_order_are_the_fewest_that_leave_a_rising_shelf(efforts):
    longest = []
    for index, effort in enumerate(efforts):
        longest.append(1 + max((longest[at] for at in range(index) if efforts[at] <= effort), default=0))
    moved = places_out_of_order(placed([figure(effort) for effort in efforts]))
    left = [effort for index, effort in enumerate(efforts) if index not in moved]
    assert left == sorted(left)
    assert len(left) == max(longest, default=0)


@pytest.mark.parametrize("view", range(8))
@pytest.mark.parametrize("answer", [ANSWER, (*ANSWER, "#....#")])
def test_a_near_copy_is_found_in_every_view_and_shown_to_match(answer, view):
    near = list(answer_images(flipped(answer, (0, 0))))[view]
    (finding,) = lookalikes(placed([figure(1, answer=answer)], [figure(2, answer=near)]))
    shown = list(answer_images(answer))[finding.orientation]
    assert ids([finding]) == [("c2", "c1")]
    assert sum(a != b for a, b in zip("".join(shown), "".join(near), strict=True)) == 1


def test_a_looser_likeness_counts_only_between_neighbours():
    first, second = (
        figure(1, answer=ANSWER),
        figure(2, answer=flipped(ANSWER, (0, 0), (2, 2), (4, 4), (5, 5), (1, 0), (3, 5))),
    )
    (finding,) = lookalikes(placed([first, second]))
    assert "30 of 36 squares" in finding.text
    assert not list(lookalikes(placed([first, *(figure(1, answer=each) for each in UNLIKE), second])))


def test_a_likeness_is_found_across_a_long_shelf():
    rng = random.Random(1)
    others = [figure(1, answer=tuple("".join(rng.choices("#.", k=6)) for _ in range(6))) for _ in range(300)]
    charts = placed([figure(1, answer=ANSWER), *others, figure(1, answer=flipped(ANSWER, (0, 0)))])
    assert ("c302", "c1") in ids(lookalikes(charts))


def test_a_turned_copy_is_a_repeat_and_not_merely_alike():
    entry = mixed_pack().shelves[0].entries[0]
    charts = on_a_shelf(entry, replace(entry, id="copy", chart=turn(entry.chart), answer=turn_answer(entry.answer)))
    assert ids(repeats(charts)) == [("copy", entry.id)]
    assert not list(lookalikes(charts))


def test_sound_charts_have_no_fault_and_no_repeat():
    charts = select([mixed_pack()])
    assert [*filter(fault_in, mixed_pack().entries), *repeats(charts)] == []


def test_a_wrong_answer_a_wrong_step_and_missing_steps_are_faults():
    entry = mixed_pack().shelves[1].entries[0]
    first = entry.steps[0]
    backwards = replace(first, filled=first.empty, empty=first.filled)
    charts = on_a_shelf(
        replace(entry, answer=("######",) * 6),
        replace(entry, steps=(backwards, *entry.steps[1:])),
        replace(entry, steps=()),
    )
    texts = [fault_in(chart.entry) for chart in charts]
    assert [text[:16] for text in texts] == ["Its answer break", "Step 1 disagrees", "Its steps never "]
