"""Everything found out about the charts, one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from chartwright.packs import Pack
from chartwright.packs.recipe import recipe_of
from chartwright.player.playtests import Attempt

from .findings.faults import faulty_charts
from .findings.finding import Finding, Kind
from .findings.placing import odd_efforts, out_of_order, thin_charts
from .findings.resemblance import lookalikes, repeats
from .grouping import by_pack, by_shelf, grouped
from .overview.floors import Measured, measure
from .playtests.shelves import Playtests, misgraded, study_playtests
from .selection import Placed, select


@dataclass(frozen=True)
class Review:
    charts: Sequence[Placed]
    measured: Mapping[Placed, Measured]
    by_kind: Mapping[Kind, Sequence[Finding]]
    """Each kind that was looked for, with at most one finding for a chart, gravest first."""
    play: Playtests | None

    @cached_property
    def flagged(self) -> dict[Placed, list[Finding]]:
        return grouped((finding for found in self.by_kind.values() for finding in found), lambda each: each.chart)


def review_packs(packs: Sequence[Pack], attempts: Mapping[str, Sequence[Attempt]] | None = None) -> Review:
    charts = select(packs)
    recipes = {id(pack): recipe_of(pack) for pack in packs}
    measured = {placed: measure(placed, recipes[id(placed.pack)]) for placed in charts}
    play = None if attempts is None else study_playtests(charts, attempts)
    findings = [
        *faulty_charts(charts),
        *repeats(charts),
        *(
            Finding(Kind.BELOW_FLOOR, placed, " ".join(result.missed.values()), weight=len(result.missed))
            for placed, result in measured.items()
            if result.missed and placed.pack.recipe
        ),
        *(finding for shelf in (play.shelves if play else ()) for finding in misgraded(shelf)),
        *thin_charts(charts),
        *(finding for pack in by_pack(charts) for finding in odd_efforts(pack)),
        *(finding for shelf in by_shelf(charts) for finding in out_of_order(shelf)),
        *lookalikes(charts),
    ]
    gravest: dict[Kind, dict[Placed, Finding]] = {kind: {} for kind in Kind if play or kind is not Kind.MISGRADED}
    for finding in sorted(findings, key=lambda finding: -finding.weight):
        gravest[finding.kind].setdefault(finding.chart, finding)
    return Review(charts, measured, {kind: list(found.values()) for kind, found in gravest.items()}, play)
