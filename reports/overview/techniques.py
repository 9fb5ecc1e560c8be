"""The mix of techniques."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from chartwright.validator import techniques
from chartwright.validator.chart import GRADES, LADDER_VERSION, Technique, with_inner

from ..selection import Placed, by_grade, by_shelf

_COLUMNS_ON_A_PAGE = 12

Column = Sequence[Placed]
"""A shelf's charts of one grade."""
Steps = Mapping[Placed, Counter[str]]
"""How many steps of each chart use each technique, inside a what-if too."""


class TechniqueUse:
    def __init__(self, technique: Technique, columns: Sequence[Column], steps: Steps) -> None:
        self.technique = technique
        self.shares: dict[Placed, float] = {}
        """The share of a column that uses it, by the column's first chart, where its grade allows it."""
        self.users = self.eligible = 0
        for column in columns:
            users = sum(technique.name in steps[placed] for placed in column)
            if users or GRADES.index(column[0].entry.grade) >= GRADES.index(technique.level):
                self.shares[column[0]] = users / len(column)
                self.users, self.eligible = self.users + users, self.eligible + len(column)
        counts = [steps[placed] for column in columns for placed in column]
        self.share_of_steps = sum(each[technique.name] for each in counts) / max(1, sum(map(Counter.total, counts)))


class TechniqueMix:
    """For charts of one genre."""

    def __init__(self, charts: Sequence[Placed], steps: Steps) -> None:
        self.genre = charts[0].entry.chart.genre
        shelves = [list(by_grade(shelf).values()) for shelf in by_shelf(charts)]
        columns = [column for shelf in shelves for column in shelf]
        self.uses = [TechniqueUse(technique, columns, steps) for technique in techniques_of(charts)]
        self.tables: list[list[Sequence[Column]]] = []
        """Runs of whole shelves, each narrow enough to print."""
        for shelf in shelves:
            if not self.tables or sum(map(len, self.tables[-1])) + len(shelf) > _COLUMNS_ON_A_PAGE:
                self.tables.append([])
            self.tables[-1].append(shelf)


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
