"""A draft's order: reading it, and checking it as it is typed."""

import re
from collections.abc import Iterator
from typing import Any

from chartwright.packs.recipe import (
    MAX_SIDE,
    MOTIFS,
    THEME_KEYS,
    Floors,
    Theme,
    check_theme,
    motif_of,
    read_floor_options,
    read_floor_settings,
    read_theme,
    settle_floors,
)
from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, spoken_list, square_name
from chartwright.validator.notations import Document

from .drafts import StudioDraft

# The library speaks of options and of a recipe's keys, where the page has controls.
_CONTROLS = {"--floor": "Floors", "floors: ": "Floors: ", "best_of": "“Best of”"}
_EXPLAINED = {"the layout": "The layout is your pins and rings.", "the picture": "The picture is your paint."}


def in_the_pages_terms(text: str) -> str:
    for option, control in _CONTROLS.items():
        text = text.replace(option, control)
    return " ".join([text, *(meaning for term, meaning in _EXPLAINED.items() if term in text)])


def theme_of(draft: StudioDraft) -> Theme:
    keys = draft.model_dump(include=set(THEME_KEYS))
    return read_theme(draft.genre, **keys, picture=draft.picture(), layout=draft.layout())


def floors_of(draft: StudioDraft) -> dict[str, Any]:
    options = re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", draft.floors))
    return read_floor_settings(draft.genre, read_floor_options(options))


def check_order(draft: StudioDraft) -> Document:
    """Why no chart of any grade can meet it, or else what the draft's own clues lack."""
    # Paint that is half done breaks rules at every stroke, and the verdict says so already.
    draft = draft.model_copy(update={"paint": "-" * len(draft.paint)})
    try:
        theme, floors = theme_of(draft), floors_of(draft)
        if max(draft.width, draft.height) <= MAX_SIDE:
            board = GENRES[draft.genre], draft.width, draft.height
            check_theme(theme, *board, None, count=1)
            settle_floors(Floors(), floors, theme, *board, None)
    except InputError as error:
        return {"refusal": in_the_pages_terms(str(error)), "unmet": []}
    return {"refusal": None, "unmet": list(_unmet(draft, theme))}


def _unmet(draft: StudioDraft, theme: Theme) -> Iterator[str]:
    if not (chart := draft.chart()):
        return
    values = [number for _, number in chart.clues]
    if theme.motif and (motif_of(chart) != theme.motif if theme.motif in MOTIFS else not motif_of(chart)):
        yield "The clues are not three or more separate copies of the motif yet."
    if theme.numbers:
        allowed = (None, *theme.numbers)
        if strays := [f"{number} at {square_name(square)}" for square, number in chart.clues if number not in allowed]:
            yield f"Not among the numbers: {', '.join(strays)}."
        if absent := [str(number) for number in theme.numbers if number not in values]:
            yield f"No clue is {spoken_list(absent, 'or')} yet."
    if theme.unknowns not in (None, values.count(None)):
        yield f"Unknowns asks for {theme.unknowns}, and the board has {values.count(None)}."
