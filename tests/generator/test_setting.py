"""Charts that are set on a motif, on a lattice, or round a counted idea."""

from random import Random

import pytest

from chartwright.generator import generate, repair
from chartwright.generator.drafts.lattices import lattice
from chartwright.generator.search.search import Search
from chartwright.packs.recipe import MOTIFS, Floors, Theme, default_floors, motif_of
from chartwright.packs.recipe.designs import SYMMETRIES, is_symmetric
from chartwright.validator import Chart, Clue, grade, prove
from chartwright.validator.kernel import HARD, Frame

FRAME = Frame(10, 9)


def search_for(seed, **theme):
    return Search("island", FRAME, default_floors("island", 10, 9, "hard"), Theme(**theme), Random(seed), (HARD, HARD))


def chart_on(clues):
    return Chart("island", 10, 9, tuple(Clue(square, None) for square in FRAME.squares(clues)))


@pytest.mark.parametrize("motif", MOTIFS)
@pytest.mark.parametrize("symmetry", [None, "half-turn"])
def test_an_arrangement_shows_its_motif_and_keeps_the_floors_on_clues(motif, symmetry):
    search = search_for(1, motif=motif, symmetry=symmetry)
    arranged = [search.grid.must_clue for _ in range(6) if search.arranger.arrange(search.floors)]
    assert arranged
    for clues in arranged:
        assert motif_of(chart_on(clues)) == motif
        assert search.floors.min_clues <= clues.bit_count() / 90 <= search.floors.max_clues
        assert not symmetry or is_symmetric(set(FRAME.squares(clues)), symmetry, 10, 9)


def test_trouble_moves_one_copy_and_leaves_the_rest():
    search = search_for(2, motif="bar")
    assert search.arranger.arrange(search.floors)
    before = search.grid.must_clue
    assert search.arranger.arrange(search.floors, before, before & -before)
    assert 0 < (before & ~search.grid.must_clue).bit_count() <= 3


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize("side", [8, 9, 10])
def test_a_lattice_has_the_symmetry_and_room_to_choose(symmetry, side):
    frame = Frame(side, side)
    search = Search("island", frame, Floors(), Theme(symmetry=symmetry), Random(3), (HARD, HARD))
    for _ in range(10):
        squares = set(frame.squares(lattice(search.grid, frame, search.stream)))
        assert is_symmetric(squares, symmetry, side, side)
        assert side**2 / 5 <= len(squares) < side**2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "motif", "level"),
    [("island", "corner", "easy"), ("island", "slant", "hard"), ("chained-block", "slant", "hard")],
)
@pytest.mark.filterwarnings("ignore:A floor gives way")
def test_a_chart_is_made_on_a_motif(genre, motif, level):
    (chart,) = generate(genre, size="10x10", grade=level, motif=motif, symmetry="half-turn")
    assert (motif_of(chart), grade(chart).grade, prove(chart).answers) == (motif, level, 1)
    assert is_symmetric(dict(chart.clues), "half-turn", 10, 10)


@pytest.mark.slow
def test_a_drawn_motif_grows_round_the_clues_of_a_layout():
    layout = ["3o" + "*" * 7, *["*" * 9] * 8]
    (chart,) = generate("island", grade="medium", motif=["ooo", "o.."], layout=layout)
    assert (dict(chart.clues)[0, 0], motif_of(chart), len(chart.clues) % 4) == (3, "other motif", 0)


@pytest.mark.slow
def test_an_idea_is_used_as_often_as_is_asked():
    (chart,) = generate("island", size="10x10", grade="hard", needs="sum:4")
    assert [step.technique for step in grade(chart).steps].count("sum") >= 4


@pytest.mark.slow
def test_a_repair_keeps_the_copies_of_a_motif_where_they_are():
    (chart,) = generate("island", size="8x8", grade="medium", motif="pair", symmetry="half-turn")
    first, *others = chart.clues
    spoiled = Chart("island", 8, 8, (Clue(first.square, first.number + 9), *others))
    mended = repair(spoiled, theme=Theme(motif="pair", symmetry="half-turn"))[0].chart
    assert (dict(mended.clues).keys(), prove(mended).answers) == (dict(chart.clues).keys(), 1)
