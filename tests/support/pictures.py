"""Charts drawn as pictures. Squares are separated by spaces: a number or `?` is a clue, `#` is shaded or land,
`.` is unshaded or water, and `_` is undecided.

    chart, answer = drawn("island", '''
        2 # #
        . . .
    ''')
"""

from chartwright.validator import Chart, Clue
from chartwright.validator.chart import square_name


def _rows(picture):
    rows = [line.split() for line in picture.strip().splitlines()]
    assert len({len(row) for row in rows}) == 1, "the picture's rows differ in length"
    return rows


def squares_marked(picture, mark):
    return {(y, x) for y, row in enumerate(_rows(picture)) for x, token in enumerate(row) if token == mark}


def drawn_chart(genre, picture):
    """The picture's clues. Any other token is a blank."""
    rows = _rows(picture)
    clues = [
        Clue((y, x), None if token == "?" else int(token))
        for y, row in enumerate(rows)
        for x, token in enumerate(row)
        if token == "?" or token.isdigit()
    ]
    return Chart(genre, len(rows[0]), len(rows), tuple(clues))


def drawn_answer(picture):
    return tuple("".join("#" if t in ("#", "?") or t.isdigit() else "." for t in row) for row in _rows(picture))


def drawn(genre, picture):
    return drawn_chart(genre, picture), drawn_answer(picture)


def names(squares):
    """Squares as "A1 B2", in reading order."""
    return " ".join(map(square_name, sorted(squares)))
