"""The mix of techniques."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chartwright.validator import techniques
from chartwright.validator.chart import GRADES, LADDER_VERSION, Technique, with_inner

from ..grouping import by_grade, by_shelf
from ..selection import Placed

_COLUMNS_ON_A_PAGE = 12


@dataclass(frozen=True)
class TechniqueUse:
    technique: Technique
    shares: Sequence[float | None]
    """Of each column's charts, those that use it. None where the grade is too low to allow it."""
    users: int
    eligible: int
    """Charts whose grade allows it."""
    share_of_steps: float


@dataclass(frozen=True)
class TechniqueMix:
    genre: str
    columns: Sequence[Sequence[Sequence[Placed]]]
    """The charts by shelf, and within that by grade."""
    uses: Sequence[TechniqueUse]

    def page_wide_parts(self) -> Iterator["TechniqueMix"]:
        """Runs of whole shelves, each narrow enough to print."""
        runs: list[list[Sequence[Sequence[Placed]]]] = []
        for shelf in self.columns:
            if not runs or sum(map(len, runs[-1])) + len(shelf) > _COLUMNS_ON_A_PAGE:
                runs.append([])
            runs[-1].append(shelf)
        stop = 0
        for run in runs:
            start, stop = stop, stop + sum(map(len, run))
            yield TechniqueMix(self.genre, run, [replace(use, shares=use.shares[start:stop]) for use in self.uses])


def techniques_of(charts: Sequence[Placed]) -> list[Technique]:
    """One genre's ladder, as far up as its charts go, with any technique that only an older ladder had."""
    ladder = {each.name: each for each in techniques(charts[0].entry.chart.genre)}
    used = {step.technique: step.level for placed in charts for step in with_inner(placed.entry.steps)}
    if all(placed.pack.ladder != LADDER_VERSION for placed in charts):
        # What an older ladder lacked cannot be missed in its charts.
        ladder = {name: replace(each, level=used[name]) for name, each in ladder.items() if name in used}
    retired = [Technique(name, level, "") for name, level in used.items() if name not in ladder]
    top = max(GRADES.index(placed.entry.grade) for placed in charts)
    reached = (each for each in (*ladder.values(), *retired) if GRADES.index(each.level) <= top or each.name in used)
    return sorted(reached, key=lambda technique: GRADES.index(technique.level))


def technique_mix(charts: Sequence[Placed]) -> TechniqueMix:
    """For charts of one genre. Steps inside a what-if count too."""
    columns = [list(by_grade(shelf).values()) for shelf in by_shelf(charts)]
    groups = [group for shelf in columns for group in shelf]
    users = [
        Counter(name for each in group for name in {step.technique for step in with_inner(each.entry.steps)})
        for group in groups
    ]
    steps = Counter(step.technique for placed in charts for step in with_inner(placed.entry.steps))

    def use_of(technique: Technique) -> TechniqueUse:
        name = technique.name
        allowed = [
            (len(group), count[name])
            if count[name] or GRADES.index(group[0].entry.grade) >= GRADES.index(technique.level)
            else (0, 0)
            for group, count in zip(groups, users, strict=True)
        ]
        return TechniqueUse(
            technique,
            [using / size if size else None for size, using in allowed],
            users=sum(using for _, using in allowed),
            eligible=sum(size for size, _ in allowed),
            share_of_steps=steps[name] / max(1, steps.total()),
        )

    return TechniqueMix(charts[0].entry.chart.genre, columns, [use_of(each) for each in techniques_of(charts)])
