"""Fills slots with charts, no two alike, with the same result however the work is shared out.

Each slot gets the first of its turns whose chart repeats nothing before it in slot order. To keep all workers busy,
that is found in rounds: make a chart for every slot that lacks one, see which of them repeat, and go on with those.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count

from chartwright.packs import Entry
from chartwright.packs.doors.files import Work
from chartwright.packs.doors.policies import Likeness, likenesses
from chartwright.packs.doors.words import with_words
from chartwright.validator import BudgetError
from chartwright.validator.doors.judges import bit_width
from chartwright.validator.doors.values import GENRES, GRADES

from ..order import Order, Outcome
from .checkpoint import Checkpoint
from .compacting import compacted
from .progress import Progress
from .slots import Slot
from .workers import Workers

# Budgets that a slot may use up. A grade's first slot gives up early, so that an unreachable request ends soon;
# once that is filled the request is known to be reachable, and one unlucky slot should not stop a large batch.
FIRST_SLOT_BUDGETS = 3
LATER_SLOT_BUDGETS = 10
MAX_REPEATS = 20


def total_work(works: Iterable[Work]) -> Work:
    tried: Counter[str] = Counter()
    dropped: Counter[str] = Counter()
    for work in works:
        tried.update(work.tried)
        dropped.update(work.dropped)
    return Work(dict(sorted(tried.items())), dict(sorted(dropped.items())))


@dataclass
class Filling:
    entries: dict[Slot, Entry] = field(default_factory=dict)
    """In slot order. After a slot that could not be filled, the rest of its shelf and grade is left out."""
    work: dict[Slot, Work] = field(default_factory=dict)
    shortfalls: list[str] = field(default_factory=list)

    def require_full(self) -> None:
        if self.shortfalls:
            raise BudgetError("\n".join(self.shortfalls))


@dataclass(frozen=True)
class _Turn:
    work: Work
    entry: Entry | None
    likenesses: frozenset[Likeness]


class Batch:
    def __init__(self, workers: Workers, progress: Progress, checkpoint: Checkpoint | None = None) -> None:
        self._workers, self._progress, self._checkpoint = workers, progress, checkpoint
        self._turns: defaultdict[Slot, list[_Turn]] = defaultdict(list)

    def fill(self, slots: Sequence[Slot], avoided: AbstractSet[Likeness] = frozenset()) -> Filling:
        totals = Counter(slot.shelf_label for slot in slots)
        with closing(self._progress):
            filling, lacking = self._settle(slots, avoided)
            if filling.entries:
                self._progress.say(f"{len(filling.entries)} of {len(slots)} charts are ready from an earlier run.")
            while lacking:
                self._progress.expect(totals, Counter(slot.shelf_label for slot in lacking))
                self._make(lacking)
                filling, lacking = self._settle(slots, avoided)
        self._turns.clear()
        return filling

    def _settle(self, slots: Sequence[Slot], avoided: AbstractSet[Likeness]) -> tuple[Filling, list[Slot]]:
        """Fill what the turns so far can fill. Also lists the slots that need another turn."""
        filling, lacking = Filling(), []
        placed: set[Likeness] = set()
        given_up = set()
        for slot in slots:
            if _group(slot) in given_up:
                continue
            works: list[Work] = []
            met: set[Likeness] = set()
            spent = repeats = 0
            for number in count():
                if (turn := self._turn(slot, number)) is None:
                    lacking.append(slot)
                    break
                works.append(turn.work)
                if turn.entry is None:
                    spent += 1
                elif not turn.likenesses.isdisjoint(avoided):
                    # Earlier batches from the same seed took this slot's first turns, so only a second meeting counts.
                    repeats += not turn.likenesses.isdisjoint(met)
                    met |= turn.likenesses
                    works.append(Work(dropped={"already used": 1}))
                elif not turn.likenesses.isdisjoint(placed):
                    repeats += 1
                    works.append(Work(dropped={"repeat": 1}))
                else:
                    placed |= turn.likenesses
                    filling.entries[slot], filling.work[slot] = turn.entry, total_work(works)
                    break
                if spent >= _budgets(slot) or repeats >= MAX_REPEATS:
                    given_up.add(_group(slot))
                    filling.shortfalls.append(_shortfall(slot, number + 1, total_work(works), spent < _budgets(slot)))
                    break
        return filling, lacking

    def _turn(self, slot: Slot, number: int) -> _Turn | None:
        turns = self._turns[slot]
        if number == len(turns) and self._checkpoint and (outcome := self._checkpoint.load(slot.order(number))):
            turns.append(_as_turn(slot, outcome))
        return turns[number] if number < len(turns) else None

    def _make(self, slots: Sequence[Slot]) -> None:
        """Get each slot one more chart, unless it runs out of budgets first."""
        waiting = deque(_costly_first(slots))
        started: list[tuple[Order, Slot]] = []
        last_index: dict[Hashable, int] = {}

        def wanted(slot: Slot) -> bool:
            return slot.index <= last_index.get(_group(slot), slot.index)

        def keep_workers_busy() -> None:
            while waiting and self._workers.has_room():
                if wanted(slot := waiting.popleft()):
                    started.append((slot.order(len(self._turns[slot])), slot))
                    self._workers.start(started[-1][0])

        keep_workers_busy()
        while started:
            order, outcome = self._workers.next_finished()
            _, slot = started.pop([begun for begun, _ in started].index(order))
            if outcome.chart is not None:
                keep_workers_busy()
                self._progress.advance(slot.shelf_label)
            if self._checkpoint:
                self._checkpoint.save(order, outcome)
            self._turns[slot].append(_as_turn(slot, outcome))
            if outcome.chart is None and wanted(slot):
                if sum(turn.entry is None for turn in self._turns[slot]) < _budgets(slot):
                    waiting.appendleft(slot)
                    self._progress.say(f"{slot.shelf_label}, {slot.grade}: a seed ran out of budget; trying the next.")
                else:
                    last_index[_group(slot)] = slot.index
                    if any(map(wanted, waiting)):
                        self._progress.say(f"Giving up on {slot.shelf_label}, {slot.grade}; the rest goes on.")
            keep_workers_busy()


def _group(slot: Slot) -> Hashable:
    """Slots of one shelf and grade stand or fall together."""
    return slot.shelf_label, slot.grade


def _budgets(slot: Slot) -> int:
    return LATER_SLOT_BUDGETS if slot.index else FIRST_SLOT_BUDGETS


def _as_turn(slot: Slot, outcome: Outcome) -> _Turn:
    chart, grading = outcome.chart, outcome.grading
    if chart is None or grading is None:
        return _Turn(outcome.work, None, frozenset())
    assert grading.answer is not None
    assert grading.effort is not None
    entry = Entry(slot.id, chart, grading.answer, slot.grade, grading.effort, compacted(grading.steps))
    entry = with_words(entry, slot.shelf.words.of_slot(slot.grade, slot.index))
    return _Turn(outcome.work, entry, likenesses(entry))


def _costly_first(slots: Sequence[Slot]) -> list[Slot]:
    """So that no worker ends on a slow chart. One slot for each kernel leads, so that they compile side by side."""
    slots = sorted(slots, key=lambda slot: -((slot.shelf.width * slot.shelf.height) ** 2) << GRADES.index(slot.grade))
    leaders: dict[Hashable, Slot] = {}
    for slot in slots:
        leaders.setdefault((slot.shelf.genre, bit_width(slot.shelf.width, slot.shelf.height)), slot)
    return list(dict.fromkeys([*leaders.values(), *slots]))


def _shortfall(slot: Slot, seeds: int, work: Work, only_repeats: bool) -> str:
    def listed(counts: Iterable[tuple[str, int]]) -> str:
        return (
            ", ".join(f"{name} {number:,}" for name, number in sorted(counts, key=lambda pair: -pair[1])) or "nothing"
        )

    shelf = slot.shelf
    wish = f"{slot.grade} {shelf.width}×{shelf.height} {GENRES[slot.shelf.genre].title} chart"
    if only_repeats:
        cause, cure = "that is not a repeat", "Ask for fewer charts, a larger size or a freer theme."
    else:
        cause, cure = "within the work budget", "Try another size or grade, or looser floors or theme."
    return (
        f"{slot.shelf_label}, chart {slot.index + 1}: {seeds} seeds gave no {wish} {cause}.\n"
        f"  Tried: {listed(work.tried.items())}.\n"
        f"  Dropped: {listed(work.dropped.items())}.\n"
        f"  {cure}"
    )
