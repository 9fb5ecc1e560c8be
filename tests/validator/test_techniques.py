"""An example of each technique, and the proof that the checker of steps would notice a wrong one."""

import re
from dataclasses import replace
from functools import cache

import pytest

from chartwright.validator import next_steps, read_chart, techniques
from support import chained_examples, island_examples
from support.checker.board import Board
from support.checker.steps import NUMBER_WORDS, RejectedError, confirm_step, walk
from support.kernel import pictured_step
from support.pictures import drawn_chart, squares_marked

PICTURES = {"island": island_examples.PICTURES, "chained-block": chained_examples.PICTURES}
EXAMPLES = [(genre, name) for genre, pictures in PICTURES.items() for name in pictures]
TRUE_OF_ANY_NUMBERS = [("island", "only-exit"), ("chained-block", "chain-shape")]
"""These pictures have a second reason, which needs no number."""
A_COUNT = re.compile(rf"\b({'|'.join(NUMBER_WORDS[1:-1])})(?= squares?\b)")


@cache
def example(genre, name):
    picture, words = PICTURES[genre][name].split("\n\n")
    board = Board.of(drawn_chart(genre, picture)).marked(squares_marked(picture, "#"), squares_marked(picture, "."))
    return board, pictured_step(genre, picture), " ".join(words.split())


@pytest.mark.slow
@pytest.mark.parametrize("genre", PICTURES)
def test_every_technique_has_an_example(genre):
    assert {example(genre, name)[1].technique for name in PICTURES[genre]} == {one.name for one in techniques(genre)}


@pytest.mark.parametrize(("genre", "name"), EXAMPLES)
def test_the_technique_is_the_easiest_step_and_says_why(genre, name):
    board, step, words = example(genre, name)
    assert (step.technique, bool(step.figure.supposed and step.figure.fault)) == (
        name.partition(",")[0],
        ", supposed" in name,
    )
    assert " - ".join(one.text for one in (step, *step.refutation, *step.cases)) == words
    assert step.because
    for at, one in walk(board, [step]):
        confirm_step(at, one)


def falsified(board, step, *, needs_numbers):
    """The step with one thing wrong: a count, a number that it needs but does not cite, or what it decides."""
    for count in A_COUNT.finditer(step.text) if step.figure.counted else ():
        more = NUMBER_WORDS[NUMBER_WORDS.index(count[0]) + 1]
        yield replace(step, text=step.text[: count.start()] + more + step.text[count.end() :])
    if step.numbers and needs_numbers:
        yield replace(step, numbers=())
    yield replace(step, filled=step.empty, empty=step.filled)
    yield replace(step, empty=(*step.empty, min(board.open.difference(step.filled, step.empty))))


@pytest.mark.parametrize(("genre", "name"), EXAMPLES)
def test_the_checker_rejects_a_falsified_step(genre, name):
    board, step, _ = example(genre, name)
    for wrong in falsified(board, step, needs_numbers=(genre, name) not in TRUE_OF_ANY_NUMBERS):
        with pytest.raises(RejectedError):
            confirm_step(board, wrong)


def test_suppositions_that_are_told_in_the_same_words_are_one_step():
    steps = next_steps(read_chart("island/6/6/g440m4j3nbh7l7"), "_###._/__#._#/____##/_____#/_#__#_/_____#")
    assert ((1, 4), (2, 3)) in [step.empty for step in steps]


def test_a_block_that_no_shape_fits_has_one_case_and_not_five():
    picture = """
        _ _ _ 4 _ _ . 7 # _
        _ _ _ _ _ # 3 . _ #
        . 5 _ _ _ _ . _ _ #
        # . _ _ _ _ + 4 . _
        3 . . . . . _ . 3 _
        # . 3 . # . . . _ _
        . # # . 2 . 1 . . .
        1 . . . . # . # # .
        . . . . . 7 # # . #
        . . # # 3 . # . 3 #
    """
    assert [case.text for case in pictured_step("chained-block", picture).cases] == [
        "However the 4 at H4 grows, it runs into more shading and gets too many squares."
    ]
