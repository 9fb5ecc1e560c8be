"""The deduction that both genres share, on bitboards."""

from .claims import SUPPOSING, UNKNOWN, Board, State, View, after, regions
from .frame import Frame
from .ladder import technique_set
from .loops import ENDLESS, NEVER
from .marking import go_to
from .masks import Mask, beside, diagonal, flood, flood_corners, grow, squares
from .reasoner import EASY, EXPERT, HARD, MEDIUM, Reasoner, closed, look, settled, undecided
from .solver import Solver, ticking
from .trace import Traced, nearest_of, outline_solve, trace_solve
