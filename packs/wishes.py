"""What a theme's `needs` and `avoids` ask of the steps, on today's ladder."""

from collections.abc import Mapping
from dataclasses import dataclass

from chartwright.validator import techniques
from chartwright.validator.doors.values import GRADES, PUBLISHED_GRADES, Grade, spoken_list

from .former_techniques import FORMER_TECHNIQUES
from .theme import Theme


@dataclass(frozen=True)
class Wishes:
    needs: Mapping[str, tuple[str, ...]]
    """For each needed name, the techniques of which any one meets it."""
    banned: Mapping[str, str]
    """Each technique that no step may use, with the avoided name that bans it."""
    notes: tuple[str, ...]
    """What has given way."""


def wishes_of(theme: Theme, genre: str, grade: Grade | None) -> Wishes:
    """None is any grade. A name from ladder 1 gives way where it would rule out every chart."""
    levels = {technique.name: GRADES.index(technique.level) for technique in techniques(genre)}
    former, top = FORMER_TECHNIQUES[genre], GRADES.index(grade or PUBLISHED_GRADES[-1])
    needs, notes = {}, []
    for name in theme.needs:
        successors = former[name].successors if name in former else (name,)
        if meeting := tuple(each for each in successors if levels[each] <= top and each not in theme.avoids):
            needs[name] = meeting
        else:
            now = spoken_list(successors, "or")
            notes.append(f"The need for {name} gives way: it now means {now}, which these charts may not use.")

    asked = {each for meeting in needs.values() for each in meeting}
    named = {name: name for name in theme.avoids if name in levels}
    inherited = {
        each: name
        for name in theme.avoids
        if name not in levels
        for each in former[name].successors
        if levels[each] >= GRADES.index(former[name].level) and each not in asked and each not in named
    }
    at_grade = [name for name, level in levels.items() if level == top and name not in named]
    if grade and at_grade and all(name in inherited for name in at_grade):
        retired = spoken_list(dict.fromkeys(inherited.pop(name) for name in at_grade))
        notes.append(f"Avoiding {retired} gives way for {spoken_list(at_grade)}, or no chart could be {grade}.")
    return Wishes(needs, named | inherited, tuple(notes))
