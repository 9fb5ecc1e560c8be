"""Drafts: charts in the making, one JSON file each."""

import json
import secrets
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import MAX_BEST_OF, Symmetry, with_current_techniques
from chartwright.packs.validation import Table, json_table, validated
from chartwright.storage import read_text, write_atomically
from chartwright.validator import Chart, Clue, InputError
from chartwright.validator.chart import GENRES, MAX_CLUE, MAX_SIDE, spoken_list
from chartwright.validator.notations import Document

from ...record import revision_of
from ..bodies import Line, Prose
from ..pool import BoardSize

DRAFT_FORMAT = "chartwright-draft"
DRAFT_VERSION = 3

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Number = Annotated[int, Field(ge=0, le=MAX_CLUE)]


class StudioDraft(Table, frozen=True, defer_build=False):
    """A square is its index in reading order, as on the page."""

    name: Line
    genre: str
    width: Side
    height: Side
    clues: list[Number | Literal["?"] | None]
    paint: Annotated[str, Field(pattern=r"^[#.\-]*$")]
    counting: list[int]
    """The clues that follow the paint."""
    pinned: list[int]
    symmetry: Symmetry | None
    needs: list[Line]
    avoids: list[Line]
    wanted: list[int] = Field(default_factory=list)
    """The squares that must hold a clue, of any value."""
    numbers: Line = ""
    unknowns: Annotated[int, Field(ge=0)] | None = None
    floors: Prose = ""
    """This and `numbers` are kept as typed, so that a slip in them does not stop the draft from being saved."""
    motif: Line | None = None
    """A name, or the rows as they are drawn."""
    best_of: Annotated[int, Field(ge=1, le=MAX_BEST_OF)] | None = None
    prefer: Line | None = None
    plain: bool = False

    @model_validator(mode="after")
    def _fits_its_board(self) -> Self:
        area = self.width * self.height
        if self.genre not in GENRES:
            raise ValueError(f"the genre must be {spoken_list(GENRES, 'or')}")
        if len(self.clues) != area or len(self.paint) != area:
            raise ValueError(f"clues and paint must each have {area} squares")
        if not all(0 <= square < area for square in (*self.counting, *self.pinned, *self.wanted)):
            raise ValueError(f"counting, pinned and wanted must list squares from 0 to {area - 1}")
        return self

    @property
    def size(self) -> BoardSize:
        return self.genre, self.width, self.height

    def chart(self) -> Chart | None:
        """None while there are no clues."""
        clues = tuple(
            Clue(divmod(index, self.width), clue if isinstance(clue, int) else None)
            for index, clue in enumerate(self.clues)
            if clue is not None
        )
        return Chart(self.genre, self.width, self.height, clues) if clues else None

    def layout(self) -> list[str] | None:
        """The pins and the wanted squares as a theme's layout, if there are any."""
        marks = dict.fromkeys(self.wanted, "o")
        marks |= {square: "." if self.clues[square] is None else str(self.clues[square]) for square in self.pinned}
        rows = (range(start, start + self.width) for start in range(0, len(self.clues), self.width))
        return [" ".join(marks.get(square, "*") for square in row) for row in rows] if marks else None

    def picture(self) -> list[str] | None:
        """The paint as a theme's picture, if there is any."""
        if not self.paint.strip("-"):
            return None
        marks = self.paint.replace("-", "?")
        return [marks[start : start + self.width] for start in range(0, len(marks), self.width)]


class _StoredDraft(StudioDraft, frozen=True):
    newest_version = DRAFT_VERSION
    format: str = Field(exclude=True)
    version: int = Field(default=1, exclude=True)
    # These may be from before texts had limits.
    name: str
    numbers: str = ""
    floors: str = ""


def read_draft(path: Path) -> StudioDraft:
    table = json_table(read_text(path), str(path), DRAFT_FORMAT, "a draft")
    if isinstance(name := table.get("name"), str):
        # Half a character could once be stored, and should not cost the draft.
        table["name"] = name.encode(errors="replace").decode()
    draft = validated(_StoredDraft, table, str(path))
    with errors_at(str(path)):
        needs, avoids, _ = with_current_techniques(draft.genre, (), draft.needs, draft.avoids)
    return draft.model_copy(update={"needs": needs, "avoids": avoids})


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def listing(self) -> Document:
        """The drafts, last edited first, and what is wrong with each file that cannot be read."""
        drafts, problems = [], []
        for path in sorted(self._files().values(), key=lambda path: path.stat().st_mtime_ns, reverse=True):
            try:
                drafts.append({"id": path.stem, "revision": revision_of(path), "draft": read_draft(path).model_dump()})
            except (OSError, ValueError) as error:
                problems.append(str(error) if isinstance(error, InputError) else f"{path}: cannot be read ({error}).")
        return {"drafts": drafts, "problems": problems}

    def save(self, draft: StudioDraft, draft_id: str | None, revision: str | None) -> Document:
        """Over the file that it came from, unless that has changed since `revision`: then both are kept."""
        path = self._unchanged(draft_id, revision) or self._folder / f"{secrets.token_hex(4)}.json"
        fields = {"format": DRAFT_FORMAT, "version": DRAFT_VERSION, **draft.model_dump()}
        lines = (f'  "{key}": {json.dumps(value)}' for key, value in fields.items())
        write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")
        return {"id": path.stem, "revision": revision_of(path)}

    def delete(self, draft_id: str, revision: str) -> None:
        path = self._unchanged(draft_id, revision)
        if path is None:
            raise InputError("that draft has changed since it was listed, so it was not deleted. Look at it again.")
        path.unlink()

    def _files(self) -> dict[str, Path]:
        return {path.stem: path for path in self._folder.glob("*.json") if path.is_file()}

    def _unchanged(self, draft_id: str | None, revision: str | None) -> Path | None:
        # An id is only ever looked up among the files, never joined to a path.
        path = self._files().get(draft_id or "")
        return path if path and revision_of(path) == revision else None
