"""The charts that earlier packs have used."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from chartwright.generator.batches import slots_of
from chartwright.packs import Pack, read_pack
from chartwright.packs.curation import CURATION_FORMAT
from chartwright.packs.format import FORMAT, pack_from_text
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import Recipe
from chartwright.storage import as_path, read_text
from chartwright.validator import InputError
from chartwright.validator.judges import Notify

from .build_folder import is_build


def read_avoided(sources: Iterable[str | Path], recipes: Sequence[Recipe], notify: Notify) -> set[Likeness]:
    """Each source is a pack, a build's folder, or a folder of either. The recipes are those about to be built."""
    avoided: set[Likeness] = set()
    new_ids = {slot.id.casefold() for recipe in recipes for slot in slots_of(recipe.sample())}
    seeds = [(recipe.table["genre"], recipe.seed) for recipe in recipes]
    for source in sources:
        for pack in _packs_in(source):
            avoided.update(*map(likenesses, pack.entries))
            if any(entry.id.casefold() in new_ids for entry in pack.entries):
                notify(f"The new charts share ids with the avoided pack {pack.name}. Give --name to play both.")
            if pack.recipe and (pack.recipe.get("genre"), pack.recipe.get("seed", 1)) in seeds:
                notify("An avoided pack has this seed, so its charts come up again first. A new --seed is faster.")
    return avoided


def _packs_in(source: str | Path) -> Iterator[Pack]:
    """One at a time, since an archive may be larger than memory."""
    folder = as_path(source, "a pack to avoid")
    if not folder.is_dir():
        yield read_pack(source, steps=False)
        return
    found = False
    for path in _json_files(folder):
        text = read_text(path, "a pack's .json file")
        # Editors keep their curation files beside their packs.
        if f'"{FORMAT}"' in text or f'"{CURATION_FORMAT}"' not in text:
            found = True
            yield pack_from_text(text, str(path), steps=False)
    if not found:
        raise InputError(f"{folder} holds no packs to avoid. Give a pack file, a folder of them, or a build's folder.")


def _json_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("packs" if is_build(folder) else "[!.]*")):
        if path.is_dir() and (is_build(path) or path.name == "packs"):
            yield from _json_files(path)
        elif path.is_file() and path.suffix.casefold() == ".json":
            yield path
