"""Gets the slots' turns made: it sweeps the slots, orders each turn that is lacking, and repeats until none is."""

from collections.abc import Hashable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import is_dataclass, replace
from itertools import count, tee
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
from .lookalikes import Look, look_of
from .progress import Progress
from .settling import Filling, SlotTurn, Sweep, Turn
from .slots import Slot, in_slot_order
from .workers import Workers

_SQUARES: dict[Square, Square] = {}


class Batch:
    def __init__(self, workers: Workers, progress: Progress, checkpoint: Checkpoint | None = None) -> None:
        self._workers, self._progress, self._checkpoint = workers, progress, checkpoint
        self._turns: dict[SlotTurn, Turn] = {}
        self._started: dict[Order, SlotTurn] = {}
        self._standing: dict[Hashable, list[Look]] = {}

    def fill(
        self, runs: Sequence[Slot], avoided: AbstractSet[Likeness] = frozenset(), standing: Sequence[Pack] = ()
    ) -> Filling:
        """A first pass also judges by the `standing` charts, which are in the slots' packs already."""
        self._standing = {slot.family: [] for slot in runs if slot.shelf.first_pass and not slot.is_pilot}
        for pack in standing:
            for name, entry in ((shelf.name, each) for shelf in pack.shelves for each in shelf.entries):
                if (family := (pack.name, entry.chart.genre, sides(entry.answer))) in self._standing:
                    self._standing[family].append(look_of(entry, f"{pack.name}/{name}"))
        slots = in_slot_order(runs)
        with self._progress.expecting(runs):
            for number in count():
                # Every sweep gets the same slots, which are made only when one first reaches them.
                slots, coming = tee(slots)
                sweep = Sweep(coming, avoided, self._standing, self._turn)
                if number == 0 and (ready := len(sweep.filling.entries)) and not runs[0].is_pilot:
                    wanted = sum(min(slot.run, slot.shelf.counts[slot.grade]) for slot in runs)
                    self._progress.say(f"{ready} of {wanted} charts are ready from an earlier run.")
                if not (sweep.lacking or self._started):
                    break
                self._make(_costly_first(sweep.lacking))
        self._turns.clear()
        for slot, entry in sweep.filling.entries.items():
            sweep.filling.entries[slot] = self._finished(slot, entry, sweep.filling.work[slot])
        return sweep.filling

    def _turn(self, slot: Slot, number: int) -> Turn | None:
        is_new = (slot, number) not in self._turns
        if is_new and self._checkpoint and (outcome := self._checkpoint.load(slot.order(number))):
            self._record(slot, number, outcome)
        return self._turns.get((slot, number))

    def _make(self, lacking: Sequence[SlotTurn]) -> None:
        """Returns once all are started and some turn has come in, so that the workers go on during the next sweep."""
        known, spent = len(self._turns), 0
        for slot, number in lacking:
            # Two packs may have the same order.
            if (slot, number) not in self._turns and (order := slot.order(number)) not in self._started:
                self._started[order] = slot, number
                self._progress.mark(slot, is_made=False)
                self._workers.start(order)
            while len(self._started) >= self._workers.room:
                spent += self._collect().chart is None
            # Or a hopeless grade would spend a budget on each of its slots. The longer a sweep, the more may pass.
            if spent > known // 1000:
                return
        if self._started and len(self._turns) == known:
            self._collect()

    def _collect(self) -> Outcome:
        order, outcome = self._workers.next_finished()
        if self._checkpoint:
            self._checkpoint.save(order, outcome)
        slot, number = self._started.pop(order)
        self._record(slot, number, outcome)
        if outcome.chart is None:
            self._progress.say(f"{slot.shelf_label}, {slot.grade}: a seed ran out of budget. A chart may still come.")
        self._progress.finished()
        return outcome

    def _record(self, slot: Slot, number: int, outcome: Outcome) -> None:
        turn, chart, grading = Turn(outcome.work), outcome.chart, outcome.grading
        if chart and grading and grading.answer and grading.effort is not None:
            entry = Entry(slot.id, chart, grading.answer, slot.grade, grading.effort, _compacted(grading.steps))
            look = look_of(entry, slot.shelf_label, slot.index) if slot.family in self._standing else None
            merit = slot.merit(entry) if slot.best_of > 1 else 0
            turn = Turn(outcome.work, entry, frozenset() if slot.is_pilot else likenesses(entry), look, merit)
            self._progress.mark(slot, is_made=True)
        self._turns[slot, number] = turn

    def _finished(self, slot: Slot, entry: Entry, work: Work) -> Entry:
        """With its words. A recipe's name and note were written for the first chart, and may be untrue of another."""
        if (found := work.dropped.get("not the best", 0) + 1) < slot.best_of:
            place = f"{slot.shelf_label}, {slot.grade}: chart {slot.index + 1}"
            self._progress.warn(f"{place} is the best of {found}, not of {slot.best_of}, since no more were found.")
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


def _costly_first(turns: list[SlotTurn]) -> list[SlotTurn]:
    """So that no worker ends on a slow chart. One for each kernel leads, so that they compile side by side."""
    turns.sort(key=lambda turn: -((turn[0].shelf.width * turn[0].shelf.height) ** 2) << GRADES.index(turn[0].grade))
    leaders = {(slot.shelf.genre, bit_width(slot.shelf.width, slot.shelf.height)): (slot, n) for slot, n in turns[::-1]}
    return list(dict.fromkeys([*reversed(leaders.values()), *turns]))
