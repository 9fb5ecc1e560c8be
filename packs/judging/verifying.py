"""When the three judges accept a chart, and judging packs again from their clues alone."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from chartwright.storage import listed
from chartwright.validator import Chart, Grading, Solution, Step, check, grade, prove
from chartwright.validator.chart import LADDER_VERSION, Answer, filled_squares
from chartwright.validator.judges import prepare_for

from ..format.editions import CURRENT_EDITION
from ..format.pack import Entry, Pack
from ..format.reading import as_packs
from .progress import with_progress
from .repeats import Seen

VERIFY_TIME_LIMIT = 60.0
"""Generous, since a busy machine should not fail a sound pack."""


@dataclass(frozen=True)
class Remark:
    pack: str
    id: str
    text: str


@dataclass(frozen=True)
class Verification:
    charts: int
    faults: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    """Grades that have changed with the ladder. They fail nothing."""

    @property
    def passed(self) -> bool:
        return not self.faults


def verify(
    packs: Iterable[Pack | str | Path] | Path = (),
    *,
    time_limit: float = VERIFY_TIME_LIMIT,
    notify: Callable[[str], None] | None = None,
) -> Verification:
    """Check, prove and regrade every chart, and look for repeats across the packs. None means the current edition.

    With `notify`, notes go there and progress is shown.
    """
    opened = as_packs(listed(packs) or CURRENT_EDITION)
    charts = [(pack, entry) for pack in opened for entry in pack.entries]
    prepare_for([entry.chart for _, entry in charts], notify)
    faults = list(_repeats(charts))
    notes = []
    for pack, entry in with_progress(charts, "Verifying", shown=notify is not None):
        grading = grade(entry.chart, time_limit=time_limit)
        texts = list(objections(entry.chart, entry.answer, grading, prove(entry.chart, time_limit=time_limit)))
        if not texts and pack.ladder == LADDER_VERSION:
            texts.extend(_wrong_grading(entry, grading))
        elif not texts:
            texts.extend(_unsound_steps(entry))
            if grading.grade != entry.grade:
                change = f"{entry.grade} on ladder {pack.ladder}, {grading.grade or 'ungraded'} on {LADDER_VERSION}."
                notes.append(Remark(pack.name, entry.id, change))
        faults.extend(Remark(pack.name, entry.id, text) for text in texts)
    return Verification(len(charts), tuple(faults), tuple(notes))


def objections(chart: Chart, answer: Answer, grading: Grading, proof: Solution) -> Iterator[str]:
    """There are none if `answer` keeps the rules, and both deduction and CP-SAT find it and no other."""
    if violations := check(chart, answer):
        yield f"the stored answer breaks a rule. {violations[0].text}"
    for judge, result in (("deduction", grading), ("CP-SAT", proof)):
        if result.answers is None:
            yield f"{judge} ran out of time. Try a longer --time-limit."
        elif result.answers != 1:
            yield f"{judge} finds {'several answers' if result.answers else 'no answer'}."
        elif result.answer != answer:
            yield f"{judge} finds another answer than the stored one."


def _repeats(charts: Sequence[tuple[Pack, Entry]]) -> Iterator[Remark]:
    ids: dict[str, int] = {}
    seen = Seen[str]()
    for index, (pack, entry) in enumerate(charts):
        if (same_id := ids.setdefault(entry.id.casefold(), index)) != index:
            yield Remark(pack.name, entry.id, f"its id is already used in the pack {charts[same_id][0].name}.")
        if first := seen.add(entry, f"{entry.id} in the pack {pack.name}"):
            what = "it repeats" if seen.with_clues(entry.chart) else "its answer repeats that of"
            yield Remark(pack.name, entry.id, f"{what} {first}, perhaps turned or mirrored.")


def _wrong_grading(entry: Entry, grading: Grading) -> Iterator[str]:
    if grading.grade is None or grading.effort is None:
        yield f"deduction does not finish it. {grading.stall}"
    elif grading.grade != entry.grade:
        yield f"it is stored as {entry.grade}, but grades as {grading.grade}."
    elif not math.isclose(grading.effort, entry.effort):
        yield f"its effort is stored as {entry.effort}, but is {grading.effort}."
    elif (stored := _decisions(entry.steps)) != (found := _decisions(grading.steps)):
        pairs = enumerate(zip([*stored, None], [*found, None], strict=False), 1)
        yield f"its stored steps differ from deduction's at step {next(n for n, (a, b) in pairs if a != b)}."


def _decisions(steps: Iterable[Step]) -> list[object]:
    """All but the wording and the reason squares, which may improve without a new ladder."""
    return [
        (step.technique, step.level, set(step.filled), set(step.empty), step.assume, _decisions(step.refutation))
        for step in steps
    ]


def _unsound_steps(entry: Entry) -> Iterator[str]:
    """Steps from another ladder cannot be found again, but they still serve as hints, so they must not mislead."""
    filled = filled_squares(entry.answer)
    for number, step in enumerate(entry.steps, 1):
        if not filled.issuperset(step.filled) or not filled.isdisjoint(step.empty):
            yield f"its stored step {number} contradicts the answer."
