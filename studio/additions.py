"""The charts that a curation file puts on shelves: hand-made ones, and those that it moves."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from chartwright.packs import Entry, Pack
from chartwright.packs.curation import Addition, Curation, merged
from chartwright.packs.importing import judged_entry
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.messages import errors_at, suggestion
from chartwright.packs.recipe import recipe_of
from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list
from chartwright.validator.judges import Notify
from chartwright.validator.notations import read_link


@dataclass(frozen=True)
class GradedAddition:
    label: str
    """Its place, as `pack/shelf`."""
    entry: Entry
    replaces: str | None = None


class RepeatError(InputError):
    """An added chart repeats `held`, which is in the pack."""

    def __init__(self, message: str, held: str = "") -> None:
        super().__init__(message)
        self.held = held


def graded_additions(
    curation: Curation,
    shelves: Mapping[str, Sequence[str]],
    notify: Notify,
    avoided: AbstractSet[Likeness] = frozenset(),
) -> list[GradedAddition]:
    """The additions meant for these packs, each proved and graded. `shelves` has the shelf names of each pack."""
    graded = []
    for addition in merged(Curation(), curation).added:
        if addition.chart in curation.rejected:
            continue
        if not any(is_for(addition, pack) for pack in shelves):
            notify(f"{addition.chart} is not added: it is meant for the pack {addition.pack}.")
            continue
        with errors_at(f"the added chart {addition.chart}"):
            pack, shelf = _place(addition, shelves)
            entry = judged_entry(read_link(addition.chart), pack)
            if not likenesses(entry).isdisjoint(avoided):
                raise InputError("it repeats a chart of an avoided pack. Take it out of the curation file.")
        graded.append(GradedAddition(f"{pack}/{shelf}", entry, addition.replaces))
    return graded


def is_for(addition: Addition, pack: str) -> bool:
    return addition.pack is None or addition.pack.casefold() == pack.casefold()


def with_room(added: Iterable[Addition], pack: Pack) -> tuple[Addition, ...]:
    """Those for this pack whose shelf it has or can gain, as only a pack without a recipe can."""
    shelves = {shelf.name.casefold() for shelf in recipe.shelves} if (recipe := recipe_of(pack)) else None
    own = (addition for addition in added if is_for(addition, pack.name))
    return tuple(addition for addition in own if shelves is None or addition.shelf.casefold() in shelves)


def _place(addition: Addition, shelves: Mapping[str, Sequence[str]]) -> tuple[str, str]:
    places = [(pack, shelf) for pack in shelves if is_for(addition, pack) for shelf in shelves[pack]]
    named = [(pack, shelf) for pack, shelf in places if shelf.casefold() == addition.shelf.casefold()]
    if not named:
        names = [shelf for _, shelf in places]
        raise InputError(f"there is no shelf {addition.shelf!r}. {suggestion(addition.shelf, names)}")
    if len(named) > 1:
        packs = spoken_list(pack for pack, _ in named)
        raise InputError(f'the packs {packs} each have a shelf {addition.shelf}. Say which with "pack".')
    return named[0]
