"""Migrates the techniques of ladder 1 that a stored recipe or draft names. Nothing else knows of them."""

from collections.abc import Iterable

from chartwright.validator import InputError, techniques
from chartwright.validator.chart import GRADES, Grade, spoken_list

from .theme import technique_names

# Each name's level in ladder 1, and the techniques that now take its steps.
_RETIRED: dict[str, dict[str, tuple[Grade, tuple[str, ...]]]] = {
    "chained-block": {
        "common-squares": ("easy", ("overflow", "exact-fit", "bottleneck", "elbow", "starved-neighbour")),
        "long-list": ("medium", ("bottleneck", "starved-neighbour", "shapes-left")),
        # It kept its name, and a recipe could name it at any grade.
        "starved-neighbour": ("medium", ("starved-neighbour",)),
    },
    "island": {
        "large-overflow": ("medium", ("overflow",)),
        "large-exact-fit": ("medium", ("exact-fit",)),
        "passage": ("medium", ("stranded",)),
        "common-footprint": ("medium", ("bottleneck", "elbow", "stranded", "walled-in", "either-way")),
        "long-list": ("hard", ("bottleneck", "walled-in", "either-way")),
        "two-clues": ("hard", ("walled-in", "difference", "sum", "either-way")),
    },
}


def with_current_techniques(
    genre: str, grades: Iterable[Grade], needs: Iterable[str], avoids: Iterable[str]
) -> tuple[list[str], list[str], list[str]]:
    """The needs and avoids for charts of these grades, or of any, and a note for each name that is replaced.

    A needed name becomes the allowed successor nearest to its old level. An avoided one becomes its successors from
    that level up, but for those that are needed, or without which no chart could have its grade.
    """
    levels = {technique.name: GRADES.index(technique.level) for technique in techniques(genre)}
    retired, ranks = _RETIRED.get(genre, {}), [GRADES.index(grade) for grade in grades]
    needed, avoided, notes = technique_names(needs), technique_names(avoids), []

    def replace(names: list[str], name: str, successors: list[str], key: str) -> None:
        if successors != [name]:
            names[:] = dict.fromkeys([*(other for other in names if other != name), *successors])
            now = spoken_list(successors or ["nothing"])
            notes.append(f"{name} is a name from ladder 1. In {key} it now means {now}.")

    for name in [name for name in needed if name in retired]:
        if name in avoided:
            raise InputError(f"{name} is both needed and avoided. Choose one.")
        level, successors = retired[name]
        allowed = [each for each in successors if each not in avoided and all(levels[each] <= rank for rank in ranks)]
        replace(needed, name, sorted(allowed, key=lambda each: abs(levels[each] - GRADES.index(level)))[:1], "needs")
    for name in [name for name in avoided if name in retired]:
        level, successors = retired[name]
        banned = [each for each in successors if levels[each] >= GRADES.index(level) and each not in needed]
        left = {rank for each, rank in levels.items() if each not in (*avoided, *banned)}
        replace(avoided, name, [each for each in banned if levels[each] in left or levels[each] not in ranks], "avoids")
    return needed, avoided, notes
