"""Fills slots with charts, no two alike, with the same result however the work is shared out.

Each slot gets the first of its turns whose chart repeats nothing before it in slot order, and passes the first pass if
its shelf has one. To keep all workers busy, that is found in rounds: make a chart for every slot that lacks one, see
which of them fail, and go on with those.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import count, islice

from chartwright.packs import Entry, Pack
from chartwright.packs.first_pass import sides
from chartwright.packs.format import Work, with_words
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import MAX_SIDE, budget_advice
from chartwright.validator import BudgetError
from chartwright.validator.chart import GENRES, GRADES
from chartwright.validator.judges import bit_width

from ..order import Order, Outcome
from ..quality import missed_floors
from .checkpoint import Checkpoint
from .compacting import compacted
from .lookalikes import Gallery, Look, Shelved
from .progress import Progress
from .slots import Slot, in_slot_order, kind_of
from .workers import Workers

# Budgets that a slot may use up. A grade's first slot gives up early, so that an unreachable request ends soon;
# once that is filled the request is known to be reachable, and one unlucky slot should not stop a large batch.
FIRST_SLOT_BUDGETS = 3
LATER_SLOT_BUDGETS = 10
MAX_REPEATS = 20
MAX_REMAKES = 40
"""Charts that a first pass may turn down for one slot."""
AT_A_TIME = 2000
"""Slots taken up before the first chart is made. Later rounds take up as many again as there are."""

_BUDGET, _REPEATS, _REMAKES = "within the work budget", "that is not a repeat", "that the first pass takes"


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
    """In slot order. After a slot that could not be filled, the rest of its shelf and grade is left out.

    So are surplus slots, but for pilots.
    """
    work: dict[Slot, Work] = field(default_factory=dict)
    shortfalls: list[str] = field(default_factory=list)

    def require_full(self) -> None:
        if self.shortfalls:
            raise BudgetError("\n".join(self.shortfalls))


@dataclass(frozen=True)
class _Turn:
    work: Work
    entry: Entry | None = None
    likenesses: frozenset[Likeness] = frozenset()
    look: Look | None = None
    """Only where a first pass has use for it."""


@dataclass
class _Round:
    """What the turns so far come to."""

    filling: Filling = field(default_factory=Filling)
    lacking: list[Slot] = field(default_factory=list)
    """The slots that need another turn, whatever the others get."""
    doubtful: list[Slot] = field(default_factory=list)
    """In a first pass, those turned down for another's chart while an earlier slot is unfilled, which may undo that."""


