"""An attempt as the browser writes it. A tester's file, the API and the database all hold this one form."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from chartwright.validator import Chart
from chartwright.validator.chart import Square
from chartwright.validator.notations import fingerprint, read_link

from .attempt import Attempt, Device, Difficulty, Move, MoveKind, Rating

MAX_MOVES = 5000
MAX_COMMENT = 2000

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")]
Count = Annotated[int, Field(ge=0, lt=2**40)]


class RecordedMove(BaseModel, strict=True, extra="forbid"):
    """Squares are numbered from 0 in reading order."""

    at: Count = Field(description="Milliseconds on the board before this move.")
    kind: MoveKind
    filled: list[Count] = []
    empty: list[Count] = []
    cleared: list[Count] = []


class Record(BaseModel, strict=True, extra="forbid"):
    """One attempt, as far as it has gone."""

    key: Key = Field(description="Random, and the same in every revision.")
    revision: Count = Field(description="Of several copies, the one with the highest revision counts.")
    tester: Key = Field(description="Random, and the same for every attempt from one browser.")
    fingerprint: str = Field(max_length=20_000)
    device: Device
    milliseconds: Count = Field(description="Time on the board.")
    solved: bool
    aided: bool
    practice: bool
    moves: list[RecordedMove] = Field(max_length=MAX_MOVES)
    difficulty: Difficulty | None = None
    fun: bool | None = None
    comment: str = Field("", max_length=MAX_COMMENT)

    @model_validator(mode="after")
    def _moves_fit(self) -> Self:
        chart = _chart(self.fingerprint)
        for move in self.moves:
            if max(move.filled + move.empty + move.cleared, default=0) >= chart.width * chart.height:
                raise ValueError(f"a move is off the {chart.width}×{chart.height} board")
        if any(early > late for early, late in pairwise([*(move.at for move in self.moves), self.milliseconds])):
            raise ValueError("the moves' times must rise, and end within the attempt's")
        return self

    def merged(self, other: "Record") -> "Record":
        """What two copies of one attempt come to, in whichever order they arrive: the higher revision.

        A browser forgets the moves that the server holds, so a copy that only adds a rating has the other's moves.
        """
        earlier, later = (self, other) if other.revision > self.revision else (other, self)
        same_play = (earlier.fingerprint, earlier.milliseconds) == (later.fingerprint, later.milliseconds)
        return later.model_copy(update={"moves": earlier.moves}) if same_play and not later.moves else later

    def attempt(self) -> Attempt:
        width = _chart(self.fingerprint).width

        def squares(indices: list[int]) -> tuple[Square, ...]:
            return tuple(divmod(index, width) for index in indices)

        return Attempt(
            id=self.key,
            tester=self.tester,
            fingerprint=self.fingerprint,
            device=self.device,
            milliseconds=self.milliseconds,
            solved=self.solved,
            aided=self.aided,
            practice=self.practice,
            moves=tuple(
                Move(move.at, move.kind, squares(move.filled), squares(move.empty), squares(move.cleared))
                for move in self.moves
            ),
            rating=Rating(self.difficulty, self.fun, self.comment.strip()),
        )


@lru_cache(maxsize=1024)
def _chart(text: str) -> Chart:
    chart = read_link(text, warn=lambda _: None)
    if fingerprint(chart) != text:
        raise ValueError("the fingerprint is not a chart's standard link from the genre on")
    return chart
