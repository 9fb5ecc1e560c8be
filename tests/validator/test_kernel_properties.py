"""What must hold of the techniques on any chart."""

import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chartwright.packs import read_pack
from chartwright.validator import Chart, grade, read_chart
from chartwright.validator.chained import same_shape
from chartwright.validator.chart import chart_images
from chartwright.validator.explain.plain_moves import plain_moves
from chartwright.validator.judges import compile_kernel
from chartwright.validator.judges.ladders import narrator_for
from chartwright.validator.kernel import (
    EASY,
    HARD,
    MEDIUM,
    Frame,
    State,
    View,
    after,
    beside,
    closed,
    flood,
    regions,
    squares,
)
from chartwright.validator.kernel.claims import is_contradiction, is_counting
from chartwright.validator.kernel.marking import mark, survey, undo
from support.brute_force import tiny_chart
from support.data import VERDICTS
from support.kernel import WAIVERS, first_edition, frame_of, solver_for, with_unknowns

GENRES = ["island", "chained-block"]
SMALL = [row["link"] for row in VERDICTS if row["answers"] == "1" and read_chart(row["link"]).width <= 6]


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_turning_or_mirroring_a_published_chart_keeps_its_grade(genre):
    compile_kernel(genre, 10, 10)
    for entry in random.Random(3).sample(list(read_pack(f"{genre}-2").entries), 12):
        assert {grade(image, time_limit=120).grade for image in chart_images(entry.chart)} == {entry.grade}, entry.id


@pytest.mark.parametrize("link", SMALL[::2])
def test_turning_or_mirroring_keeps_the_grade(link):
    assert len({grade(image, time_limit=120).grade for image in chart_images(read_chart(link))}) == 1


@pytest.mark.parametrize("link", SMALL)
def test_a_harder_step_is_taken_only_where_whole_rounds_of_easier_ones_stall(link):
    chart = read_chart(link)
    solver = solver_for(chart)
    state = solver.start
    for move in plain_moves(solver, narrator_for(chart, solver), solver.start):
        for level in MEDIUM, HARD:
            if 1 << move.finding.technique & solver.ladder.tiers.at_level[level]:
                assert closed(solver.reasoner, state, level - 1) == state
        state = after(state, move.finding)
    assert closed(solver.reasoner, solver.start, HARD) == state
    assert closed(solver.reasoner, solver.start, EASY).filled & ~state.filled == 0


@given(st.integers(0, 10_000))
def test_a_clue_s_regions_are_listed_once_each(seed):
    chart = tiny_chart("island", seed, sizes=((3, 3), (4, 3)))
    solver, stream = solver_for(chart), random.Random(seed)
    board = solver.board
    land = stream.getrandbits(16) & stream.getrandbits(16) & board.squares & ~board.clues
    survey(view := solver.reasoner.marked, State(land | board.clues, 0))
    claim = view.claims[0]
    assume(is_counting(claim))
    blanks = list(squares(board.squares & ~board.clues))
    subsets = (
        sum(square for place, square in enumerate(blanks) if bits >> place & 1) for bits in range(1 << len(blanks))
    )
    expected = [
        subset | claim.square
        for subset in subsets
        if claim.number == subset.bit_count()
        and flood(claim.square, subset, board.stride) == subset | claim.square
        and not beside(subset | claim.square, board.stride) & land & ~subset
    ]
    assert sorted(regions(view, claim)) == sorted(expected)


def tiled(entry, side):
    """Its clues and answer, repeated over a board of this side. That breaks some rules, which the claims must show."""
    width, height, numbers = entry.chart.width, entry.chart.height, dict(entry.chart.clues)
    places = {(y, x): (y % height, x % width) for y in range(side) for x in range(side)}
    chart = Chart(
        entry.chart.genre, side, side, [(at, numbers[like]) for at, like in places.items() if like in numbers]
    )
    return chart, frame_of(chart).mask(at for at, (y, x) in places.items() if entry.answer[y][x] == "#")


@pytest.mark.parametrize("side", [6, 10, *(pytest.param(side, marks=pytest.mark.slow) for side in (15, 20))])
@pytest.mark.parametrize("genre", GENRES)
@settings(max_examples=6)
@given(seed=st.integers(0, 10_000))
def test_after_any_marks_and_undos_the_view_is_as_one_built_afresh(genre, side, seed):
    stream = random.Random(seed)
    chart, answer = tiled(stream.choice([one for one in first_edition(genre) if one.chart.width in (side, 10)]), side)
    solver = solver_for(with_unknowns(chart, stream.choice((0, 0.2)), stream), without=stream.choice(WAIVERS[genre]))
    view, logic, tiers = solver.reasoner.marked, solver.ladder.logic, solver.ladder.tiers
    survey(view, solver.start)
    for _ in range(15):
        if view.markings and (not view.open or stream.random() < 0.3):
            undo(view)
        else:
            area = sum(stream.sample(list(squares(view.open)), min(view.open.bit_count(), stream.choice((1, 2, 9)))))
            filled = area & (answer if stream.random() < 0.9 else ~answer)
            mark(view, filled, area ^ filled, 0)
        survey(
            fresh := View(logic, solver.board), State(view.filled, solver.board.squares & ~(view.filled | view.open))
        )
        techniques, found, expected = stream.choice(tiers.up_to), [], []
        logic.look(view, techniques, 0, found)
        logic.look(fresh, techniques, 0, expected)
        assert found == expected
        assert view.claims == fresh.claims or any(map(is_contradiction, found))


def test_there_are_as_many_shapes_as_there_are_free_polyominoes():
    frame, blocks, counts = Frame(13, 13), {1 << 6 * 14 + 6}, []
    for _ in range(6):
        shapes = []
        for block in blocks:
            if not any(same_shape(block, shape, frame.stride) for shape in shapes):
                shapes.append(block)
        counts.append(len(shapes))
        blocks = {shape | square for shape in shapes for square in squares(beside(shape, frame.stride) & ~shape)}
    assert counts == [1, 1, 2, 5, 12, 35]
