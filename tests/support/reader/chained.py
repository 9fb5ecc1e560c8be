"""Chained Block's own clauses."""

import re
from itertools import combinations

from .board import CORNERS, next_to, outline
from .counting import number_of, reads_what_is_left
from .grammar import FAULT, Clauses, Shown, confirm, reads

SHAPES = {
    3: {"line": "###", "L": "##/#."},
    4: {"line": "####", "L": "###/#..", "T": "###/.#.", "S": "##./.##", "square": "##/##"},
}

_CLASHES = Clauses()
"""Each gives the sets of clues that cannot all be in one chain."""


@_CLASHES.reads("the twins at {clues:squares}", "{clues}, which have the same shape")
def _twins(board, clues):
    confirm(len(clues) == 2 and clues <= board.clues and board.are_twins(*clues), "they are not twins")
    return [clues]


@_CLASHES.reads(r"{count} (?P<area>\d)s, at {clues:squares}(?:, with only {shapes:count} shapes to share)?")
def _surplus(board, count, area, clues, shapes=None):
    confirm(clues <= board.clues and [board.area(clue) for clue in clues] == [int(area)] * count, "it miscounts them")
    confirm(shapes in (None, len(SHAPES[int(area)])) and count > len(SHAPES[int(area)]), "there are shapes enough")
    return [clues]


@_CLASHES.reads("the blocks outlined at {clues:squares}")
def _outlined(board, clues):
    sized = ({clue for clue in clues if board.area(clue) == area} for area in SHAPES)
    surplus = [
        set(some)
        for alike, area in zip(sized, SHAPES, strict=True)
        for some in combinations(alike, len(SHAPES[area]) + 1)
    ]
    return surplus + [set(pair) for pair in combinations(clues, 2) if board.are_twins(*pair)]


def _chains_together(board, words, area):
    """Whether shading `area` puts one of the clashes that `words` name in one chain."""
    clashes = [clash for part in re.split(" or (?=[a-z])", words) for clash in _CLASHES.read(board, part)]
    return any(clash <= board.chain(area) for clash in clashes)


