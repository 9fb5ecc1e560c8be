"""Which of a curation file's decisions belong to a pack."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from pathlib import Path

from chartwright.packs import Pack
from chartwright.packs.curation import Curation, merged, read_curations, readdressed
from chartwright.storage import as_path
from chartwright.validator.chart import spoken_list
from chartwright.validator.judges import Notify

from .additions import is_for
from .older_folders import shared_file
from .register import FIRST_CURATION, Register


def read_decisions(curation: str | Path, packs: Mapping[Path, Pack], warn: Notify) -> Curation:
    """What a curation file says of these packs, by their paths. A studio's stands for each pack's own file there."""
    path = as_path(curation, "curation")
    register = Register(path.parent) if path.name == FIRST_CURATION else None
    if register and any(record.curation == FIRST_CURATION for record in register.present):
        given = stored_curations(shared_file(path.parent))
        about = [identity for record in register.present for identity in record.identities[:1]]
    else:
        given = read_curations(path)
        about = [each.identity for each in given]
    for_any, own = [], []
    for place, pack in packs.items():
        if register and (record := register.find(pack, place)):
            own.append(meant_for(pack, gathered(pack, stored_curations(record.curation_file), record.identities)))
            continue
        for_any = [readdressed(each, (pack.name for pack in packs.values())) for each in given if not each.identity]
        own.append(meant_for(pack, gathered(pack, (each for each in given if each.identity))))
        if not for_any and pack.identity not in about:
            warn(f"{pack.name} is left as it is: {other_packs_note(str(path), about, pack)}")
    return reduce(merged, [*for_any, *own])


def stored_curations(path: Path) -> list[Curation]:
    """One of a studio's own files, which may be from before words had limits."""
    return read_curations(path, limited=False) if path.exists() else []


def gathered(pack: Pack, curations: Iterable[Curation], identities: Collection[str] = ()) -> Curation:
    """All that they decide about this pack, or about no pack in particular, now under this pack's identity."""
    own = (each for each in curations if each.identity in ("", pack.identity, *identities))
    return readdressed(reduce(merged, own, Curation(identity=pack.identity)), [pack.name])


def meant_for(pack: Pack, curation: Curation) -> Curation:
    """Without what it says of packs with other names."""

    def is_own(label: str) -> bool:
        return label.partition("/")[0].casefold() == pack.name.casefold()

    return replace(
        curation,
        added=tuple(replace(addition, pack=pack.name) for addition in curation.added if is_for(addition, pack.name)),
        titles={label: title for label, title in curation.titles.items() if is_own(label)},
        shelf_order=tuple(filter(is_own, curation.shelf_order)),
        introductions={label: text for label, text in curation.introductions.items() if is_own(label)},
    )


def other_packs_note(source: str, identities: Iterable[str], pack: Pack) -> str:
    return (
        f"{source} holds decisions about {spoken_list(identities)}, and this is another pack, {pack.identity}. "
        'To use them here, copy them to a file with no "identity".'
    )
