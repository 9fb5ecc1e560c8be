"""One search: its constraints, its randomness and its counts of work, across many calls of the loop."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from random import Random

from chartwright.packs.format import Work
from chartwright.packs.recipe import FLOORS, Floors, Theme
from chartwright.validator import Chart, Clue
from chartwright.validator.chart import Square
from chartwright.validator.kernel import ENDLESS, Frame, Mask, flood, squares

from ..drafts.constraints import Count, Draft, Limits
from ..drafts.grid import MODULUS
from ..genres import PARTS
from .loading import fastest_walk
from .preparing import constraints_for, goal_for, tiers_for
from .walk import Origin, RunLimits, Stop

GRADING_WORK = 10_000
LAYOUT_WORK = 1000
WORK_AT_A_TIME = 5_000_000
"""Divided by the area. Compiled code does not see Ctrl-C, so the loop returns after so much."""
PATIENCE = 1500
"""For each square, the work without a new least cost after which a fresh layout is the better bet."""
HARDER = 1.25
NO_ORIGIN = Origin(0, array("q", [0]), 0.0, math.inf)


class Search:
    """Work is counted in looks at the board, of a few microseconds each."""

    def __init__(
        self, genre: str, frame: Frame, floors: Floors, theme: Theme, stream: Random, levels: tuple[int, int]
    ) -> None:
        self.genre, self.frame, self.floors, self.theme, self.stream = genre, frame, floors, theme, stream
        self.area = frame.width * frame.height
        self.constraints, self.tiers = constraints_for(genre, frame, floors, theme), tiers_for(genre, floors)
        self.constraints.grid.random_state[0] = stream.randrange(1, MODULUS)
        self.goal = goal_for(genre, self.area, floors, *levels)
        # A large board has more to lose by starting afresh.
        self.patience = int(PATIENCE * self.area * max(self.area / 80, 1))
        self.tried: Counter[str] = Counter()
        self.dropped: Counter[str] = Counter()

    @property
    def spent(self) -> int:
        return self.constraints.tally[Count.WORK]

    def spend(self, kind: str, work: int) -> None:
        self.tried[kind] += 1
        self.constraints.tally[Count.WORK] += work

    def try_harder(self) -> None:
        """A layout has come to nothing, so the next gets longer, and tries marks on more open boards."""
        _, medium, hard, expert = (min(int(HARDER * most), self.area) for most in self.goal.most_tried)
        self.goal, self.patience = self.goal._replace(most_tried=(0, medium, hard, expert)), int(HARDER * self.patience)

    def steer_by(self, limits: Limits) -> None:
        self.constraints = self.constraints._replace(limits=limits)

    def keep_hidden(self, unknowns: Iterable[Square]) -> None:
        """A `?` on one of these squares stays one for as long as the square holds a clue."""
        grid = self.constraints.grid
        must_hide = grid.must_hide | self.frame.mask(unknowns) & grid.may_hide
        self.constraints = self.constraints._replace(grid=grid._replace(must_hide=must_hide))

    def first_draft(self) -> Draft | None:
        self.spend("layouts", LAYOUT_WORK)
        draft = PARTS[self.genre].patterns().first_draft(self.constraints, self.frame)
        if draft is None:
            self.dropped["no layout"] += 1
        return draft and draft._replace(unknowns=draft.clues & self.constraints.grid.must_hide)

    def run_limits(self, until: int, heat: float, least_moves: int = 0, most_changes: int = ENDLESS) -> RunLimits:
        until = min(until, self.spent + WORK_AT_A_TIME // self.area)
        return RunLimits(until, heat, least_moves, most_changes)

    def walk(
        self, run: RunLimits, start: Draft, careful: bool = False, near: Mask = 0, origin: Origin = NO_ORIGIN
    ) -> Stop:
        walk, tally = fastest_walk(self.genre, self.frame.width, self.frame.height), self.constraints.tally
        plain = walk(self.constraints, self.tiers, self.goal, origin, run, start, careful, near)
        stop = Stop(Draft(*plain[0]), *plain[1:])
        if not stop.is_flawed:
            # Every first draft has flaws. They held the search back only if it never got past them.
            for reason in range(Count.BREAKS_A_RULE, Count.STALLS):
                tally[reason] = 0
        for count in list(Count)[Count.CHANGES :]:
            name = count.name.lower()
            if tally[count]:
                kept = self.tried if count < Count.BREAKS_A_RULE else self.dropped
                kept[name if name in FLOORS else name.replace("_", " ")] += tally[count]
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
