"""The packs that a public function is given, in any of the forms that people give them."""

from collections.abc import Iterable
from pathlib import Path

from chartwright.storage import listed

from .pack import Pack
from .reading import read_pack


def as_packs(packs: Iterable[Pack | str | Path] | Pack | Path) -> list[Pack]:
    """One or several, each a pack, a pack's file or a published pack's name."""
    return [pack if isinstance(pack, Pack) else read_pack(pack) for pack in listed(packs)]
