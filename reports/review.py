"""Everything found out about the charts, one by one."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chartwright.packs import Pack
from chartwright.packs.first_pass import FEWEST_PEERS
from chartwright.packs.recipe import Recipe, recipe_of
from chartwright.player.playtests import Attempt
from chartwright.validator.chart import with_inner

from .findings.faults import fault_in
from .findings.finding import ChartFinding, FindingKind
from .findings.placing import odd_efforts, out_of_order, peer_groups, thin_charts
from .findings.resemblance import SMALLEST_AREA, lookalikes, repeats
from .floors import Measured
from .pacing import pace_of
from .playtests.figures import FEWEST_CHARTS, FEWEST_TESTERS, Playtests, misgraded
from .selection import Placed, grouped, select
from .wording import counted

_NEEDS = {
    FindingKind.BELOW_FLOOR: "a recipe that orders the chart’s shelf",
    FindingKind.MISGRADED: f"{FEWEST_TESTERS} unaided solves of it, and solves of {FEWEST_CHARTS} charts on its shelf",
    FindingKind.OUT_OF_PLACE: f"{FEWEST_PEERS} charts of one size and grade",
    FindingKind.ALIKE: f"a board of {SMALLEST_AREA} squares",
}


class Review:
    def __init__(self, packs: Sequence[Pack], attempts: Mapping[str, Sequence[Attempt]] | None = None) -> None:
        self.packs = packs
        self.charts = charts = select(packs)
        self.recipes = {id(pack): recipe_of(pack) for pack in packs}
        self.ordered = {placed: recipe for placed in charts if (recipe := self._recipe_ordering(placed))}
        self.measured = {placed: Measured(placed, self.ordered.get(placed)) for placed in charts}
        self.paces = {each: pace_of(each.entry.chart, each.entry.grade, each.entry.steps) for each in charts}
        self.techniques = {each: Counter(step.technique for step in with_inner(each.entry.steps)) for each in charts}
        self.play = None if attempts is None else Playtests(charts, attempts)
        self.pack_keys = {
            id(pack): name if number == 1 else f"{name}~{number}"
            for name, namesakes in grouped(packs, lambda pack: pack.name).items()
            for number, pack in enumerate(namesakes, 1)
        }
        """What addresses call each pack. Packs may share a name, as imported ones do."""

        shelves = self.play.shelves if self.play else ()
        checked = {
            FindingKind.BELOW_FLOOR: list(self.ordered),
            FindingKind.MISGRADED: [each.chart for shelf in shelves for each in shelf.charts if shelf.can_judge(each)],
            FindingKind.OUT_OF_PLACE: [at for group in peer_groups(charts) for peers in group.values() for at in peers],
            FindingKind.ALIKE: [placed for placed in charts if placed.area >= SMALLEST_AREA],
        }
        self.unchecked = {kind: rest for kind, some in checked.items() if (rest := set(charts).difference(some))}
        """The charts in which a kind could not be looked for, if there are any. Nothing may be claimed of them."""

        self.faults = {placed: text for placed in charts if (text := fault_in(placed.entry))}
        checks = repeats, thin_charts, odd_efforts, out_of_order, lookalikes
        findings = [
            *(ChartFinding(FindingKind.FAULTY, placed, text) for placed, text in self.faults.items()),
            *(finding for check in checks for finding in check(charts)),
            *(finding for shelf in shelves for finding in misgraded(shelf)),
            *(
                ChartFinding(FindingKind.BELOW_FLOOR, placed, " ".join(missed.values()), weight=len(missed))
                for placed in self.ordered
                if (missed := self.measured[placed].missed)
            ),
        ]
        findings.sort(key=lambda finding: -finding.weight)
        gravest = [same[0] for same in grouped(findings, lambda finding: (finding.kind, finding.chart)).values()]
        kinds = [kind for kind in FindingKind if self.play or kind is not FindingKind.MISGRADED]
        self.by_kind = {kind: [finding for finding in gravest if finding.kind is kind] for kind in kinds}
        """Each kind that was looked for, with at most one finding for a chart, gravest first."""
        self.flagged = grouped((each for found in self.by_kind.values() for each in found), lambda each: each.chart)
        self.cleared = [kind for kind in kinds if charts and not (self.by_kind[kind] or kind in self.unchecked)]
        """The kinds that were looked for in every chart, and not found."""

    def not_known(self, kind: FindingKind, charts: Sequence[Placed]) -> str | None:
        """What is not known of these charts and why, to follow "Not known:"."""
        count = len(self.unchecked.get(kind, set()).intersection(charts))
        if not count:
            return None
        some = f"{count:,} of {counted(len(charts), 'chart')} {'is' if count == 1 else 'are'}"
        which = "any chart is" if count == len(charts) else some
        return f"whether {which} {kind.title.lower().removeprefix('perhaps ')}. That takes {_NEEDS[kind]}."

    def _recipe_ordering(self, placed: Placed) -> Recipe | None:
        recipe, place = self.recipes[id(placed.pack)], (placed.shelf.name, placed.entry.chart.genre)
        return recipe if recipe and any((shelf.name, shelf.genre) == place for shelf in recipe.shelves) else None
