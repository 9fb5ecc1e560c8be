"""Everything found out about the charts, one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from chartwright.packs import Pack
from chartwright.packs.first_pass import FEWEST_PEERS
from chartwright.packs.recipe import Recipe, recipe_of
from chartwright.player.playtests import Attempt

from .findings.faults import faulty_charts
from .findings.finding import Finding, FindingKind
from .findings.placing import odd_efforts, out_of_order, thin_charts, with_peers
from .findings.resemblance import SMALLEST_AREA, comparable, lookalikes, repeats
from .grouping import by_pack, by_shelf, grouped
from .measuring import Measured, measure
from .pacing import Pace, pace_of
from .playtests.charts import FEWEST_TESTERS
from .playtests.shelves import FEWEST_CHARTS, Playtests, misgraded, study_playtests
from .selection import Placed, select
from .wording import counted

_NEEDS = {
    FindingKind.BELOW_FLOOR: "a recipe that orders the chart’s shelf",
    FindingKind.MISGRADED: (
        f"{FEWEST_TESTERS} unaided solves of the chart, and solves of {FEWEST_CHARTS} charts on its shelf"
    ),
    FindingKind.OUT_OF_PLACE: f"{FEWEST_PEERS} charts of one size and grade",
    FindingKind.ALIKE: f"a board of {SMALLEST_AREA} squares",
}


@dataclass(frozen=True)
class Review:
    charts: Sequence[Placed]
    measured: Mapping[Placed, Measured]
    by_kind: Mapping[FindingKind, Sequence[Finding]]
    """Each kind that was looked for, with at most one finding for a chart, gravest first."""
    unchecked: Mapping[FindingKind, frozenset[Placed]]
    """The charts in which a kind could not be looked for, if there are any. Nothing may be claimed of them."""
    play: Playtests | None

    @property
    def cleared(self) -> list[FindingKind]:
        """The kinds that were looked for in every chart, and not found."""
        return [kind for kind, found in self.by_kind.items() if self.charts and not (found or kind in self.unchecked)]

    def not_known(self, kind: FindingKind, charts: Sequence[Placed]) -> str | None:
        """What is not known of these charts and why, to follow "Not known:"."""
        count = len(self.unchecked.get(kind, frozenset()).intersection(charts))
        if not count:
            return None
        which = "any chart is" if count == len(charts) else f"{count:,} of {counted(len(charts), 'chart')}"
        verb = "" if count == len(charts) else " is" if count == 1 else " are"
        return f"whether {which}{verb} {kind.title.lower().removeprefix('perhaps ')}. That takes {_NEEDS[kind]}."

    @cached_property
    def pack_keys(self) -> dict[int, str]:
        """What addresses call each pack, by its `id`. Packs may share a name, as imported ones do."""
        return {
            id(pack): name if number == 1 else f"{name}~{number}"
            for name, packs in grouped((each[0].pack for each in by_pack(self.charts)), lambda pack: pack.name).items()
            for number, pack in enumerate(packs, 1)
        }

    @cached_property
    def paces(self) -> dict[Placed, Pace]:
        return {each: pace_of(each.entry.chart, each.entry.grade, each.entry.steps) for each in self.charts}

    @cached_property
    def flagged(self) -> dict[Placed, list[Finding]]:
        return grouped((finding for found in self.by_kind.values() for finding in found), lambda each: each.chart)


def review_packs(packs: Sequence[Pack], attempts: Mapping[str, Sequence[Attempt]] | None = None) -> Review:
    charts = select(packs)
    recipes = {id(pack): recipe_of(pack) for pack in packs}
    ordered = {placed: recipe for placed in charts if _orders(recipe := recipes[id(placed.pack)], placed)}
    measured = {placed: measure(placed, ordered.get(placed)) for placed in charts}
    play = None if attempts is None else study_playtests(charts, attempts)
    shelves = play.shelves if play else ()
    findings = [
        *faulty_charts(charts),
        *repeats(charts),
        *(
            Finding(FindingKind.BELOW_FLOOR, placed, " ".join(result.missed.values()), weight=len(result.missed))
            for placed, result in measured.items()
            if result.missed and placed in ordered
        ),
        *(finding for shelf in shelves for finding in misgraded(shelf)),
        *thin_charts(charts),
        *(finding for pack in by_pack(charts) for finding in odd_efforts(pack)),
        *(finding for shelf in by_shelf(charts) for finding in out_of_order(shelf)),
        *lookalikes(charts),
    ]
    gravest: dict[FindingKind, dict[Placed, Finding]] = {
        kind: {} for kind in FindingKind if play or kind is not FindingKind.MISGRADED
    }
    for finding in sorted(findings, key=lambda finding: -finding.weight):
        gravest[finding.kind].setdefault(finding.chart, finding)
    checked = {
        FindingKind.BELOW_FLOOR: list(ordered),
        FindingKind.MISGRADED: [each.chart for shelf in shelves for each in shelf.charts if shelf.can_judge(each)],
        FindingKind.OUT_OF_PLACE: [placed for pack in by_pack(charts) for placed in with_peers(pack)],
        FindingKind.ALIKE: comparable(charts),
    }
    unchecked = {kind: rest for kind, some in checked.items() if (rest := frozenset(charts).difference(some))}
    return Review(charts, measured, {kind: list(found.values()) for kind, found in gravest.items()}, unchecked, play)


def _orders(recipe: Recipe | None, placed: Placed) -> bool:
    place = placed.shelf.name, placed.entry.chart.genre
    return recipe is not None and any((shelf.name, shelf.genre) == place for shelf in recipe.shelves)