class Batch:
    def __init__(self, workers: Workers, progress: Progress, checkpoint: Checkpoint | None = None) -> None:
        self._workers, self._progress, self._checkpoint = workers, progress, checkpoint
        self._turns: defaultdict[Slot, list[_Turn]] = defaultdict(list)
        self._started: dict[Slot, Order] = {}
        self._galleries: dict[Hashable, Gallery] = {}

    def fill(
        self, runs: Sequence[Slot], avoided: AbstractSet[Likeness] = frozenset(), standing: Sequence[Pack] = ()
    ) -> Filling:
        """A first pass also judges by the `standing` charts, which are in the slots' packs already."""
        totals, coming = _totals(runs), in_slot_order(runs)
        slots: list[Slot] = []
        self._galleries = {_family(slot): Gallery() for slot in runs if slot.shelf.first_pass and not slot.is_pilot}
        looks = [
            gallery.add(entry, f"{pack.name}/{shelf.name}", None)
            for pack in standing
            for shelf in pack.shelves
            for entry in shelf.entries
            if (gallery := self._galleries.get((pack.name, entry.chart.genre, sides(entry.answer))))
        ]

        def settled() -> _Round:
            """No slot hangs on a later one, so more are taken up only when these run short."""
            latest = self._settle(slots, avoided, looks)
            while len(latest.lacking) < AT_A_TIME and (more := list(islice(coming, max(AT_A_TIME, len(slots))))):
                slots.extend(more)
                latest = self._settle(slots, avoided, looks)
            return latest

        with closing(self._progress):
            latest = settled()
            if (ready := len(latest.filling.entries)) and not runs[0].is_pilot:
                wanted = sum(totals[label] for label in {slot.shelf_label for slot in runs})
                self._progress.say(f"{ready} of {wanted} charts are ready from an earlier run.")
            while latest.lacking or self._started:
                waiting = Counter(map(_label, [*latest.lacking, *latest.doubtful]))
                self._progress.expect(totals, totals - Counter(map(_label, slots)) + waiting)
                self._make(latest)
                latest = settled()
        self._turns.clear()
        for slot, entry in latest.filling.entries.items():
            latest.filling.entries[slot] = self._with_words(slot, entry, latest.filling.work[slot])
            if slot.shelf.theme_at(slot.index).settled[slot.grade].soft:
                for missed in missed_floors(entry.chart, entry.grading, slot.order(0).floors):
                    self._progress.warn(f"{missed.key} gives way, as no clues for the picture met it. {missed.text}")
        return latest.filling

    def _with_words(self, slot: Slot, entry: Entry, work: Work) -> Entry:
        """A recipe's name and note for a slot were written for its first chart, and may be untrue of another."""
        words = slot.shelf.words.of_slot(slot.grade, slot.index)
        if (slot.replacing or "already used" in work.dropped) and (words.get("name") or words.get("note")):
            self._progress.warn(f"{slot.id} has another chart now, so the recipe's name and note for it are left out.")
            words = {"author": words["author"]}
        return with_words(entry, words)

    def _settle(self, slots: Sequence[Slot], avoided: AbstractSet[Likeness], standing: Iterable[Look]) -> _Round:
        result, shelved = _Round(), Shelved()
        placed: set[Likeness] = set()
        given_up, unfinished = set(), set()
        for look in standing:
            shelved.add(look)
        for slot in slots:
            if slot.group in given_up:
                continue
            works: list[Work] = []
            met: set[Likeness] = set()
            spent = repeats = remakes = 0
            for number in count():
                if (turn := self._turn(slot, number)) is None:
                    family, was_compared = _family(slot), repeats or any("too alike" in work.dropped for work in works)
                    is_doubtful = was_compared and family in unfinished and family in self._galleries
                    (result.doubtful if is_doubtful else result.lacking).append(slot)
                    unfinished.add(family)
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
                elif flaw := _flaw(slot, turn, shelved):
                    remakes += 1
                    works.append(Work(dropped={flaw: 1}))
                else:
                    placed |= turn.likenesses
                    if turn.look:
                        shelved.add(turn.look)
                    if slot.is_pilot or not slot.is_surplus:
                        result.filling.entries[slot], result.filling.work[slot] = turn.entry, total_work(works)
                    break
                if spent >= _budgets(slot) or repeats >= MAX_REPEATS or remakes >= MAX_REMAKES:
                    given_up.add(slot.group)
                    if not slot.is_surplus:
                        limit = _BUDGET if spent >= _budgets(slot) else _REPEATS if repeats >= MAX_REPEATS else _REMAKES
                        result.filling.shortfalls.append(_shortfall(slot, number + 1, total_work(works), limit))
                    break
        return result

    def _turn(self, slot: Slot, number: int) -> _Turn | None:
        turns = self._turns[slot]
        is_next = number == len(turns) and slot not in self._started
        if is_next and self._checkpoint and (outcome := self._checkpoint.load(slot.order(number))):
            self._record(slot, outcome)
        return turns[number] if number < len(turns) else None

    def _record(self, slot: Slot, outcome: Outcome) -> None:
        if (entry := _as_entry(slot, outcome)) is None or slot.is_pilot:
            self._turns[slot].append(_Turn(outcome.work, entry))
        else:
            gallery = self._galleries.get(_family(slot))
            look = gallery.add(entry, slot.shelf_label, slot.index) if gallery else None
            self._turns[slot].append(_Turn(outcome.work, entry, likenesses(entry), look))

    def _make(self, latest: _Round) -> None:
        """Get each lacking slot one more chart, unless it runs out of budgets first.

        In a first pass, one verdict waits for another, so the round ends as soon as a worker has nothing to do. A
        doubtful slot is started only if a worker would be idle even then.
        """
        started, counted = self._started, {*latest.lacking, *latest.doubtful}
        waiting = deque(slot for slot in _costly_first(latest.lacking) if slot not in started)
        last_index: dict[Hashable, int] = {}

        def wanted(slot: Slot) -> bool:
            return slot in counted and slot.index <= last_index.get(slot.group, slot.index)

        def keep_workers_busy(queue: deque[Slot]) -> None:
            while queue and self._workers.has_room():
                if wanted(slot := queue.popleft()):
                    started[slot] = slot.order(len(self._turns[slot]))
                    self._workers.start(started[slot])

        keep_workers_busy(waiting)
        keep_workers_busy(deque(slot for slot in latest.doubtful if slot not in started))
        while started:
            order, outcome = self._workers.next_finished()
            slot = next(slot for slot in started if started[slot] == order)
            del started[slot]
            if outcome.chart is not None:
                keep_workers_busy(waiting)
                if slot in counted:
                    self._progress.advance(_label(slot))
            if self._checkpoint:
                self._checkpoint.save(order, outcome)
            self._record(slot, outcome)
            if outcome.chart is None and wanted(slot):
                if sum(turn.entry is None for turn in self._turns[slot]) < _budgets(slot):
                    waiting.appendleft(slot)
                    self._progress.say(f"{_label(slot)}, {slot.grade}: a seed ran out of budget; trying the next.")
                else:
                    last_index[slot.group] = slot.index
                    if any(map(wanted, waiting)) and not slot.is_surplus:
                        self._progress.say(f"Giving up on {slot.shelf_label}, {slot.grade}; the rest goes on.")
            keep_workers_busy(waiting)
            if self._galleries and not waiting and self._workers.has_room():
                return


