"""Bitboards and the solvers' insides. Only the generator may use them."""

from ..chained.kernel import ONLY_OWNER
from ..chained.kernel_chains import SHAPE_RULE
from ..chained.kernel_corners import CORNER_RULE
from ..chained.kernel_shapes import same_shape
from ..island.kernel_connection import CONNECTION_RULE
from ..kernel.claims import SUPPOSING_EMPTY, SUPPOSING_FILLED, UNKNOWN, Board, regions
from ..kernel.disk_cache import folder_for, is_whole, kept_in
from ..kernel.loading import kernel_sources
from ..kernel.loops import ENDLESS, NEVER, Logic, search, settle
from ..kernel.masks import Mask, beside, diagonal, flood, flood_corners, grow, squares
from ..ladders import LADDERS
from ..proof.formula import solve_interruptibly
from ..reasoning.frame import Frame
from ..reasoning.ladder import EASY, EXPERT, HARD, MEDIUM, technique_set
from ..reasoning.solver import Solver, State
