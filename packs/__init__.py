"""Recipes, packs and curation files."""

from .importing import import_charts
from .pack import Entry, Pack, Shelf
from .reading import read_pack, read_packs
from .verifying import verify
from .writing import write_pack

__all__ = ["Entry", "Pack", "Shelf", "import_charts", "read_pack", "read_packs", "verify", "write_pack"]
