"""What the routes take from a request's body."""

import io
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import Body, Request
from pydantic import Field

from chartwright.packs.format import LONGEST_LINE, LONGEST_TEXT
from chartwright.storage import read_stream

# With a limit, pydantic also refuses half a character, which JSON can carry and no file could hold.
Line = Annotated[str, Field(max_length=LONGEST_LINE)]
Prose = Annotated[str, Field(max_length=LONGEST_TEXT)]

Value = TypeVar("Value")
Sent = Annotated[Value, Body(embed=True)]
"""A field of the JSON body."""


def uploaded_text(wanted: str) -> Callable[[Request, str], Awaitable[str]]:
    """The whole body, read as the file that the query's `name` names. `wanted` says what such a file is."""

    async def read(request: Request, name: str) -> str:
        return read_stream(io.BytesIO(await request.body()), name, wanted)

    return read
