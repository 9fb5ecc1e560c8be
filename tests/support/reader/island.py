"""Island's own clauses."""

from .board import next_to, spread
from .counting import WITHOUT, number_of, reads_what_is_left, weigh
from .grammar import FAULT, Shown, confirm, read, reads

_WHO = "(?:the land at {land:square}|{clues})"


@reads("water cuts {squares} off from the island")
def is_a_pocket(board, squares):
    confirm(not spread(squares, board.filled | board.open) & board.filled, "it is not cut off")
    return Shown(empty=squares)


@reads("every route between the land at {one:square} and the land at {other:square} runs through {squares}")
def is_a_bridge(board, one, other, squares):
    confirm({one, other} <= board.filled, "that is not land")
    confirm(not any(board.marked(empty=[gap]).joined(one, other) for gap in squares), "there is another route")
    return Shown(filled=squares)


@reads("water parts the land at {one:square} from the land at {other:square}")
def is_parted(board, one, other):
    confirm({one, other} <= board.filled and not board.joined(one, other), "they are not parted")
    return FAULT


@reads_what_is_left("overflow (?:(?P<itself>it)|a number|{clues})")
def _confirm_walls(board, clue, walls, clues=None, itself=""):
    for wall in walls:
        overflowed = {clue} if itself else clues or board.clues
        counts = ((board.marked([wall]).count(one), board.number(one)) for one in overflowed)
        confirm(any(number is not None and count > number for count, number in counts), "it overflows nothing")


@reads(r"{squares} would overflow (?:a number|{clues})\. Without {walls:squares}, {words}")
def is_walled_in(board, squares, walls, words, clues=None):
    confirm(walls == squares, "it leaves out other squares")
    _confirm_walls(board, None, squares, clues)
    return read(board.marked(empty=squares), words)


def _piece(board, land, clues):
    confirm((clues or {land}) <= board.filled, "that is not land")
    return board.piece(clues or {land})


@reads(
    f"{_WHO} must join (?:another number|a number beyond it). "
    "Only {goals:clues} is near enough, and only by way of {squares}",
    f"the counts let {_WHO} join another number only by way of {{squares}}",
)
def has_one_way_to_join(board, squares, goals=None, land=None, clues=None):
    piece = _piece(board, land, clues)
    confirm(board.clues - piece, "there is no other number")
    confirm(goals is None or board.within_reach(piece) <= goals, "it can reach other numbers than those")
    confirm(not any(board.marked(empty=[gap]).within_reach(piece) for gap in squares), "there is another way")
    return Shown(filled=squares)


@reads(f"{_WHO} can reach no other number within the counts")
def reaches_no_other(board, land=None, clues=None):
    piece = _piece(board, land, clues)
    confirm(board.clues - piece and not board.within_reach(piece), "it can reach another number")
    return FAULT


@reads(f"the counts cut off {_WHO}")
def is_cut_off(board, land=None, clues=None):
    group = _piece(board, land, clues)
    while more := board.within_reach(group):
        group |= board.piece(more)
    confirm(board.clues - group, "it can reach every number")
    return FAULT


@reads("{clues} (?:has all its|have all their) squares, and (?:(?:is|are) cut off|{words})")
def have_all_their_squares(board, clues, words=None):
    confirm(all(board.count(clue) == number_of(board, clue) for clue in clues), "it does not have them all")
    return read(board, words) if words else is_cut_off(board, clues=clues)


def _spare(board, clue, neighbour):
    """What the neighbour still lacks, less the way there, and with it the neighbour's patches in reach."""
    left, room = number_of(board, neighbour) - board.count(neighbour), board.room(clue)
    start = {clue} | board.held(clue) & board.held(neighbour)
    way = next((steps for steps in range(left) if next_to(spread(start, room, steps)) & board.exits(neighbour)), None)
    theirs = board.held(neighbour) - board.held(clue) - {neighbour}
    return 0 if way is None else left - way + sum(spread({square}, theirs) <= room for square in theirs)


_OWN = f"{WITHOUT}{{clue}} reaches (?:(?P<how>only|at most) )?{{count}} squares? of its own"
_SPARE = "can spare (?:only )?{counts}(?P<after> after the way there)?"


@reads(
    _OWN + ", and {clues} " + _SPARE,
    _OWN + r"\. Land through {gates:squares} also counts for {clues}, which " + _SPARE,
)
def shares_with_neighbours(board, clue, count, counts, clues, gates=None, after="", **shortage):
    spare = [_spare(board, clue, neighbour) for neighbour in sorted(clues)]
    confirm(counts == spare, f"they can spare {spare}")
    lacking = [board.lacks(neighbour) for neighbour in sorted(clues)]
    confirm(not after or any(map(int.__lt__, spare, lacking)), "the way there takes nothing")
    theirs = set().union(*(board.held(one) | board.exits(one) for one in clues)) - board.held(clue)
    shown = weigh(board, clue, lambda gap: board.room(clue, theirs | gap), count, sum(spare), **shortage)
    ways_in = [next_to(own | {clue}) & theirs & board.open for own in shown.counts]
    confirm(gates is None or gates in ways_in, "those are not the ways to its neighbours")
    return shown
