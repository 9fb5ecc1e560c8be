"""What a studio's register holds about one pack, and where that pack's files are."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path

from chartwright.packs.format import PUBLISHED_NAMES, pack_path


def revision_of(path: Path) -> str | None:
    """Changes whenever the file does. None if there is no file."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else None


@dataclass
class PackRecord:
    out: Path
    """The studio's folder. It is not stored, so that the folder can be moved."""
    id: str
    name: str
    title: str
    stem: str
    """What its files are named."""
    identities: list[str] = field(default_factory=list)
    """The pack's, and then any other that one of its files is read with."""
    origin: str | None = None
    """A published pack's name or a path from the folder. None for a saved pack that was found here."""
    curation: str | None = None
    from_saved: bool = False
    """Whether it was last opened from its saved file, rather than from its origin."""
    written: list[str | None] | None = None
    """The revisions of the saved pack and the curation file, for as long as only the studio has written them."""
    unsaved: bool = True
    deleted: bool = False

    @property
    def target(self) -> Path:
        return self.out / "packs" / f"{self.stem}.json"

    @property
    def site(self) -> Path:
        return self.out / "sites" / self.stem

    @property
    def curation_file(self) -> Path:
        return self.out / (self.curation or f"curation/{self.stem}.json")

    @property
    def original_file(self) -> Path:
        """A copy of the pack that the saved one was curated from."""
        return self.out / "records" / f"{self.id}.json"

    @property
    def deleted_folder(self) -> Path:
        """Where its files are kept while it is deleted."""
        return self.out / "deleted" / f"{self.name}-{self.id}"

    @property
    def source(self) -> str:
        """Its origin, as `read_pack` takes it."""
        if self.origin in PUBLISHED_NAMES:
            return self.origin
        return os.path.normpath(self.out.resolve() / self.origin) if self.origin else str(self.target)

    def is_at(self, path: Path) -> bool:
        """Whether it is saved in this file, or came from it."""
        origin = pack_path(self.source) if self.source in PUBLISHED_NAMES else Path(self.source)
        return path.resolve() in (self.target.resolve(), origin.resolve())
