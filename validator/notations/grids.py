"""Text grids: rows of numbers, `?` and blanks."""

import re
from collections.abc import Callable, Iterator

from ..chart import Chart, Clue
from ..errors import InputError
from ..genres import GENRES, Genre, genre_named
from ..squares import spoken_list, square_name
from .table import Row, read_table, refuse_stray_separators
from .text import clue_text
from .typed import Line, LineError, numbered_lines, plain, quoted, title_note

# Spreadsheets and data frames write whole numbers as 3.0 in a column that has blanks.
_NUMBER = re.compile(r"([0-9]{1,9})(\.0+)?")
_SPREADSHEET_ERROR = re.compile(r"[A-Z]{3,8}(/0)?[!?]|N/A")
_ONLY_SQUARES = re.compile(r"[#.?0-9\s,;]*")


def chart_grid(chart: Chart) -> str:
    """A text grid under a line that names its genre."""
    rows = [["."] * chart.width for _ in range(chart.height)]
    for (row, column), number in chart.clues:
        rows[row][column] = clue_text(number)
    return "\n".join([GENRES[chart.genre].title, *map(" ".join, rows), ""])


def read_grid(text: str, genre: str | None, note: Callable[[int, str], None]) -> Chart:
    """The chart in a text grid. `note` hears, with its line, of whatever may not be read as it was meant."""
    table = read_table(_without_comments(plain(text)))
    if not table.rows:
        raise InputError("there is no chart here: expected puzz.link links, a pzprv3 file, or a grid of numbers.")
    refuse_stray_separators(table.rows)
    clues = []
    for row, (line, fields) in enumerate(table.rows):
        for column, field in enumerate(fields):
            if number := _NUMBER.fullmatch(field):
                clues.append(Clue((row, column), int(number[1])))
            elif field == "?":
                clues.append(Clue((row, column), None))
            elif field not in ("", "."):
                cause = f"{square_name((row, column))} is {quoted(field)}, but a square is a number, a ? or a dot."
                raise LineError(line, cause)
    chart = Chart(_genre(table.titles, genre).name, len(table.rows[0].fields), len(table.rows), tuple(clues))
    for title in table.titles:
        if not _genres_in(title.text, exactly=True):
            note(title.number, title_note(title.text))
    _note_bare_edges(table.rows, note)
    return chart


def _note_bare_edges(rows: list[Row], note: Callable[[int, str], None]) -> None:
    """Empty fields are blanks, but at the edges a spreadsheet may have added them."""
    size = f"{len(rows[0].fields)}×{len(rows)}"
    for row in (rows[0], rows[-1]):
        if not any(row.fields):
            note(row.line, f"a line of separators alone is a row of blanks, so the chart is {size}.")
    if not any(row.fields[-1] for row in rows):
        note(rows[0].line, f"the separator that ends each row makes a column of blanks, so the chart is {size}.")


def _without_comments(text: str) -> Iterator[Line]:
    for number, line in numbered_lines(text):
        squares, mark, comment = line.partition("#")
        if not mark:
            yield Line(number, line)
        elif broken := _SPREADSHEET_ERROR.match(comment):
            raise LineError(number, f"a square holds the spreadsheet error #{broken[0]}. Mend it and save again.")
        elif squares.strip(' \t"'):
            if _ONLY_SQUARES.fullmatch(comment) and not comment.strip().isdigit():
                raise LineError(number, "# starts a comment in a grid of clues. Put a dot for each unnumbered square.")
            yield Line(number, squares)


def _genre(titles: list[Line], given: str | None) -> Genre:
    for title in titles:
        for genre in _genres_in(title.text, exactly=True):
            if given is not None and genre_named(given) != genre:
                raise LineError(title.number, f"the grid says {genre.title}, but --genre says {given}. Drop one.")
            return genre
    if given is not None:
        return genre_named(given)
    mentioned = _genres_in(" ".join(title.text for title in titles), exactly=False)
    if len(mentioned) != 1:
        raise InputError(f"the grid needs a genre: give --genre, or a first line of {spoken_list(GENRES, 'or')}.")
    return mentioned[0]


def _genres_in(text: str, *, exactly: bool) -> list[Genre]:
    words = _words(text)
    return [
        genre
        for genre in GENRES.values()
        if any(name == words if exactly else name in words for name in map(_words, (genre.title, genre.link_name)))
    ]


def _words(text: str) -> str:
    """Lower-case words between single spaces, so that "Chained Block" and "chained-block," are the same."""
    return f" {' '.join(re.findall('[a-z0-9]+', text.lower()))} "
