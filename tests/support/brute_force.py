"""Every answer of a tiny chart (up to about 5×5), by trying each square both ways and asking the rule checker."""

import random
from functools import cache

from chartwright.validator import Chart, Clue, check
from chartwright.validator.chart import answer_from
from chartwright.validator.chart.violations import groups, spread

VIOLATIONS = {"connection": "split-island", "shape": "repeated-shape", "corner": "lone-block"}


def all_answers(chart, without=()):
    waived = {VIOLATIONS[rule] for rule in without}
    return [answer for answer, broken in _candidates(chart) if broken <= waived]


@cache
def _candidates(chart):
    """Boards, each with the rules that it breaks. Even without `connection`, each piece of land holds a number."""
    numbers = dict(chart.clues)
    blanks = [(y, x) for y in range(chart.height) for x in range(chart.width) if (y, x) not in numbers]
    counts_itself = chart.genre == "chained-block"
    sizes = {square: number + (not counts_itself) for square, number in chart.clues if number is not None}

    def search(index, filled, possible):
        # The only short cuts: give up once a number has too many squares or too little room, or shares its block.
        if any(not len(spread(clue, filled)) <= size <= len(spread(clue, possible)) for clue, size in sizes.items()):
            return
        if counts_itself and any(len(numbers.keys() & spread(clue, filled | numbers.keys())) > 1 for clue in numbers):
            return
        if index == len(blanks):
            if all(numbers.keys() & piece for piece in groups(filled | numbers.keys())):
                answer = answer_from(filled | numbers.keys(), chart.width, chart.height)
                yield answer, {broken.rule for broken in check(chart, answer)}
            return
        yield from search(index + 1, filled | {blanks[index]}, possible)
        yield from search(index + 1, filled, possible - {blanks[index]})

    return list(search(0, frozenset(), frozenset(blanks)))


def tiny_chart(genre, seed, *, sizes=((3, 3), (4, 3), (3, 4), (4, 4), (5, 3), (6, 1), (2, 5)), unknown=0.15):
    """A random chart whose numbers are read off a random pattern, so that many have one answer or several."""
    rng = random.Random(seed)
    width, height = rng.choice(sizes)
    board = [(y, x) for y in range(height) for x in range(width)]
    for _ in range(30):
        filled = set(rng.sample(board, round(len(board) * (0.6 if genre == "island" else 0.45))))
        if genre == "island":
            squares = rng.sample(sorted(filled), rng.randint(2, 4))
            numbers = {square: len(spread(square, filled - set(squares))) - 1 for square in squares}
        else:
            numbers = {rng.choice(sorted(block)): len(block) for block in groups(filled)}
        clues = tuple(Clue(square, None if rng.random() < unknown else number) for square, number in numbers.items())
        chart = Chart(genre, width, height, clues)
        if rng.random() < 0.05 or not check(chart, answer_from(filled, width, height)):
            break
    return chart
