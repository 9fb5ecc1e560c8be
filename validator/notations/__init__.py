"""The ways to write a chart down: links, pzprv3 files, text grids, pictures and JSON."""

from .documents import Document, StepFormat, answers_json, chart_json, grading_json, squares_json, step_json
from .finding import looks_like_link
from .layouts import read_layout
from .links import MAX_LINK_LENGTH, fingerprint, read_link, read_whole_link
from .look import LOOKS
from .marks import read_answer, read_marks, read_picture
from .pzprv3 import chart_pzprv3
from .reading import Reading, placed, read_argument, read_charts, read_links
from .svg import svg_size
from .text import clue_text
from .typed import LineError, has_word, plain, quoted
