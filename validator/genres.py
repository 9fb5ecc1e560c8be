"""The register of genres."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from .errors import InputError
from .squares import spoken_list


@dataclass(frozen=True)
class Genre:
    name: str
    title: str
    link_name: str
    """Its name on puzz.link."""
    package: str
    """The sub-package that holds its code, in the validator and in the generator."""
    filled_word: str
    empty_word: str
    smallest_clue: int

    def module(self, name: str, folder: str = "validator") -> ModuleType:
        """One of this genre's modules, imported on demand: some bring in CP-SAT, which is slow to load."""
        return import_module(f"chartwright.{folder}.{self.package}.{name}")


GENRES = {
    genre.name: genre
    for genre in (
        Genre("chained-block", "Chained Block", "chainedb", "chained", "shaded", "unshaded", smallest_clue=1),
        Genre("island", "Island", "island", "island", "land", "water", smallest_clue=0),
    )
}


def genre_named(name: str) -> Genre:
    """The genre with this name, title or puzz.link name, in any letter case."""
    for genre in GENRES.values():
        if name.strip().casefold() in (genre.name, genre.title.casefold(), genre.link_name):
            return genre
    raise InputError(f"unknown genre {name!r}: Chartwright knows {spoken_list(GENRES)}.")
