"""Whatever goes wrong with a request, in the page's words."""

import json
import re
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from chartwright.validator import InputError

from ..additions import RepeatError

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


def for_the_page(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}."
    if isinstance(error, RequestValidationError):
        return _invalid(error.errors()[0])
    # The library's messages may advise an option of a command, and the page has none.
    message = str(error)
    for advice, instead in _IN_THE_PAGE.items():
        message = message.replace(advice, instead)
    return _ADVICE_WITH_AN_OPTION.sub("", message).strip()


async def refuse(_: Request, error: Exception) -> Reply:
    refusal = {"error": for_the_page(error), "repeats": error.held if isinstance(error, RepeatError) else None}
    return Reply(refusal, 409 if isinstance(error, ChangedOnDiskError) else 400)


def _invalid(fault: dict[str, Any]) -> str:
    key = next((key for key in fault["loc"][1:] if isinstance(key, str) and key != "draft"), "request")
    match fault["type"]:
        case "string_too_long":
            length, limit = len(fault["input"]), fault["ctx"]["max_length"]
            return f"the {key} has {length:,} characters, and the limit is {limit:,}. Shorten it."
        case "string_unicode":
            return f"the {key} is not UTF-8 text: it holds half a character. Type it again."
        case "value_error":
            return str(fault["ctx"]["error"]).removesuffix(".") + "."
        case "missing":
            return f"the {key} is missing."
    return f"the {key} {fault['msg'].replace('Input should', 'must')}."
