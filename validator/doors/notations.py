"""Charts, answers and steps as links, text and JSON."""

from ..notations.documents import Document, StepFormat, answers_json, chart_json, grading_json, squares_json, step_json
from ..notations.finding import looks_like_link
from ..notations.layouts import read_layout
from ..notations.links import MAX_LINK_LENGTH, fingerprint, read_link, read_whole_link
from ..notations.marks import read_answer, read_marks, read_picture
from ..notations.pzprv3 import chart_pzprv3
from ..notations.reading import Reading, placed, read_argument, read_charts, read_links
from ..notations.text import clue_text
from ..notations.typed import LineError, has_word, plain, quoted
