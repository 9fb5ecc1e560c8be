"""One search: its constraints, its randomness and its counts of work, across many calls of the walk."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from random import Random

from chartwright.packs.format import Work
from chartwright.packs.recipe import FLOORS, Floors, Theme, needed_steps
from chartwright.validator import Chart, Clue
from chartwright.validator.chart import Square
from chartwright.validator.judges import LADDERS, Notify, interpreted
from chartwright.validator.kernel import (
    ENDLESS,
    HARD,
    MEDIUM,
    Board,
    Frame,
    Mask,
    Solver,
    flood,
    squares,
    technique_set,
)

from ..drafts.arranging import Arranger
from ..drafts.constraints import Draft
from ..drafts.grid import MODULUS
from ..drafts.lattices import lattice
from ..drafts.ordering import constraints_for
from ..genres import PARTS
from ..measures.pace import Wishes
from ..measures.score import Count, score_for
from .loading import walked
from .walk import Origin, RunLimits, Stop
from .weighing import Weigher

GRADING_WORK = 10_000
LAYOUT_WORK = 1000
WORK_AT_A_TIME = 5_000_000
"""Divided by the area. Compiled code does not see Ctrl-C, so the walk returns after so much."""
PATIENCE = 400
"""For each square, the work without a new least cost after which a fresh layout is the better bet."""
MOTIF_PATIENCE = 150
SOLVED_PATIENCE = 3
"""A draft that is solved lacks little, and each move from it costs far more."""
HARDER = 1.25
HEAT, COOLING, COOLEST = 1.1, 0.93, 0.5
MOST_OPEN = (20, 10)
"""As `Trying` has it. Trying marks seldom finishes a wide open board."""
WHAT_IF_ROUNDS = 3
"""Fewer than a grading allows, since a what-if of more rounds seldom keeps within the floor on its steps."""
STAGE_COST = 5.0
"""For 100 squares."""
NO_ORIGIN = Origin(0, array("q", [0]), 0.0, math.inf)


class Search:
    """Work is counted in looks at the board, of a few microseconds each."""

    def __init__(
        self,
        genre: str,
        frame: Frame,
        floors: Floors,
        theme: Theme,
        stream: Random,
        levels: tuple[int, int],
        notify: Notify | None = None,
    ) -> None:
        self.notify = notify
        self.genre, self.frame, self.floors, self.theme, self.stream = genre, frame, floors, theme, stream
        self.area = frame.width * frame.height
        self.constraints = constraints_for(genre, frame, floors, theme)
        self.grid, self.score = self.constraints.grid, self.constraints.score
        self.grid.refills = PARTS[genre].patterns().refills()
        self.grid.random_state[0] = stream.randrange(1, MODULUS)
        self.weigher = self._weigher(*levels)
        # A large board has more to lose by starting afresh.
        self.patience = int((MOTIF_PATIENCE if theme.motif else PATIENCE) * self.area * max(self.area / 80, 1))
        self.heat = HEAT
        self.lattices = 0
        """How many more layouts are on lattices, counting the one that frees the clues again."""
        self.arranger = Arranger(self.grid, frame, theme, stream, PARTS[genre].usual_clues) if theme.motif else None
        self.tried: Counter[str] = Counter()
        self.dropped: Counter[str] = Counter()

    def _weigher(self, lowest: int, highest: int) -> Weigher:
        ladder, parts, floors = LADDERS[self.genre], PARTS[self.genre], self.floors
        longest = floors.max_refutation_steps
        rounds = ladder.rounds if longest is None else min(WHAT_IF_ROUNDS, longest)
        names = [technique.name for technique in ladder.techniques]
        needed, avoided = needed_steps(self.theme), self.theme.avoids
        wishes = Wishes(array("q", (needed.get(name, 0) for name in names)), technique_set(*map(names.index, avoided)))
        traced = [ladder.level_of(names.index(name)) for name in (*needed, *avoided)]
        traced += [MEDIUM] if floors.max_jumps is not None else []
        board = Board(self.frame.stride, self.frame.whole, 0, self.constraints.numbers, 0)
        reasoner = Solver(ladder, interpreted(self.genre), board).reasoner
        return Weigher(
            parts.search,
            self.constraints,
            reasoner,
            wishes,
            lowest,
            highest,
            MOST_OPEN,
            rounds,
            min(max(traced, default=-1), highest, HARD),
            STAGE_COST * max(self.area / 100, 1),
        )

    @property
    def spent(self) -> int:
        return self.score.tally[Count.WORK]

    def spend(self, kind: str, work: int) -> None:
        self.tried[kind] += 1
        self.score.tally[Count.WORK] += work

    def patience_at(self, stop: Stop) -> int:
        """Another lattice costs less than mending a flaw that this one may not allow."""
        return int(
            self.patience * (SOLVED_PATIENCE if stop.is_solved else 0.1 if stop.is_flawed and self.lattices else 1)
        )

    def try_harder(self) -> None:
        """A layout has come to nothing, so the next gets longer, is cooler, and tries marks on more open boards."""
        supposing, cases = (min(int(HARDER * most), self.area) for most in self.weigher.most_open)
        self.weigher.most_open, self.patience = (supposing, cases), int(HARDER * self.patience)
        self.heat = max(COOLING * self.heat, COOLEST)

    def steer_by(self, floors: Floors) -> None:
        self.floors, self.score.limits = floors, score_for(floors).limits

    def keep_hidden(self, unknowns: Iterable[Square]) -> None:
        """A `?` on one of these squares stays one for as long as the square holds a clue."""
        self.grid.must_hide |= self.frame.mask(unknowns) & self.grid.may_hide

    def first_draft(self, last: Stop | None = None) -> Draft | None:
        """With a motif, the `last` walk's draft is kept, but for a copy near its trouble."""
        self.spend("layouts", LAYOUT_WORK)
        (filled, clues, _), near = (last.draft, last.near or self.frame.whole) if last else (Draft(0, 0, 0), 0)
        if self.lattices:
            self.lattices -= 1
            self.grid.may_clue = lattice(self.grid, self.frame, self.stream) if self.lattices else self.frame.whole
        has_room = not self.arranger or self.arranger.arrange(self.floors, clues, near)
        patterns = PARTS[self.genre].patterns()
        draft = patterns.first_draft(self.constraints, self.floors, self.frame, filled) if has_room else None
        if draft is None:
            self.dropped["no layout" if has_room else "motif"] += 1
        return draft and draft._replace(unknowns=draft.clues & self.grid.must_hide)

    def run_limits(self, until: int, least_moves: int = 0, most_changes: int = ENDLESS) -> RunLimits:
        until = min(until, self.spent + WORK_AT_A_TIME // self.area)
        return RunLimits(until, self.heat, least_moves, most_changes)

    def walk(self, run: RunLimits, start: Draft, near: Mask = 0, origin: Origin = NO_ORIGIN) -> Stop:
        plain = walked(self.genre, self.frame, self.notify, self.weigher, origin, run, start, near)
        stop, tally = Stop(Draft(*plain[0]), *plain[1:]), self.score.tally
        if not stop.is_flawed or self.lattices:
            # Every first draft has flaws. They held the search back only if it never got past them, with free clues.
            for reason in range(Count.BREAKS_A_RULE, Count.STALLS):
                tally[reason] = 0
        for count in list(Count)[Count.CHANGES :]:
            if tally[count]:
                kept = self.tried if count < Count.BREAKS_A_RULE else self.dropped
                kept[name_of(count)] += tally[count]
                self.tried["candidates"] += tally[count] * (Count.BREAKS_A_RULE <= count < Count.STALLS)
                tally[count] = 0
        return stop

    def chart(self, draft: Draft) -> Chart:
        def number(clue: Mask) -> int | None:
            region = flood(clue, draft.filled & ~draft.clues, self.frame.stride)
            return None if clue & draft.unknowns else region.bit_count() - 1 + self.constraints.smallest

        clues = tuple(Clue(self.frame.square(clue), number(clue)) for clue in squares(draft.clues))
        return Chart(self.genre, self.frame.width, self.frame.height, clues)

    def work(self) -> Work:
        return Work(dict(self.tried), dict(self.dropped))


def name_of(count: Count) -> str:
    name = count.name.lower()
    return name if name in FLOORS else name.replace("_", " ")
