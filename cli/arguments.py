"""The command line's raw text."""

from collections.abc import Sequence
from itertools import pairwise
from os.path import lexists
from pathlib import Path

from chartwright.storage import check_unicode


def check_arguments(arguments: Sequence[str]) -> None:
    """Refuse text that is not UTF-8, unless it is the name of a file or folder that is already there."""
    for before, argument in pairwise(["", *arguments]):
        option, _, value = argument.partition("=") if argument.startswith("--") else (before, "", argument)
        if not value.isascii():
            new = (part.name for part in (Path(value), *Path(value).parents) if not lexists(part))
            check_unicode("/".join(new), option if option.startswith("--") else "an argument")
