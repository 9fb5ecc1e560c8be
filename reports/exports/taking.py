"""`--take`: a few charts that stand for many."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chartwright.packs.format import leading_ideas
from chartwright.packs.recipe import design_of
from chartwright.packs.validation import whole_argument
from chartwright.validator.chart import GRADES

from ..selection import Placed, grouped, numbered


def taken(charts: Sequence[Placed], count: int) -> list[Placed]:
    """Evenly over the grades and sizes, and numbered afresh as they rise by grade, size and effort."""
    count = whole_argument(count, f"--take, of {len(charts):,} charts,", 1, len(charts))
    kinds = grouped(sorted(charts, key=lambda placed: (_kind(placed), placed.entry.effort)), _kind)
    shares: Counter[object] = Counter()  # By kind, by grade and by board.
    for _ in range(count):
        unspent = (kind for kind, alike in kinds.items() if shares[kind] < len(alike))
        kind = min(unspent, key=lambda kind: (shares[kind[0]], shares[kind], shares[kind[1:]]))
        shares.update((kind, kind[0], kind[1:]))
    return numbered(placed for kind, alike in kinds.items() for placed in _varied(alike, shares[kind]))


def _kind(placed: Placed) -> tuple[int, int, int, str]:
    return GRADES.index(placed.entry.grade), placed.area, placed.entry.chart.width, placed.entry.chart.genre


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
