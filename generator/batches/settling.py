"""Which chart each slot gets: the first of its turns that repeats nothing before it, and passes any first pass.

That depends only on the slots' order and their turns, so the result is the same however the work is shared out.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field

from chartwright.packs import Entry
from chartwright.packs.format import Work
from chartwright.packs.judging import Likeness
from chartwright.packs.recipe import MAX_SIDE, budget_advice
from chartwright.validator import BudgetError
from chartwright.validator.chart import GENRES

from .lookalikes import Look, has_lookalike
from .slots import BUDGETS, Slot

MAX_REPEATS = 20
MAX_REMAKES = 40
MOST_LACKING = 2000
"""A sweep ends when it has found so many turns to make. Listing a million would take too long."""

SlotTurn = tuple[Slot, int]

_BUDGET, _REPEATS, _REMAKES = "within the work budget", "that is not a repeat", "that the first pass takes"
_FLAWS = {"repeat": _REPEATS, "already used": _REPEATS, "too alike": _REMAKES, "out of place": _REMAKES}


@dataclass(frozen=True)
class Turn:
    """What came of one of a slot's orders."""

    work: Work
    entry: Entry | None = None
    likenesses: frozenset[Likeness] = frozenset()
    look: Look | None = None
    """Only where a first pass has use for it."""
    merit: float = 0


@dataclass
class Filling:
    entries: dict[Slot, Entry] = field(default_factory=dict)
    """In slot order, without the surplus. A slot that cannot be filled ends its grade on its shelf."""
    work: dict[Slot, Work] = field(default_factory=dict)
    shortfalls: list[str] = field(default_factory=list)

    def require_full(self) -> None:
        if self.shortfalls:
            raise BudgetError("\n".join(self.shortfalls))


class Sweep:
    """One pass through the slots, in order. Its filling is final if no turn is `lacking`."""

    def __init__(
        self,
        slots: Iterable[Slot],
        avoided: AbstractSet[Likeness],
        standing: Mapping[Hashable, list[Look]],
        turn_of: Callable[[Slot, int], Turn | None],
    ) -> None:
        """`standing` has each family that a first pass judges. `turn_of` gives None for a turn that is not made yet."""
        self.filling, self._avoided, self._turn_of = Filling(), avoided, turn_of
        self.lacking: list[SlotTurn] = []
        self._taken = {family: list(looks) for family, looks in standing.items()}
        self._placed: set[Likeness] = set()
        self._given_up: set[Hashable] = set()
        for slot in slots:
            if slot.group not in self._given_up:
                self._settle(slot, slot)
            if len(self.lacking) >= MOST_LACKING:
                break

    def _settle(self, slot: Slot, trying: Slot) -> None:
        """Gives `slot` the best fit chart among the turns of `trying`, which is itself or what stands in for it."""
        left = {_BUDGET: trying.budgets, _REPEATS: MAX_REPEATS, _REMAKES: MAX_REMAKES}
        fit: list[tuple[Entry, Turn]] = []
        works: list[Work] = []
        met: set[Likeness] = set()
        turns = awaited = 0
        while len(fit) + awaited < slot.best_of and all(left.values()):
            turn, turns = self._turn_of(trying, turns), turns + 1
            if turn is None:
                self.lacking.append((trying, turns - 1))
                awaited += 1
                continue
            works.append(turn.work)
            if turn.entry is None:
                left[_BUDGET] -= 1
            elif flaw := self._flaw(slot, turn, turn.entry):
                works.append(Work(dropped={flaw: 1}))
                # Earlier batches from the same seed took this slot's first turns, so only a second meeting counts.
                left[_FLAWS[flaw]] -= flaw != "already used" or not turn.likenesses.isdisjoint(met)
                met |= turn.likenesses if flaw == "already used" else set()
            else:
                fit.append((turn.entry, turn))
                left = {_BUDGET: BUDGETS, _REPEATS: MAX_REPEATS, _REMAKES: MAX_REMAKES}
        if awaited:
            return
        if fit:
            works += [Work(dropped={"not the best": 1})] * (len(fit) - 1)
            entry, best = max(fit, key=lambda each: each[1].merit)
            self._placed |= best.likenesses
            if best.look:
                self._taken[slot.family].append(best.look)
            if slot.is_pilot or not slot.is_surplus:
                self.filling.entries[slot], self.filling.work[slot] = entry, total_work(works)
        elif trying.undesigned:
            self._settle(slot, trying.undesigned)
        else:
            self._given_up.add(slot.group)
            if not slot.is_surplus:
                limit = next(limit for limit in left if not left[limit])
                self.filling.shortfalls.append(_shortfall(trying, turns, total_work(works), limit))

    def _flaw(self, slot: Slot, turn: Turn, entry: Entry) -> str | None:
        if not turn.likenesses.isdisjoint(self._avoided):
            return "already used"
        if not turn.likenesses.isdisjoint(self._placed):
            return "repeat"
        if not (slot.shelf.first_pass and turn.look):
            return None
        if slot.efforts and not slot.efforts[0] <= entry.effort <= slot.efforts[1]:
            return "out of place"
        return "too alike" if has_lookalike(turn.look, self._taken[slot.family]) else None


def total_work(works: Iterable[Work]) -> Work:
    tried, dropped = Counter[str](), Counter[str]()
    for work in works:
        tried.update(work.tried)
        dropped.update(work.dropped)
    return Work(dict(sorted(tried.items())), dict(sorted(dropped.items())))


def _shortfall(slot: Slot, seeds: int, work: Work, limit: str) -> str:
    shelf, order = slot.shelf, slot.order(0)
    wish = f"{slot.grade} {shelf.width}×{shelf.height} {GENRES[slot.shelf.genre].title} chart"
    reasons = [flaw for flaw in _FLAWS if _FLAWS[flaw] == limit] or work.dropped
    dropped = {reason: work.dropped.get(reason, 0) for reason in reasons}
    can_grow = min(shelf.width, shelf.height) < MAX_SIDE and not order.theme.sizes()
    cure = budget_advice(dropped, order.floors, order.theme, slot.grade, can_grow=can_grow)
    if slot.efforts and limit != _REPEATS:
        cure += " The first pass allows this grade efforts from {:.1f} to {:.1f}.".format(*slot.efforts)
    theme = f" (theme {slot.index % slot.period + 1})" if slot.period > 1 else ""
    return f"{slot.shelf_label}, chart {slot.index + 1}{theme}: {seeds} seeds gave no {wish} {limit}.\n  {cure}"
