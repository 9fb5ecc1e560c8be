"""What the API takes and gives."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, StrictBool

from ..playtests.record import Key
from .attempts import Reason

MAX_NAME = 64
NAMELESS = "Anonymous"

# Control characters, and the marks that would reverse the text after a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _tidy_name(name: str) -> str | None:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if _UNPRINTABLE.search(name):
        raise ValueError("a name cannot hold control characters")
    return name or None


class Naming(BaseModel):
    name: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_tidy_name)] | None = Field(
        None, description=f"Shown in rankings. Without one, a player is {NAMELESS}."
    )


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


class Answered(BaseModel):
    answer: list[str] = Field(description="Rows: `#` for shaded or land, clues too, and `.` for the rest.")
    aided: StrictBool = Field(False, description="The game told the player something from the answer.")
    local_only: StrictBool = Field(False, description="The page was reopened, or its clock cannot be trusted.")


class Finished(BaseModel):
    milliseconds: int = Field(description="By the server's clock.")
    ranked: bool
    reason: Reason | None = Field(description="Why it is not ranked.")


class RankingEntry(BaseModel):
    place: int = Field(description="From 1. Equal times share a place.")
    name: str
    milliseconds: int
    own: bool = Field(description="It belongs to the bearer of the token.")


class Ranking(BaseModel):
    entries: list[RankingEntry] = Field(description="Fastest first.")
    total: int = Field(description="Entries in the whole ranking.")
    own: RankingEntry | None = Field(description="The entry of the token's bearer, however far down.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, for a person to read.")
