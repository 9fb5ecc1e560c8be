"""A daily site's folder is published whole, so no file that stays in it may hold a withheld chart."""

import os
import re
from collections.abc import Callable, Collection
from pathlib import Path

from chartwright.validator import InputError
from chartwright.validator.doors.files import MAX_FILE_BYTES
from chartwright.validator.doors.values import GENRES

_FINGERPRINT = re.compile(rf"(?:{'|'.join(genre.link_name for genre in GENRES.values())})/\d+/\d+/[\w.+-]*".encode())


def refuse_leftovers(folder: Path, withheld: Collection[str], will_go: Callable[[Path, bytes], bool]) -> None:
    """`withheld` are fingerprints. `will_go` says whether the export removes or replaces a file with that content."""
    # A full stop at the end may be a clue or the end of a sentence.
    wanted = {fingerprint.rstrip("./").encode() for fingerprint in withheld}
    for above, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != ".git")
        for path in (Path(above, name) for name in sorted(names)):
            if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
                continue
            content = path.read_bytes()
            if wanted & {found.rstrip(b".") for found in _FINGERPRINT.findall(content)} and not will_go(path, content):
                raise InputError(
                    f"{path} holds charts that are to be withheld, and would be published with the site. "
                    "Move it out of the folder, or choose another --out."
                )
