"""Matches a clause to the function that confirms it."""

import re
from typing import NamedTuple

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SQUARE = r"[A-Z]+\d+"
_AND = "(?:, | and | or )"
SQUARES = f"{SQUARE}(?:{_AND}{SQUARE})*"
_CLUE = rf"the (?:\d+|\?) at {SQUARE}"
_CLUES = f"(?:{_CLUE}(?:{_AND}{_CLUE})*|(?:the numbers|a number) at {SQUARES})"
_COUNT = rf"(?:\d+|none|{'|'.join(NUMBER_WORDS)})"


class RejectedError(AssertionError):
    pass


def confirm(holds, complaint):
    if not holds:
        raise RejectedError(complaint)


class Shown(NamedTuple):
    """What a clause has been found to prove, and the squares that it may have counted."""

    filled: frozenset = frozenset()
    empty: frozenset = frozenset()
    is_fault: bool = False
    counts: tuple = ()
    """Where it counts for several squares in turn, a figure may show any of these."""


FAULT = Shown(is_fault=True)


def squares_in(text):
    """In the order in which they are named."""
    found = []
    for letters, row in re.findall(r"\b([A-Z]+)(\d+)", text):
        column = sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters)))
        found.append((int(row) - 1, column - 1))
    return found


def _count(word):
    return int(word) if word.isdigit() else 0 if word == "none" else NUMBER_WORDS.index(word)


_KINDS = {
    "square": (SQUARE, lambda text: squares_in(text)[0]),
    "squares": (SQUARES, lambda text: set(squares_in(text))),
    "route": (SQUARES, squares_in),
    "clue": (_CLUE, lambda text: squares_in(text)[0]),
    "clues": (_CLUES, lambda text: set(squares_in(text))),
    "count": (_COUNT, _count),
    "counts": (f"{_COUNT}(?:{_AND}{_COUNT})*", lambda text: list(map(_count, re.split(_AND, text)))),
    "words": (".+?", str),
}
_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")


def match(template, text):
    """A template is a regular expression with fields: `{name:kind}`, or `{kind}` for one that is named so."""
    kinds = {name: _KINDS[kind or name] for name, kind in _FIELD.findall(template)}
    found = re.fullmatch(_FIELD.sub(lambda field: f"(?P<{field[1]}>{kinds[field[1]][0]})", template), text)
    if found is None:
        return None
    said = {name: words for name, words in found.groupdict().items() if words is not None}
    return {name: kinds[name][1](words) if name in kinds else words for name, words in said.items()}


class Clauses:
    def __init__(self):
        self.readers = []

    def reads(self, *templates):
        def register(reader):
            self.readers += [(template, reader) for template in templates]
            return reader

        return register

    def read(self, board, text):
        for template, reader in self.readers:
            if (fields := match(template, text)) is not None:
                return reader(board, **fields)
        raise RejectedError(f"cannot read {text!r}")


CLAUSES = Clauses()
reads, read = CLAUSES.reads, CLAUSES.read