def has_shape(block, name):
    rows = SHAPES[len(block)].get(name, "").split("/")
    drawn = [(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    return bool(drawn) and outline(block) == outline(drawn)


@reads("shading {squares} would join the blocks of {clues}")
def would_join(board, squares, clues):
    confirm(len(clues) == 2 and all(squares <= board.exits(clue) for clue in clues), "it would not join them")
    return Shown(empty=squares)


@reads("{clues} are in one block")
def are_in_one_block(board, clues):
    confirm(len(clues) > 1 and clues <= board.held(min(clues)), "they are apart")
    return FAULT


@reads("shading {squares} would chain together {words}")
def would_chain(board, squares, words):
    confirm(all(_chains_together(board, words, {square}) for square in squares), "it would not chain them")
    return Shown(empty=squares)


@reads("one chain holds {words}")
def one_chain_holds(board, words):
    confirm(any(_chains_together(board, words, {clue}) for clue in board.clues), "they are in different chains")
    return FAULT


@reads(
    r"shading {squares} would finish {clue} as (?:a twin of|an? (?P<shape>\w+), like) {clues}"
    "(?:(?P<touching>, touching it)| in the same chain)"
)
def would_finish_as_a_twin(board, squares, clue, clues, shape=None, touching=""):
    for square in squares:
        after = board.marked([square])
        block = after.held(clue)
        confirm(len(block) == number_of(board, clue), "that would not finish it")
        confirm(shape is None or has_shape(block, shape), "it would have another shape")
        near = next_to(block, CORNERS) if touching else after.chain(block)
        twins = (other for other in clues if board.held(other) & near)
        confirm(any(after.are_twins(clue, other) for other in twins), "it would have no twin there")
    return Shown(empty=squares)


@reads(
    "only {clue} can reach the shading at {shading:squares}, and only by way of {squares}",
    "only {clue} can reach the shading at {shading:squares}, which would chain together {words}",
)
def has_one_owner(board, clue, shading, squares=(), words=None):
    confirm(shading <= board.filled and board.reachers(shading) == {clue}, "it is not the only one")
    confirm(not any(shading <= board.room(clue, {gap}) for gap in squares), "there is another way")
    if words is None:
        return Shown(filled=squares)
    clashing = {square for square in board.room(clue) if _chains_together(board, words, {clue, square})}
    confirm(not shading <= board.room(clue, clashing), "it can get there without chaining them")
    return FAULT


@reads_what_is_left("chain together {words}")
def must_keep_clear(board, clue, squares, words):
    confirm(all(_chains_together(board, words, {clue, square}) for square in squares), "it would not chain them")


@reads(
    r"{clue} cannot chain together {words}, so it leaves out {one:squares}"
    r"(?:, or else {other:squares}\. (?:Either way|Only leaving out {kept_out:squares} works, and then)|\. Then)"
    "(?:, without (?:any one of )?{lacking:squares},)? "
    "it (?:(?P<needs>needs all)|has at most) {count} squares?(?: left)?"
)
def cannot_take_both(board, clue, words, one, count, other=(), lacking=(), needs="", kept_out=None):
    other = other or one
    confirm(all(_chains_together(board, words, {clue, a, b}) for a in one for b in other), "it could take both")
    gaps = [{square} for square in lacking] or [set()]
    rooms = [board.room(clue, side | gap) for side in (one, other) for gap in gaps]
    confirm(max(map(len, rooms)) == count, f"its room is {max(map(len, rooms))}")
    if needs:
        confirm(count == number_of(board, clue) and not lacking, "it does not need them all")
        viable = [side for side, room in zip((one, other), rooms, strict=True) if len(room) == count]
        confirm(viable == ([kept_out] if kept_out else [one, other]), "it misnames the ways that leave room enough")
        return Shown(filled=board.open.intersection(*(room for room in rooms if len(room) == count)))
    confirm(count < number_of(board, clue), "that is room enough")
    return Shown(filled=lacking) if lacking else FAULT


@reads(
    "{clue} must meet another block, and its last open corner is {square}",
    "{clue} is complete, with no corner left at which to meet another block",
)
def is_short_of_corners(board, clue, square=None):
    confirm(board.lacks(clue) == 0, "it is not finished")
    confirm(board.corners(board.held(clue)) == {square} - {None}, "it has another corner")
    return Shown(filled={square}) if square else FAULT


def _meeting_places(board, clue):
    """An unfinished block may yet have a corner wherever its room has one."""
    if board.lacks(clue) == 0:
        return board.corners(board.held(clue))
    return next_to(board.room(clue), CORNERS) - board.held(clue) & (board.filled | board.open)


def _reached_by_partners(board, clue, but):
    confirm(but is None or (but == number_of(board, clue) and but <= 2), "a block of that size could meet it")
    partners = (other for other in board.clues - {clue} if but is None or board.area(other) != but)
    return set().union(*map(board.room, partners))


_PARTNER = "(?:other block|block but a {but:count})"


@reads(
    "{clue} has no corner left at which to meet another block",
    f"{{clue}} must meet another block at a corner, and no {_PARTNER} can reach {{squares}}",
    f"no {_PARTNER} can reach a corner of {{clue}}",
)
def has_no_partner(board, clue, but=None, squares=None):
    places = _meeting_places(board, clue)
    confirm(not (places | (squares or set())) & _reached_by_partners(board, clue, but), "a block can reach it")
    confirm(squares is None or places & board.open - board.room(clue) <= squares, "it has another corner")
    return FAULT


@reads(rf"{{clue}} must meet another block at {{corners:squares}}(?:\. No {_PARTNER} can reach {{squares}})?")
def has_one_partner(board, clue, corners, but=None, squares=frozenset()):
    confirm(board.lacks(clue) == 0 and corners == _meeting_places(board, clue), "those are not its corners")
    confirm(not squares & _reached_by_partners(board, clue, but), "a block can reach it")
    confirm(len(corners - squares) == 1, "more than one corner is left")
    return Shown(filled=corners - squares)


@reads("{clue} has no shape left: its chain has {words}")
def has_no_shape_left(board, clue, words):
    names = re.findall(r"\ban? (\w+)", words)
    confirm(board.lacks(clue) and set(names) == set(SHAPES[number_of(board, clue)]), "it has a shape left")
    alike = [one for one in board.chain({clue}) & board.clues if board.area(one) == board.number(clue)]
    blocks = [board.held(one) for one in alike if board.lacks(one) == 0]
    confirm(all(any(has_shape(block, name) for block in blocks) for name in names), "its chain lacks one")
    return FAULT
