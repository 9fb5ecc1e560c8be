"""The arithmetic beside a sentence, checked on the board without the kernel."""

import re

import pytest

from chartwright.validator import grade, next_steps, read_chart
from support.reader.board import Board, next_to, spread
from support.reader.grammar import SQUARE, squares_in
from support.reader.steps import walk

LINKS = ["island/6/6/g440m4j3nbh7l7", "island/6/6/k4g1l6gah8i32k0k"]
NEIGHBOUR = re.compile(
    rf"(\d+) at ({SQUARE}) (?:is full|lacks (\d+))"
    r"(, all spent on the way)?(?:, less (.*?) on the way)?(?:, plus its (.*?))?(?: = (\d+))?"
)
TOTAL = re.compile(rf"(\d+) at ({SQUARE}) gets ([\d +]+) = (\d+), (too few|so it needs them all)")


@pytest.fixture(scope="module")
def tallied():
    """Each figure that has tallies, with the board that it shows."""
    found = []
    for chart in map(read_chart, LINKS):
        for before, step in walk(Board.of(chart), grade(chart, time_limit=600).steps):
            board, start = before, step.assume or step.figure.supposed
            for marks in (start, *step.refutation) if start else ():
                board = board.marked(marks.filled, marks.empty)
            found.append((board, step.figure))
            found += [(board.marked(case.assume.filled, case.assume.empty), case.figure) for case in step.cases]
    return [(board, figure) for board, figure in found if figure.tallies]


def spared(board, tally, taker):
    number, name, lacks, spent, way, its, most = NEIGHBOUR.fullmatch(tally).groups("")
    [clue], way, its, lacks = squares_in(name), set(squares_in(way)), set(squares_in(its)), int(lacks or 0)
    assert (board.number(clue), board.lacks(clue)) == (int(number), lacks), tally
    assert its <= board.held(clue), tally
    if way:
        start = {taker} | board.held(taker) & board.held(clue)
        assert way <= spread(start, way) - board.held(clue), tally
        assert next_to(way) & board.exits(clue), tally
    assert int(most or lacks) == (0 if spent else lacks - len(way) + len(its)), tally
    return int(most or lacks)


def test_each_tally_is_true_of_its_board_and_adds_up(tallied):
    for board, figure in tallied:
        total = TOTAL.fullmatch(figure.tallies[-1])
        taker = total and squares_in(total[2])[0]
        shares = [spared(board, tally, taker) for tally in figure.tallies[: -1 if total else None]]
        if total:
            terms, number = [len(figure.counted), *shares], board.number(taker)
            verdict = "too few" if sum(terms) < number else "so it needs them all"
            assert sum(terms) <= number
            assert total.groups() == (str(number), total[2], " + ".join(map(str, terms)), str(sum(terms)), verdict)
    said = " ".join(tally for _, figure in tallied for tally in figure.tallies)
    assert [kind for kind in ("is full", "all spent", "less", "plus", "too few", "needs") if kind not in said] == []


def hint_on(link, marks, technique):
    return next(
        step for step in next_steps(read_chart(link), marks.split("/"), time_limit=600) if step.technique == technique
    )


def test_not_both_blames_the_block_that_is_left_short():
    step = hint_on(
        "chainedb/10/10/i3h1i2q5i3t3k4g3n4q3n2j3n6j6g",
        "__##_.#.../#_..__.#../__###.##.#/___......#/_#_.####.#/___.....#./#.__..###./#.#.##...#/_.#.#.##.#/__##.####.",
        "not-both",
    )
    assert "the 5 at C3 cannot chain together three 3s" in step.text
    assert step.figure.fault == ((1, 4), (2, 2), (2, 3), (2, 4))
    assert step.figure.tallies == ("Without E2: room for 3", "Without F2: room for 4", "A 3 has only two shapes")
