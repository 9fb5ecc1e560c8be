"""What the routes take from a request's body."""

import io
from typing import Annotated

from fastapi import Body, Depends, Request

from chartwright.validator.files import read_stream

Text = Annotated[str, Body(embed=True)]
OptionalText = Annotated[str | None, Body()]
Flag = Annotated[bool, Body(embed=True)]


async def _file_text(request: Request, name: str) -> str:
    return read_stream(io.BytesIO(await request.body()), name)


FileText = Annotated[str, Depends(_file_text)]
"""The whole body, read as the file that the query's `name` names."""
