"""The register of genres."""

from dataclasses import dataclass

from chartwright.storage import InputError

from .squares import spoken_list


@dataclass(frozen=True)
class Genre:
    name: str
    title: str
    link_name: str
    """Its name on puzz.link."""
    filled_word: str
    empty_word: str
    smallest_clue: int


GENRES: dict[str, Genre] = {
    genre.name: genre
    for genre in (
        Genre("chained-block", "Chained Block", "chainedb", "shaded", "unshaded", smallest_clue=1),
        Genre("island", "Island", "island", "land", "water", smallest_clue=0),
    )
}


def genre_named(name: str) -> Genre:
    """The genre with this name, title or puzz.link name, in any letter case."""
    for genre in GENRES.values():
        if str(name).strip().casefold() in (genre.name, genre.title.casefold(), genre.link_name):
            return genre
    raise InputError(f"unknown genre {name!r}: Chartwright knows {spoken_list(GENRES)}.")
