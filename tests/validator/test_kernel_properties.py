"""What must hold of the techniques on any chart."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartwright.packs import read_pack
from chartwright.validator import grade, read_chart
from chartwright.validator.chained import same_shape
from chartwright.validator.chart import chart_images
from chartwright.validator.explain.narration import Narrator
from chartwright.validator.explain.path import plain_moves
from chartwright.validator.island.kernel import survey
from chartwright.validator.judges import compile_kernel
from chartwright.validator.kernel import EASY, HARD, MEDIUM, Frame, beside, flood, regions, squares
from support.brute_force import tiny_chart
from support.data import VERDICTS
from support.kernel import solver_for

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
    for move in plain_moves(solver, Narrator.of(chart, solver), solver.start):
        for level in MEDIUM, HARD:
            if 1 << move.finding.technique & solver.ladder.at_level[level]:
                assert solver.settle(state, level - 1) == state
        state = state.after(move.finding)
    assert solver.settle(solver.start, HARD) == state
    assert solver.settle(solver.start, EASY).filled & ~state.filled == 0


@given(st.integers(0, 10_000))
def test_a_clue_s_regions_are_listed_once_each(seed):
    chart = tiny_chart("island", seed, sizes=((3, 3), (4, 3)))
    solver, stream = solver_for(chart), random.Random(seed)
    board = solver.board
    land = stream.getrandbits(16) & stream.getrandbits(16) & board.squares & ~board.clues
    claim = survey(board, land | board.clues, 0).claims[0]
    blanks = list(squares(board.squares & ~board.clues))
    subsets = (
        sum(square for place, square in enumerate(blanks) if bits >> place & 1) for bits in range(1 << len(blanks))
    )
    expected = [
        subset | claim.square
        for subset in subsets
        if claim.number in (-1, subset.bit_count())
        and flood(claim.square, subset, board.stride) == subset | claim.square
        and not beside(subset | claim.square, board.stride) & land & ~subset
    ]
    assert sorted(regions(claim, land, 5000, board.stride)) == sorted(expected)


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
