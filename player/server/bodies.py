"""What the API takes and gives."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool

from ..playtests.record import Count, Key
from .names import MAX_NAME, NAMELESS, tidy


class Naming(BaseModel):
    name: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(tidy)] | None = Field(
        None, description=f"Shown in rankings. Without one, a player is {NAMELESS}."
    )


class Profile(BaseModel):
    name: str | None
    name_removed: bool = Field(description="An operator has removed the name, so none can be set.")


class Token(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer TOKEN`. It cannot be recovered.")


class Start(BaseModel):
    chart: str = Field(max_length=200, description="A chart's id.")
    fingerprint: str | None = Field(None, description="The chart that the client means by that id.")
    key: Key | None = Field(
        None,
        description="The key of the playtest record that the client keeps for this attempt. "
        "Without one, the report counts the attempt by the server's clock.",
    )


class Started(BaseModel):
    attempt: str


class PageClock(BaseModel):
    """Milliseconds since the chart was opened, so that a request's delay on the way is not counted as play."""

    acknowledged: Count = Field(description="When the start was acknowledged.")
    solved: Count = Field(description="When the last move was made.")


class Answered(BaseModel):
    answer: list[str] = Field(description="Rows: `#` for shaded or land, clues too, and `.` for the rest.")
    aided: StrictBool = Field(False, description="The game told the player something from the answer.")
    local_only: StrictBool = Field(False, description="The page was reopened, or its clock cannot be trusted.")
    clock: PageClock | None = Field(None, description="Without it, the time is the gap between the two requests.")


class Finished(BaseModel):
    milliseconds: int = Field(description="The time taken.")
    ranked: bool
    reason: Literal["practice", "aided", "local-only", "removed"] | None = Field(description="Why it is not ranked.")


class RankingEntry(BaseModel):
    place: int = Field(description="From 1. Equal times share a place.")
    name: str
    milliseconds: int
    own: bool = Field(description="It belongs to the bearer of the token.")


class Ranking(BaseModel):
    entries: list[RankingEntry] = Field(description="Fastest first.")
    total: int = Field(description="Entries in the whole ranking.")
    own: RankingEntry | None = Field(description="The entry of the token's bearer, however far down.")


class Place(BaseModel):
    fingerprint: str
    place: int
    total: int = Field(description="Entries in that chart's ranking.")
    milliseconds: int


class Places(BaseModel):
    places: list[Place] = Field(description="One for each chart on which the token's bearer ranks.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, for a person to read.")
