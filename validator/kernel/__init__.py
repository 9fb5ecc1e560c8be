"""The deduction that both genres share, on bitboards."""

from .claims import SUPPOSING_EMPTY, SUPPOSING_FILLED, UNKNOWN, Board, regions
from .frame import Frame
from .ladder import EASY, EXPERT, HARD, MEDIUM, technique_set
from .loops import ENDLESS, NEVER, Logic, search, settle
from .masks import Mask, beside, diagonal, flood, flood_corners, grow, squares
from .solver import Solver, State
