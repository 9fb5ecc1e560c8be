"""One tester's attempt at one chart."""

from dataclasses import dataclass
from typing import Literal

from chartwright.validator.chart import Square, short_repr

MoveKind = Literal["mark", "undo", "redo", "restart", "hint", "check"]
"""Going back to a checkpoint is an `undo`, and `check` asks "am I right so far?"."""
Device = Literal["desktop", "tablet", "phone", "gamepad", "unknown"]
Difficulty = Literal["too-easy", "right", "too-hard"]


@dataclass(frozen=True)
class Move:
    """Something that the tester did, with every square that it changed. Applied in order, moves rebuild the board."""

    milliseconds: int
    """Time on the board before this move."""
    kind: MoveKind
    filled: tuple[Square, ...] = ()
    empty: tuple[Square, ...] = ()
    """Marked as water, or given a pale note."""
    cleared: tuple[Square, ...] = ()

    __repr__ = short_repr()


@dataclass(frozen=True)
class Rating:
    """Each part is optional."""

    difficulty: Difficulty | None = None
    fun: bool | None = None
    comment: str = ""

    __repr__ = short_repr()


@dataclass(frozen=True)
class Attempt:
    id: str
    tester: str
    """A random label, the same for every attempt from one browser."""
    fingerprint: str
    device: Device
    milliseconds: int
    """Time on the board: not in the atlas, behind a dialog, in another tab or away."""
    solved: bool
    aided: bool
    practice: bool
    """The tester had solved this chart before."""
    moves: tuple[Move, ...] = ()
    """Empty if none were made, or if a client used only the ranking's routes. That time is the server's clock."""
    rating: Rating = Rating()

    __repr__ = short_repr("id", "milliseconds", "solved", "moves")

    @property
    def abandoned(self) -> bool:
        """Unsolved when last heard of."""
        return not self.solved

    @property
    def hints(self) -> int:
        return sum(move.kind == "hint" for move in self.moves)

    @property
    def undos(self) -> int:
        return sum(move.kind == "undo" for move in self.moves)
