"""What the routes take from a request's body."""

import io
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import Body, Request

from chartwright.packs.format import LONGEST_LINE, LONGEST_TEXT, check_length, one_line
from chartwright.storage import check_unicode, read_stream
from chartwright.validator import InputError

from .refusals import label_of

Text = Annotated[str, Body(embed=True)]
OptionalText = Annotated[str | None, Body(embed=True)]
Flag = Annotated[bool, Body(embed=True)]
Place = Annotated[int, Body()]
"""Counted from 0."""

_LONG_TEXTS = {"note", "introduction", "chart", "answer", "link", "replacing", "paint", "floors"}


async def check_texts(request: Request) -> None:
    """JSON can carry half a character, which no file and no reply could hold, and a text of any length."""
    document, is_upload = None, "name" in request.query_params
    if not is_upload:
        with suppress(ValueError, RecursionError):
            document = await request.json()
    _check_texts(document, ())


def _check_texts(value: object, place: Sequence[object]) -> None:
    if isinstance(value, str):
        is_long = not _LONG_TEXTS.isdisjoint(place)
        check_length(value, LONGEST_TEXT if is_long else LONGEST_LINE, label_of(place))
        check_unicode(value, label_of(place))
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_texts(item, (*place, key))


def visible(text: str, refusal: str) -> str:
    """A title as one clean line, which must have something to see."""
    if not any(letter.isprintable() and not letter.isspace() for letter in text):
        raise InputError(refusal)
    return one_line(text)


def uploaded_text(wanted: str) -> Callable[[Request, str], Awaitable[str]]:
    """The whole body, read as the file that the query's `name` names. `wanted` says what such a file is."""

    async def read(request: Request, name: str) -> str:
        return read_stream(io.BytesIO(await request.body()), name, wanted)

    return read
