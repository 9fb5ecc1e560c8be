"""Chained Block: its rules, proof, techniques and sentences."""

from .kernel import CORNERING, FILLING_IN, SHAPING
from .kernel_chains import SHAPE_RULE
from .kernel_corners import CORNER_RULE
from .kernel_shapes import same_shape, shape_code