def _family(slot: Slot) -> Hashable:
    """A first pass compares the answers of one pack, genre and size, however it is turned."""
    return slot.recipe.name, *kind_of(slot.shelf)


def _label(slot: Slot) -> str:
    return slot.shelf_label + (" (pilots)" if slot.is_pilot else " (surplus)" if slot.is_surplus else "")


def _totals(runs: Iterable[Slot]) -> Counter[str]:
    totals = Counter[str]()
    for slot in runs:
        surplus = max(slot.run - slot.shelf.counts[slot.grade], 0)
        totals[_label(slot)] += slot.run - surplus
        totals[_label(replace(slot, index=slot.index + slot.run - 1))] += surplus
    return totals


def _flaw(slot: Slot, turn: _Turn, shelved: Shelved) -> str | None:
    """Why a first pass turns the chart down, if it does."""
    if not (slot.shelf.first_pass and turn.entry and turn.look):
        return None
    if slot.efforts and not slot.efforts[0] <= turn.entry.effort <= slot.efforts[1]:
        return "out of place"
    return "too alike" if shelved.has_lookalike(turn.look) else None


def _budgets(slot: Slot) -> int:
    return LATER_SLOT_BUDGETS if slot.index else FIRST_SLOT_BUDGETS


def _as_entry(slot: Slot, outcome: Outcome) -> Entry | None:
    chart, grading = outcome.chart, outcome.grading
    if chart is None or grading is None:
        return None
    assert grading.answer is not None
    assert grading.effort is not None
    return Entry(slot.id, chart, grading.answer, slot.grade, grading.effort, compacted(grading.steps))


def _costly_first(slots: Sequence[Slot]) -> list[Slot]:
    """So that no worker ends on a slow chart. One slot for each kernel leads, so that they compile side by side."""
    slots = sorted(slots, key=lambda slot: -((slot.shelf.width * slot.shelf.height) ** 2) << GRADES.index(slot.grade))
    leaders: dict[Hashable, Slot] = {}
    for slot in slots:
        leaders.setdefault((slot.shelf.genre, bit_width(slot.shelf.width, slot.shelf.height)), slot)
    return list(dict.fromkeys([*leaders.values(), *slots]))


def _shortfall(slot: Slot, seeds: int, work: Work, limit: str) -> str:
    shelf, order = slot.shelf, slot.order(0)
    wish = f"{slot.grade} {shelf.width}×{shelf.height} {GENRES[slot.shelf.genre].title} chart"
    reasons = {_REPEATS: ("repeat", "already used"), _REMAKES: ("too alike", "out of place")}.get(limit, work.dropped)
    dropped = {reason: work.dropped.get(reason, 0) for reason in reasons}
    can_grow = min(shelf.width, shelf.height) < MAX_SIDE and not order.theme.sizes()
    cure = budget_advice(dropped, order.floors, order.theme, slot.grade, can_grow=can_grow)
    if slot.efforts and limit != _REPEATS:
        cure += " The first pass allows this grade efforts from {:.1f} to {:.1f}.".format(*slot.efforts)
    theme = f" (theme {slot.index % len(shelf.themes) + 1})" if len(shelf.themes) > 1 else ""
    return f"{slot.shelf_label}, chart {slot.index + 1}{theme}: {seeds} seeds gave no {wish} {limit}.\n  {cure}"
