"""Makes charts of an exact grade, and repairs those that are not sound."""

from chartwright.packs.recipe import Theme

from .generating import generate
from .repairs.repairing import Repair, repair

__all__ = ["Repair", "Theme", "generate", "repair"]
