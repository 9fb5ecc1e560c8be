"""Compiles the kernel with Numba, and keeps the result on disk."""

from .disk_cache import folder_for, is_whole, kept_in
