"""Compiles the kernel with Numba, and keeps the result on disk."""

from .programs import Programs, compile_together
