"""What to tell someone whose order has spent its budget."""

from collections.abc import Mapping

from chartwright.validator.chart import Grade, spoken_list

from .floors import FLAG, FLOORS, QUOTAS, Floors, setting
from .theme import THEME_KEYS, Theme

_HIGHER, _LOWER, _LARGER = "raise the grade", "lower the grade", "choose a larger size"
_FEWER, _NO_PASS = "ask for fewer charts", "turn off first_pass"
# For each reason to drop a candidate: what was demanded of it, and then the cures.
_DEMANDS = {
    "": ("", _HIGHER, _LOWER, _LARGER),
    "stalls": ("that the grade's steps finish the chart", _HIGHER, "raise max_clues"),
    "too easy": ("that the chart is hard enough for its grade", _LOWER, _LARGER),
    "wrong grade": ("that the chart has exactly its grade", _HIGHER, _LOWER),
    "breaks a rule": ("that the answer keeps the rules", _LARGER),
    "no layout": ("that a first pattern fits the order", _LARGER, "loosen the floors on clues"),
    "not proved": ("that the one answer is proved within the proof's budget", "choose a smaller size"),
    "numbers": ("numbers", "allow more values"),
    "layout": ("the layout", "mark more of its squares with * or o"),
    "symmetry": ("the symmetry", "choose another, or none"),
    "motif": ("the motif", "choose another, or none", _LARGER),
    "picture": ("the picture", "mark more of its squares with ?"),
    "unknowns": ("unknowns", "ask for fewer"),
    "needs": ("that the steps use what is in needs", "ask for less of it", _LARGER),
    "avoids": ("that no step uses what is in avoids", "avoid less"),
    "repeat": ("that the chart repeats no other", _FEWER, _LARGER),
    "already used": ("that the chart is none of those to avoid", "choose another seed", _LARGER),
    "too alike": ("the first pass's, that the answer looks like no other", _FEWER, _LARGER, _NO_PASS),
    "out of place": ("the first pass's, that the effort suits the grade", "set min_effort and max_effort", _NO_PASS),
}


def budget_advice(
    dropped: Mapping[str, int], floors: Floors, theme: Theme, grade: Grade | None = None, *, can_grow: bool = False
) -> str:
    """Which demand failed most often, by the counts of `Work.dropped`, and what can still be loosened."""
    reason = max(sorted(filter(dropped.get, dropped)), key=dropped.__getitem__, default="")
    keys = [key for key, declared in THEME_KEYS.items() if getattr(theme, key) not in (declared.default, 0)]
    is_open = {
        _HIGHER: grade not in (None, "expert"),
        _LOWER: grade not in (None, "easy"),
        _LARGER: can_grow,
        "raise max_clues": floors.max_clues < 1,
    }
    demand, *cures = _DEMANDS.get(reason, (repr(reason),))
    if floor := FLOORS.get(reason):
        off = "false" if floor.range is FLAG else "0" if reason in QUOTAS else None
        cures = [f"set {reason} to {off}" if off else f"{'raise' if floor.is_ceiling else 'lower'} {reason}"]
        demand = setting(reason, getattr(floors, reason))
    cures = [cure for cure in cures if is_open.get(cure, True)]
    # The default floors can be met by themselves, so a theme is always a suspect.
    if keys and reason not in THEME_KEYS:
        cures.append(f"loosen the theme's {spoken_list(keys, 'or')}")
    cause = f"The demand that failed most often was {demand}. " if demand else ""
    return f"{cause}You could {spoken_list(cures or ['choose another seed'], 'or')}."
