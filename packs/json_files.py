"""JSON files that people may edit."""

import json
from typing import Any

from chartwright.validator import InputError

from .messages import errors_at
from .validation import folded


def json_table(text: str, source: str, format_name: str, kind: str) -> dict[str, Any]:
    """The file's table, once it is known to be of this format. `kind` is what messages call such a file."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cure = "Is a comma or a quote missing or spare?"
        raise InputError(f"{source}, line {error.lineno}: this is not JSON ({error.msg}). {cure}") from None
    except (RecursionError, ValueError):
        document = {}
    with errors_at(source):
        if (table := folded(document)).get("format") != format_name:
            raise InputError(f'this is not {kind}, which starts with "format": "{format_name}".')
    return table
