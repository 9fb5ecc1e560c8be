"""What both genres' CP-SAT models are written with."""

from .formula import lean_solver, solve_interruptibly
