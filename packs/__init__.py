"""Recipes, packs and curation files."""

from .pack import Entry, Pack, Shelf
from .reading import read_pack, read_packs
from .writing import write_pack

__all__ = ["Entry", "Pack", "Shelf", "read_pack", "read_packs", "write_pack"]
