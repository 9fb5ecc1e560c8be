"""Makes charts of an exact grade."""

from .generating import generate

__all__ = ["generate"]
