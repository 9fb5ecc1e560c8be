"""What the routes take from a request's body."""

import io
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


async def uploaded(request: Request, name: str, wanted: str) -> str:
    """The whole body, read as the file with this name. `wanted` says what such a file is."""
    return read_stream(io.BytesIO(await request.body()), name, wanted)
