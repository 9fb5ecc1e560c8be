"""What the routes take from a request's body."""

import io
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import Body, Request

from chartwright.packs.doors.calls import one_line
from chartwright.validator import InputError
from chartwright.validator.doors.files import check_unicode, read_stream

from .refusals import label_of

Text = Annotated[str, Body(embed=True)]
OptionalText = Annotated[str | None, Body()]
Flag = Annotated[bool, Body(embed=True)]
Place = Annotated[int, Body()]
"""Counted from 0."""


async def check_texts(request: Request) -> None:
    """JSON can carry half a character, which no file and no reply could hold."""
    document, is_upload = None, "name" in request.query_params
    if not is_upload:
        with suppress(ValueError, RecursionError):
            document = await request.json()
    _check_texts(document, ())


def _check_texts(value: object, place: Sequence[object]) -> None:
    if isinstance(value, str):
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
        data = await request.body()
        try:
            return read_stream(io.BytesIO(data), name)
        except InputError:
            # Saving it as UTF-8 would not help an image, a PDF or a spreadsheet.
            if b"\0\0" in data or data.startswith(b"%PDF"):
                raise InputError(f"{name} is not a text file. {wanted}") from None
            raise

    return read
