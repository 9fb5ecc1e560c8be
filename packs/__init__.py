"""Recipes, packs and curation files."""

from .format.pack import Entry, Pack, Shelf
from .format.reading import read_pack, read_packs
from .format.writing import write_pack
from .importing.charts import import_charts
from .judging.verifying import verify

__all__ = ["Entry", "Pack", "Shelf", "import_charts", "read_pack", "read_packs", "verify", "write_pack"]
