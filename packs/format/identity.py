"""A pack's identity, on which decisions hang. It is given once, when the pack is made, and is stored with it."""

import hashlib
import tomllib
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from chartwright.validator import InputError
from chartwright.validator.chart import genre_named

from .editions import RETIRED


def identity_of_recipe(name: str, recipe: Mapping[str, Any], *, sample: bool = False) -> str:
    """From the name, genre and seed, so a build with other floors, shelves or counts is the same pack."""
    genre = str(recipe.get("genre"))
    with suppress(InputError):
        genre = genre_named(genre).name
    seed = str(recipe.get("seed", 1)).removesuffix(".0")
    if f"{name}-{seed}" in RETIRED:
        name += f"-{seed}"  # An earlier edition, under the name that it was released with.
    kind = "sample" if sample else "edited" if _is_edited_copy(name, seed, recipe) else ""
    return _identity(f"{name}-{kind}" if kind else name, [genre, seed, sample])


def _is_edited_copy(name: str, seed: str, recipe: Mapping[str, Any]) -> bool:
    """A published pack never changes, so its recipe with other shelves makes another pack."""
    for file in (Path(__file__).parents[1] / "recipes").iterdir():
        if file.name == f"{name}.toml":
            published = tomllib.loads(file.read_text(encoding="utf-8"))
            return seed == str(published["seed"]) and recipe.get("shelves") != published["shelves"]
    return False


def checksums(fingerprints: Iterable[str]) -> list[int]:
    return [zlib.crc32(chart.encode()) for chart in fingerprints]


def identity_of_checksums(name: str, sums: Iterable[int]) -> str:
    """For a pack without a recipe, from the charts that it begins with."""
    return _identity(name, sorted(sums))


def _identity(label: str, parts: Iterable[object]) -> str:
    """The label is there for people, who meet identities in curation files and in messages."""
    digest = hashlib.sha256(" ".join(map(str, parts)).encode(errors="replace")).hexdigest()
    return f"{label.casefold()[:180]}-{digest[:10]}"
