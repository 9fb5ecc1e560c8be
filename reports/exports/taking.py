"""`--take`: a few charts that stand for many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chartwright.packs.format import leading_ideas
from chartwright.packs.recipe import design_of
from chartwright.packs.validation import whole_argument
from chartwright.validator.chart import GRADES

from ..grouping import grouped
from ..selection import Placed


def taken(charts: Sequence[Placed], count: int) -> list[Placed]:
    """Evenly over the grades and sizes, and numbered afresh as they rise by grade, size and effort."""
    count = whole_argument(count, f"--take, of {len(charts):,} charts,", 1, len(charts))
    kinds = grouped(sorted(charts, key=lambda placed: (_kind(placed), placed.entry.effort)), _kind)
    shares: Counter[object] = Counter()  # By kind, by grade and by board.
    for _ in range(count):
        unspent = (kind for kind, alike in kinds.items() if shares[kind] < len(alike))
        kind = min(unspent, key=lambda kind: (shares[kind[0]], shares[kind], shares[kind[1:]]))
        shares.update((kind, kind[0], kind[1:]))
    chosen = (placed for kind, alike in kinds.items() for placed in _varied(alike, shares[kind]))
    return [replace(placed, number=number) for number, placed in enumerate(chosen, 1)]


def _kind(placed: Placed) -> tuple[int, int, int, str]:
    chart = placed.entry.chart
    return GRADES.index(placed.entry.grade), chart.width * chart.height, chart.width, chart.genre


def _varied(rising: Sequence[Placed], count: int) -> Iterator[Placed]:
    """One from each band of effort: that whose design and idea have come least so far. Any design beats none."""
    seen: Counter[str | None] = Counter({None: 1})
    for band in range(count):
        members = rising[band * len(rising) // count : (band + 1) * len(rising) // count]
        traits = {at: (design_of(at.entry.chart), leading_ideas(at.entry.steps, at.entry.grade)) for at in members}
        repeats = {
            placed: seen[design] + sum(seen[idea] / len(ideas) for idea in ideas)
            for placed, (design, ideas) in traits.items()
        }
        yield (best := min(members, key=repeats.__getitem__))
        seen.update((traits[best][0], *traits[best][1]))
