"""What to tell someone whose order has spent its budget."""

from collections.abc import Mapping

from chartwright.validator.doors.values import spoken_list

from .clashes import setting
from .floors import FLAG, FLOORS, QUOTAS, Floors
from .theme import THEME_KEYS, Theme

# For each reason to drop a candidate: what was demanded of it, and the cures.
_DEMANDS = {
    "stalls": ("that the grade's steps finish the chart", ("raise the grade", "allow more clues")),
    "too easy": ("that the chart is hard enough for its grade", ("lower the grade", "choose a larger size")),
    "wrong grade": ("that the chart has exactly its grade", ("choose another grade",)),
    "breaks a rule": ("that the answer keeps the rules", ("choose a larger size",)),
    "no layout": ("that a first pattern fits the order", ("choose a larger size", "loosen the floors on clues")),
    "not proved": ("that the one answer is proved within the proof's budget", ("choose a smaller size",)),
    "numbers": ("numbers", ("allow more values",)),
    "layout": ("the layout", ("mark more of its squares with * or o",)),
    "symmetry": ("the symmetry", ("choose a weaker one, such as half-turn",)),
    "picture": ("the picture", ("mark more of its squares with ?",)),
    "unknowns": ("unknowns", ("ask for fewer",)),
    "repeat": ("that the chart repeats no other", ("ask for fewer charts", "choose a larger size")),
    "already used": ("that the chart is none of those to avoid", ("choose another seed", "choose a larger size")),
    "too alike": (
        "the first pass's, that the answer looks like no other",
        ("ask for fewer charts", "choose a larger size", "turn off first_pass"),
    ),
    "out of place": (
        "the first pass's, that the effort suits the grade",
        ("set min_effort and max_effort for each grade", "turn off first_pass"),
    ),
}


def budget_advice(dropped: Mapping[str, int], floors: Floors, theme: Theme) -> str:
    """Which demand failed most often, by the counts of `Work.dropped`, and what to loosen."""
    reasons = sorted((reason for reason in dropped if dropped[reason]), key=lambda reason: (-dropped[reason], reason))
    if not reasons:
        return "Try another size or grade, or looser floors or theme."
    first = reasons[0]
    demand, cures = _demand(first, floors)
    if first not in THEME_KEYS and first in _DEMANDS:
        keys = [key for key, declared in THEME_KEYS.items() if getattr(theme, key) not in (declared.default, 0)]
        cures += (f"loosen the theme's {spoken_list(keys, 'or')}",) if keys else ()
    advice = f"The demand that failed most often was {demand} ({_times(dropped[first])})."
    advice += f" You could {spoken_list(cures, 'or')}."
    if first not in FLOORS and (floor := next((reason for reason in reasons if reason in FLOORS), None)):
        demand, (cure,) = _demand(floor, floors)
        advice += f" Among the floors it was {demand} ({_times(dropped[floor])}): {cure}."
    return advice


def _demand(reason: str, floors: Floors) -> tuple[str, tuple[str, ...]]:
    if floor := FLOORS.get(reason):
        change = "raise" if floor.is_ceiling else "lower"
        off = "false" if floor.range is FLAG else "0" if reason in QUOTAS else None
        return setting(reason, getattr(floors, reason)), (f"set {reason} to {off}" if off else f"{change} {reason}",)
    if (name := reason.removeprefix("does not need ")) != reason:
        return f"that the steps use {name}", (f"take {name} out of needs", "choose a larger size")
    if (name := reason.removeprefix("uses ")) != reason:
        return f"that no step uses {name}", (f"take {name} out of avoids",)
    return _DEMANDS.get(reason, (repr(reason), ("choose another seed",)))


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"
