"""Text grids: rows of numbers, `?` and blanks."""

import re
from collections.abc import Callable, Iterator

from chartwright.storage import InputError

from ..chart.chart import Chart, Clue
from ..chart.genres import GENRES, Genre, genre_named
from ..chart.squares import spoken_list
from .table import NUMBER, GridRow, read_table, refuse_stray_separators, refuse_unknown_fields
from .typed import Line, LineError, numbered_lines, plain, title_note

_SPREADSHEET_ERROR = re.compile(r"[A-Z]{3,8}(/0)?[!?]|N/A")
_ONLY_SQUARES = re.compile(r"[#.?0-9\s,;]*")


def read_grid(text: str, genre: str | None, note: Callable[[int, str], None]) -> Chart:
    """The chart in a text grid. `note` hears, with its line, of whatever may not be read as it was meant."""
    titles, rows = read_table(_without_comments(plain(text)))
    if not rows:
        raise InputError("there is no chart here: expected puzz.link links, a pzprv3 file, or a grid of numbers.")
    refuse_stray_separators(rows)
    refuse_unknown_fields(
        rows, "a number, a ? or a dot", lambda _, field: field in ("", ".", "?") or NUMBER.fullmatch(field)
    )
    clues = [
        Clue((row, column), None if field == "?" else int(field.partition(".")[0]))
        for row, (_, fields) in enumerate(rows)
        for column, field in enumerate(fields)
        if field not in ("", ".")
    ]
    chart = Chart(_genre(titles, genre).name, len(rows[0].fields), len(rows), tuple(clues))
    for title in titles:
        if not _genres_in(title.text, exactly=True):
            note(title.number, title_note(title.text))
    _note_bare_edges(rows, note)
    return chart


def _note_bare_edges(rows: list[GridRow], note: Callable[[int, str], None]) -> None:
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
