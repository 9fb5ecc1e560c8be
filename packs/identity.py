"""A pack's identity, on which decisions hang. It is given once, when the pack is made, and is stored with it."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from chartwright.validator import InputError
from chartwright.validator.doors.values import GENRES, genre_named


def identity_of_recipe(name: str, recipe: Mapping[str, Any], *, sample: bool = False) -> str:
    """From the name, genre and seed alone, so a build with other floors, shelves or counts is the same pack."""
    if name in GENRES and recipe.get("version") == 1:
        name += "-1"  # The first edition, under the name that it was released with.
    genre = str(recipe.get("genre"))
    with suppress(InputError):
        genre = genre_named(genre).name
    seed = str(recipe.get("seed", 1)).removesuffix(".0")
    return _identity(f"{name}-sample" if sample else name, [genre, seed, sample])


def identity_of_charts(name: str, fingerprints: Iterable[str]) -> str:
    """For a pack without a recipe, from the charts that it begins with."""
    return identity_of_checksums(name, (zlib.crc32(chart.encode()) for chart in fingerprints))


def identity_of_checksums(name: str, checksums: Iterable[int]) -> str:
    return _identity(name, sorted(checksums))


def _identity(label: str, parts: Iterable[object]) -> str:
    """The label is there for people, who meet identities in curation files and in messages."""
    digest = hashlib.sha256(" ".join(map(str, parts)).encode(errors="replace")).hexdigest()
    return f"{label.casefold()[:100]}-{digest[:10]}"
