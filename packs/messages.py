"""The parts that refusals share: the place in front, and a cure for a misspelt word."""

import difflib
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list


def suggestion(word: str, choices: Collection[str]) -> str:
    """The cure for a word that is not among the choices."""
    if close := difflib.get_close_matches(word, choices, n=1):
        return f"Did you mean {close[0]}?"
    return f"Choose from {spoken_list(choices, 'or')}."


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Put the place in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
