"""What both genres' CP-SAT models are written with."""

from .formula import solve_interruptibly
