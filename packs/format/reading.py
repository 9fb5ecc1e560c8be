"""Packs from their files, and the published packs by name."""

import gzip
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chartwright.storage import as_path, listed, read_text
from chartwright.validator import InputError, Step
from chartwright.validator.chart import Assumption, Case, Figure, Shape, Square, spoken_list, square_name
from chartwright.validator.notations import quoted, read_whole_link

from ..messages import errors_at
from .editions import CURRENT_EDITION, PUBLISHED_NAMES, RETIRED, published_file
from .identity import identity_of_recipe
from .pack import Entry, Pack, Shelf, Work, check_name
from .words import CHART_WORDS

if TYPE_CHECKING:
    from .schema import StoredChart, StoredPack

# What each key of a step holds. Any other holds the names of squares, and fields that are empty are not stored.
_AS_STORED = frozenset(("technique", "level", "text", "effort", "name", "state", "rows", "tallies"))
_PARTS: dict[str, Callable[..., object]] = {
    **dict.fromkeys(("steps", "refutation"), partial(Step, filled=(), empty=(), because=())),
    **dict.fromkeys(("cases", "premises", "views"), partial(Case, assume=Assumption((), ()), fault=())),
    **dict.fromkeys(("assume", "supposed"), partial(Assumption, filled=(), empty=())),
    "figure": Figure,
    "shapes": Shape,
}


def pack_path(name_or_path: str | Path) -> Path:
    """A published pack's name means that pack; write `./island` for a file of the same name."""
    if isinstance(name_or_path, str) and name_or_path.casefold() in PUBLISHED_NAMES:
        return published_file(name_or_path.casefold())
    path = as_path(name_or_path, "a pack")
    if str(path) in PUBLISHED_NAMES and not path.is_file():
        return published_file(str(path))
    if not path.exists():
        raise InputError(f"{path}: there is no such pack file. The published packs are {spoken_list(PUBLISHED_NAMES)}.")
    if path.is_dir():
        example = min(path.glob("packs/*.json"), default=None)
        raise InputError(f"{path}: it is a folder. Give a pack file{f', such as {example}' if example else ''}.")
    return path


def read_pack(name_or_path: str | Path, *, steps: bool = True) -> Pack:
    """A pack file, or a published pack by its name. Leaving out the `steps` is several times quicker."""
    path = pack_path(name_or_path)
    return pack_from_text(stored_text(path), str(path), steps=steps)


def stored_text(path: Path) -> str:
    if path in map(published_file, RETIRED):
        return gzip.decompress(path.read_bytes()).decode()
    return read_text(path, "a pack's .json file")


def pack_if_readable(name_or_path: str | Path) -> Pack | None:
    """Without its steps."""
    with suppress(InputError):
        return read_pack(name_or_path, steps=False)
    return None


def read_packs(names_or_paths: Iterable[str | Path] | Path | None = None, *, steps: bool = True) -> list[Pack]:
    """Packs to be used together, which may therefore not share an id. None at all means the current edition."""
    packs = []
    owners: dict[str, str | Path] = {}
    for source in listed(names_or_paths or ()) or CURRENT_EDITION:
        packs.append(read_pack(source, steps=steps))
        for entry in packs[-1].entries:
            # Ids become file names, and some file systems ignore case.
            if (key := entry.id.casefold()) in owners:
                raise InputError(
                    f"{source}: the id {entry.id} is already used in {owners[key]}. "
                    "Give each pack once, and build each with a --name of its own."
                )
            owners[key] = source
    return packs


def as_packs(packs: Iterable[Pack | str | Path] | Pack | Path) -> list[Pack]:
    """One or several, each a pack, a pack's file or a published pack's name."""
    return [pack if isinstance(pack, Pack) else read_pack(pack) for pack in listed(packs)]


def pack_from_text(text: str, source: str, *, steps: bool = True) -> Pack:
    from .schema import stored_pack  # pydantic is slow to load, and workers never read packs.

    stored = stored_pack(text, source)
    check_name(stored["name"], f"{source}: the pack's name")
    shelves = []
    for shelf in stored["shelves"]:
        entries, work = tuple(_entry(chart, source, steps) for chart in shelf["charts"]), Work(**shelf["work"])
        shelves.append(Shelf(shelf["name"], shelf["title"], entries, work, shelf.get("introduction", "")))
    kept: Any = {key: value for key, value in stored.items() if key not in ("format", "version")}
    return Pack(**kept | {"shelves": tuple(shelves), "identity": _identity(stored, source)})


def _identity(stored: "StoredPack", source: str) -> str:
    """Versions 1 and 2 have none, and get the one that they would be made with. Their counts alone show a sample."""
    if "identity" in stored:
        check_name(stored["identity"], f"{source}: the pack's identity")
        return stored["identity"]
    recipe = stored["recipe"] or {}
    with suppress(KeyError, TypeError, AttributeError):  # A damaged recipe is refused only where it is needed.
        if {count for shelf in recipe["shelves"] for count in shelf["counts"].values()} == {1}:
            return identity_of_recipe(stored["name"], recipe, sample=True)
    return ""


def _entry(stored: "StoredChart", source: str, with_steps: bool) -> Entry:
    check_name(stored["id"], f"{source}: a chart's id")
    with errors_at(f"{source}, chart {stored['id']}"):
        chart, answer = read_whole_link(stored["link"]), tuple(stored["answer"])
        if len(answer) != chart.height or any(len(row) != chart.width or row.strip("#.") for row in answer):
            raise InputError(f"the answer must be {chart.height} rows of {chart.width} squares, each # or a dot.")
        try:
            steps = _held("steps", stored["steps"], _square_finder(chart.width, chart.height)) if with_steps else ()
        except KeyError as error:
            raise InputError(f"a step names {quoted(error.args[0])}, which is not a square of the chart.") from None
    words = {key: str(text) for key, text in stored.items() if key in CHART_WORDS}
    return Entry(stored["id"], chart, answer, stored["grade"], stored["effort"], steps, **words)


def _held(key: str, stored: Any, find: Callable[[str], Square]) -> Any:
    if type(stored) is list:
        return tuple(_held(key, item, find) for item in stored)
    if key in _PARTS:
        return _PARTS[key](**{inner: _held(inner, item, find) for inner, item in stored.items()})
    return stored if key in _AS_STORED else tuple(map(find, stored.split()))


@cache
def _square_finder(width: int, height: int) -> Callable[[str], Square]:
    return {square_name((row, column)): (row, column) for row in range(height) for column in range(width)}.__getitem__
