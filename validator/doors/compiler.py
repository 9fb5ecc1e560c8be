"""Compiling code that keeps the kernel's rules. It brings in Numba."""

from ..kernel.compiler import address, entry
