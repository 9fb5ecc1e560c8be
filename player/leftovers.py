"""A daily site's folder is published whole, so no file that stays in it may hold a withheld chart."""

import os
import re
import zlib
from base64 import b64decode
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes

from chartwright.packs import Entry
from chartwright.storage import MAX_FILE_BYTES
from chartwright.validator import InputError
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import fingerprint

_FINGERPRINT = re.compile(rf"(?:{'|'.join(genre.link_name for genre in GENRES.values())})/\d+/\d+/[\w.+-]*".encode())
_PENPA = re.compile(rb"[&;#?]p=([A-Za-z0-9+/%]{100,})")
_CELL = re.compile(rb'[^,;|"\t\r\n]+')
_CHART_FILE = re.compile(r"[0-9]{3,}-([\w-]+?)(-answer)?\.(svg|png|txt)(\.[0-9]+\.bak)?")
_COMPRESSED = (b"PK\3\4", b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!", b"\x28\xb5\x2f\xfd")


def refuse_leftovers(folder: Path, withheld: Sequence[Entry], disposable: Collection[Path]) -> None:
    """`disposable` are the files that the export replaces or removes."""
    # A full stop at the end may be a clue or the end of a sentence.
    links = {fingerprint(entry.chart).rstrip("./").encode() for entry in withheld}
    ids = {entry.id.lower().encode() for entry in withheld}
    for path in _files_in(folder):
        if path not in disposable and (objection := _objection(path, links, ids)):
            raise InputError(
                f"{path} {objection} charts that are to be withheld, and would be published with the site. "
                "Move it out of the folder, or choose another --out."
            )


def _objection(path: Path, links: set[bytes], ids: set[bytes]) -> str | None:
    if (named := _CHART_FILE.fullmatch(path.name)) and named[1].lower().encode() in ids:
        return "holds"
    if path.stat().st_size > MAX_FILE_BYTES:
        return "is too large to search for"
    content = path.read_bytes()
    if content.startswith(_COMPRESSED):
        return "is a workbook or an archive, which cannot be searched for"
    # Links and ids are ASCII, which UTF-16 only pads with zeros.
    text = content.replace(b"\0", b"")
    text = b"\n".join([text, *_penpa_headers(text)]).lower()
    if text.startswith(b"pzprv3") or (text.startswith(b"%pdf") and b"chartwright" in text):
        return "is an export that may hold"
    if any(found[0].rstrip(b".") in links for found in _FINGERPRINT.finditer(text)):
        return "holds"
    return "names" if any(cell[0].strip() in ids for cell in _CELL.finditer(text)) else None


def _penpa_headers(text: bytes) -> Iterator[bytes]:
    """Our Penpa+ links are compressed, and name the chart's own link as their source, with zZ for each z."""
    for packed in _PENPA.findall(text):
        with suppress(ValueError, zlib.error):
            start = zlib.decompressobj(-15).decompress(b64decode(unquote_to_bytes(packed) + b"=="), 2**16)
            yield start.replace(b"zZ", b"z")


def _files_in(folder: Path) -> Iterator[Path]:
    """A host may follow a link to a folder, so this does too. A repository has only what was published before."""
    entered = set()
    for above, folders, names in os.walk(folder, followlinks=True):
        entered.add(Path(above).resolve())
        folders[:] = sorted(name for name in folders if name != ".git" and Path(above, name).resolve() not in entered)
        yield from (path for name in sorted(names) if (path := Path(above, name)).is_file())
