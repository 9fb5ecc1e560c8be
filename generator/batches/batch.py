"""Gets the slots' turns made: it sweeps the slots, orders each turn that is lacking, and repeats until none is."""

from collections.abc import Callable, Hashable, Sequence
from collections.abc import Set as AbstractSet
from contextlib import closing
from dataclasses import is_dataclass, replace
from functools import partial
from itertools import takewhile, tee
from typing import Any

from chartwright.packs import Entry, Pack
from chartwright.packs.first_pass import sides
from chartwright.packs.format import Work, with_words
from chartwright.packs.judging import Likeness, likenesses
from chartwright.validator.chart import GRADES, Square
from chartwright.validator.judges import bit_width

from ..order import Order, Outcome
from ..quality import missed_floors
from .checkpoint import Checkpoint
from .lookalikes import Gallery
from .progress import Progress
from .settling import Filling, Settlement, Turn
from .slots import Slot, in_slot_order, kind_of
from .workers import Workers

SlotTurn = tuple[Slot, int]

PLANNED = 2000
"""The orders that are listed, to start the costliest first. Listing a million would take too long."""
_SQUARES: dict[Square, Square] = {}


class Batch:
    def __init__(self, workers: Workers, progress: Progress, checkpoint: Checkpoint | None = None) -> None:
        self._workers, self._progress, self._checkpoint = workers, progress, checkpoint
        self._turns: dict[SlotTurn, Turn] = {}
        self._started: dict[Order, SlotTurn] = {}
        self._galleries: dict[Hashable, Gallery] = {}
        self._spent = 0

    def fill(
        self, runs: Sequence[Slot], avoided: AbstractSet[Likeness] = frozenset(), standing: Sequence[Pack] = ()
    ) -> Filling:
        """A first pass also judges by the `standing` charts, which are in the slots' packs already."""
        self._galleries = {_family(slot): Gallery() for slot in runs if slot.shelf.first_pass and not slot.is_pilot}
        looks = [
            gallery.add(entry, f"{pack.name}/{shelf.name}", None)
            for pack in standing
            for shelf in pack.shelves
            for entry in shelf.entries
            if (gallery := self._galleries.get((pack.name, entry.chart.genre, sides(entry.answer))))
        ]
        # Every sweep gets the same slots, which are made only when one first reaches them.
        slots, coming = tee(in_slot_order(runs))
        planned: list[SlotTurn] = []
        with closing(self._progress.expecting(runs)):
            latest = Settlement(avoided, looks, partial(self._turn, planned.append))
            latest.sweep(coming, until=lambda: len(planned) >= PLANNED)
            if (ready := len(latest.filling.entries)) and not runs[0].is_pilot:
                wanted = sum(min(slot.run, slot.shelf.counts[slot.grade]) for slot in runs)
                self._progress.say(f"{ready} of {wanted} charts are ready from an earlier run.")
            self._spent = 0
            for turn in takewhile(lambda _: not self._should_restart(), _costly_first(planned)):
                self._start(turn)
            while not latest.is_final or self._started:
                known, self._spent = len(self._turns), 0
                latest = Settlement(avoided, looks, partial(self._turn, self._start))
                slots, coming = tee(slots)
                latest.sweep(coming, until=self._should_restart)
                if self._started and len(self._turns) == known:
                    self._collect()
        self._turns.clear()
        filling = latest.filling
        for note in filling.notes:
            self._progress.warn(note)
        filling.entries = {
            slot: self._finished(slot, each, filling.work[slot]) for slot, each in filling.entries.items()
        }
        return filling

    def _should_restart(self) -> bool:
        """Or a hopeless grade would spend a budget on each of its slots. The longer a sweep, the more it lets pass."""
        return self._spent > len(self._turns) // 1000

    def _turn(self, request: Callable[[SlotTurn], None], slot: Slot, number: int) -> Turn | None:
        if (slot, number) not in self._turns and (order := slot.order(number)) not in self._started:
            if self._checkpoint and (outcome := self._checkpoint.load(order)):
                self._record(slot, number, outcome)
            else:
                request((slot, number))
        return self._turns.get((slot, number))

    def _start(self, turn: SlotTurn) -> None:
        """Returns when a worker is free again, so a lone worker never makes a chart that turns out needless."""
        slot, number = turn
        # Two packs may have the same order.
        if (order := slot.order(number)) not in self._started:
            self._started[order] = turn
            self._progress.mark(slot, is_made=False)
            self._workers.start(order)
        while not self._workers.has_room():
            self._collect()

    def _collect(self) -> None:
        order, outcome = self._workers.next_finished()
        if self._checkpoint:
            self._checkpoint.save(order, outcome)
        slot, number = self._started.pop(order)
        self._record(slot, number, outcome)
        if outcome.chart is None:
            self._spent += 1
            spent = sum(turn.entry is None for each in range(number + 1) if (turn := self._turns.get((slot, each))))
            last = "trying without a design" if slot.undesigned else "giving up on this grade"
            outlook = "trying the next" if spent < slot.budgets or slot.best_of > 1 else last
            self._progress.say(f"{slot.shelf_label}, {slot.grade}: a seed ran out of budget; {outlook}.")
        self._progress.finished(slot)

    def _record(self, slot: Slot, number: int, outcome: Outcome) -> None:
        turn, chart, grading = Turn(outcome.work), outcome.chart, outcome.grading
        if chart and grading and grading.answer and grading.effort is not None:
            entry = Entry(slot.id, chart, grading.answer, slot.grade, grading.effort, _compacted(grading.steps))
            gallery = self._galleries.get(_family(slot))
            look = gallery.add(entry, slot.shelf_label, slot.index) if gallery else None
            merit = slot.merit(entry) if slot.best_of > 1 else 0
            turn = Turn(outcome.work, entry, frozenset() if slot.is_pilot else likenesses(entry), look, merit)
            self._progress.mark(slot, is_made=True)
        self._turns[slot, number] = turn

    def _finished(self, slot: Slot, entry: Entry, work: Work) -> Entry:
        """With its words. A recipe's name and note were written for the first chart, and may be untrue of another."""
        if slot.plan.soft:
            for missed in missed_floors(entry.chart, entry.grading, slot.order(0).floors):
                self._progress.warn(f"{missed.key} gives way, as no clues for the picture met it. {missed.text}")
        words = {"author": slot.shelf.author, **slot.shelf.words.get(f"{slot.grade}-{slot.index + 1}", {})}
        if (slot.replacing or "already used" in work.dropped) and (words.get("name") or words.get("note")):
            self._progress.warn(f"{slot.id} has another chart now, so the recipe's name and note for it are left out.")
            words = {"author": words["author"]}
        return with_words(entry, words)


def _compacted(part: Any) -> Any:
    """Every chart's steps are held to the end, and from a worker or a file each mention of a square is a new tuple."""
    if isinstance(part, tuple):
        return _SQUARES.setdefault(part, part) if part and type(part[0]) is int else tuple(map(_compacted, part))
    if is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{key: _compacted(held) for key, held in vars(part).items()})
    return part


def _family(slot: Slot) -> Hashable:
    """A first pass compares the answers of one pack, genre and size, however it is turned."""
    return slot.recipe.name, *kind_of(slot.shelf)


def _costly_first(turns: list[SlotTurn]) -> list[SlotTurn]:
    """So that no worker ends on a slow chart. One for each kernel leads, so that they compile side by side."""
    turns.sort(key=lambda turn: -((turn[0].shelf.width * turn[0].shelf.height) ** 2) << GRADES.index(turn[0].grade))
    leaders = {(slot.shelf.genre, bit_width(slot.shelf.width, slot.shelf.height)): (slot, n) for slot, n in turns[::-1]}
    return list(dict.fromkeys([*reversed(leaders.values()), *turns]))
