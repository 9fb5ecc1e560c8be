"""The values that every layer uses: charts, genres, squares, grades and steps."""

from .chart import MAX_CLUE, MAX_SIDE, Chart, Clue, check_size, require_chart
from .genres import GENRES, Genre, genre_named
from .reprs import short_repr
from .results import (
    DEFAULT_TIME_LIMIT,
    GRADES,
    LADDER_VERSION,
    PUBLISHED_GRADES,
    Assumption,
    Case,
    Figure,
    Grade,
    Shape,
    ShapeState,
    Technique,
    with_inner,
)
from .squares import Answer, Square, answer_from, column_name, filled_squares, spoken_list, square_name, square_names
from .symmetry import answer_images, answer_key, chart_images, chart_key
from .violations import groups
