"""Whatever goes wrong with a request, in the page's words."""

import json
import re
from collections.abc import Sequence
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from chartwright.validator import InputError
from chartwright.validator.chart import MAX_CLUE, MAX_SIDE

_LABELS = {
    "name": "the name",
    "title": "the title",
    "shelf": "the shelf's name",
    "clues": "a clue",
    "paint": "the paint",
    "chart": "the chart's link",
}
_EXPECTED = {
    "width": f"a whole number from 1 to {MAX_SIDE}",
    "height": f"a whole number from 1 to {MAX_SIDE}",
    "clues": f"a number up to {MAX_CLUE}, or ?",
    "paint": "a #, a dot or a hyphen for each square",
    "place": "a whole number",
    "grade": "easy, medium, hard or expert",
}
_ADVICE_WITH_AN_OPTION = re.compile(r"(?<=\. )[A-Z][^.]* --[a-z][^.]*\.")
_IN_THE_PAGE = {
    "Move it, or choose another --out.": "Move it away, and try again.",
    "`chartwright repair` can": "Repair, in the editor, can",
}


class ChangedOnDiskError(InputError):
    """Someone else has written a file that the studio was about to write."""


class Reply(JSONResponse):
    """In ASCII, since the name of a file on disk need not be valid Unicode."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, default=str).encode()


def label_of(place: Sequence[object]) -> str:
    """What the page calls the field at this place in a request."""
    key = _key(place)
    return _LABELS.get(key, f"the {key}")


def for_the_page(error: Exception) -> str:
    """The library's messages may advise an option of a command, and the page has none."""
    message = str(error)
    for advice, instead in _IN_THE_PAGE.items():
        message = message.replace(advice, instead)
    return _ADVICE_WITH_AN_OPTION.sub("", message).strip()


async def refuse(_: Request, error: Exception) -> Reply:
    if isinstance(error, RequestValidationError):
        return Reply({"error": _invalid(error.errors()[0])}, 400)
    if isinstance(error, OSError):
        return Reply({"error": f"{error.filename}: {error.strerror}."}, 400)
    return Reply({"error": for_the_page(error)}, 409 if isinstance(error, ChangedOnDiskError) else 400)


def _invalid(fault: dict[str, Any]) -> str:
    label, expected = label_of(fault["loc"]), _EXPECTED.get(_key(fault["loc"]))
    if fault["type"] == "value_error":
        return f"{fault['msg'].removeprefix('Value error, ')}."
    if fault["type"] == "missing":
        return f"{label} is missing."
    return f"{label} must be {expected}." if expected else f"{label} cannot be read. Reload the page."


def _key(place: Sequence[object]) -> str:
    keys = [key for key in place if isinstance(key, str) and key not in ("body", "query", "draft")]
    return keys[0] if keys else "request"
