"""The clauses that count around one clue, in both genres."""

from .board import next_to
from .grammar import FAULT, Shown, confirm, read, reads

_CLEAR = "(?: clear of other blocks| within reach)?"
_WAY_ON = f"its only way on{_CLEAR} (?:is|runs through) {{route}}"
WITHOUT = "(?:without (?P<each>any one of )?{lacking:squares}, )?"
_THE_WAY = "(?:, and the way to {goal:square} is through {way:squares})?"


def number_of(board, clue):
    confirm(clue in board.clues and board.number(clue) is not None, "it uses a number that it does not cite")
    return board.number(clue)


def holding(board, clue):
    return (board.counted(clue, board.held(clue)),)


@reads(
    "{clue} can have no unnumbered land beside it",
    "{clue} already has its {count} squares?",
)
def has_its_squares(board, clue, count=0):
    confirm(board.count(clue) == count == number_of(board, clue), "it does not have just so many")
    return Shown(empty=board.exits(clue), counts=holding(board, clue))


@reads("the block of {clue} is complete")
def is_complete(board, clue):
    return has_its_squares(board, clue, board.count(clue))


@reads("{clue} has {count} squares?, which is too many")
def has_too_many(board, clue, count):
    confirm(board.count(clue) == count > number_of(board, clue), "it does not have so many, or may")
    return FAULT._replace(counts=holding(board, clue))


@reads(f"{{clue}} has (?:only )?{{count}} squares?(?: yet)?, and {_WAY_ON}")
def has_one_way_on(board, clue, count, route):
    confirm(board.count(clue) == count, "it has another count")
    ahead = board
    for square in route:
        confirm(ahead.count(clue) < number_of(board, clue), "it need not go on")
        confirm(ahead.exits(clue) & ahead.free_for(clue) == {square}, "that is not its only way on")
        ahead = ahead.marked([square])
    return Shown(filled=set(route), counts=holding(board, clue))


@reads(f"the shading at {{squares}} must join a number, and {_WAY_ON}")
def stray_has_one_way_on(board, squares, route):
    confirm(squares <= board.filled and board.piece(squares) == squares, "that is not a patch of shading")
    for square in route:
        confirm(not board.piece(squares) & board.clues, "it has a number")
        confirm(next_to(board.piece(squares)) & board.open == {square}, "that is not its only way on")
        board = board.marked([square])
    return Shown(filled=set(route))


@reads("(?:land at|shading) {squares} would give {clue} (?P<at_least>at least )?{count} squares?")
def would_overflow(board, squares, clue, count, at_least=""):
    areas = [holding(board.marked([square]), clue)[0] for square in squares]
    confirm(min(map(len, areas)) == count > number_of(board, clue), "it would not have so many, or may")
    confirm(at_least or max(map(len, areas)) == count, "some would give it more")
    return Shown(empty=squares, counts=tuple(area for area in areas if len(area) == count))


@reads("{clue} takes just one more square, {ways:squares}, and (?:it is|both are) beside {squares}")
def takes_one_more(board, clue, ways, squares):
    confirm(board.count(clue) + 1 == number_of(board, clue), "it does not take just one more")
    confirm(board.exits(clue) & board.free_for(clue) == ways, "those are not its ways on")
    confirm(all(squares <= next_to({way}) for way in ways), "they are not beside it")
    return Shown(empty=squares, counts=holding(board, clue))


def weigh(board, clue, room_without, count, besides=0, lacking=(), each="", how="only", goal=None, way=frozenset()):
    """Confirms the `count` of a room, less each square of `lacking` in turn. It may get more `besides`."""
    confirm(
        len(lacking) <= 1 or (each and (how == "at most" or not count)),
        "it is not clear whether it lacks one of them or all",
    )
    rooms = [board.counted(clue, room_without(gap)) for gap in [{square} for square in lacking] or [set()]]
    confirm(max(map(len, rooms)) == count, f"its room is {max(map(len, rooms))}")
    confirm(goal is None or {goal} == lacking, "the way leads elsewhere")
    for square in way:
        confirm(room_without({square}) <= room_without({goal}), "there is another way")
    counts, to_spare = tuple(room for room in rooms if len(room) == count), count + besides - number_of(board, clue)
    confirm(to_spare < 0 or (to_spare == 0 and not lacking), "that is room enough")
    if lacking or to_spare == 0:
        return Shown(filled=lacking | way if lacking else rooms[0] & board.open, counts=counts)
    return FAULT._replace(counts=counts)


@reads(f"{WITHOUT}{{clue}} has (?:no room|room for (?P<how>only|exactly|at most) {{count}} squares?){_CLEAR}{_THE_WAY}")
def has_room(board, clue, how="only", count=0, **shortage):
    confirm((how == "exactly") == (count == number_of(board, clue)), f"it is not {how} that")
    return weigh(board, clue, lambda gap: board.room(clue, gap), count, how=how, **shortage)


def reads_what_is_left(harm):
    """For a clause that bars squares from a clue for some `harm`. Its reader confirms the harm of each."""

    def register(confirm_harm):
        @reads(
            rf"(?P<name>{{clue}}) cannot take {{squares}}, which would {harm}\. That leaves {{room:words}}",
            rf"(?P<name>{{clue}}) cannot take {{squares}}, which would {harm}\. "
            "Without {lacking:words} too, it has {room:words}",
        )
        def is_left_short(board, name, clue, squares, room, lacking="", **said):
            confirm_harm(board, clue, squares, **said)
            return read(board.marked(empty=squares), f"{lacking and f'without {lacking}, '}{name} has {room}")

        return confirm_harm

    return register


@reads(
    "no (?:number|block) can reach (?:the (?:land|shading) at )?{squares}",
    "no (?:number|block) (?P<at_all>has a way to) (?:the (?:land|shading) at )?{squares}",
    "no (?:number|block) can reach {squares}: (?P<even>even )?{clues} falls? short",
)
def is_out_of_reach(board, squares, clues=None, even="", at_all=""):
    """Without "even", the clues that are named are all that have a way there."""
    confirm(not clues or all(board.knowing(()).room(clue) & squares for clue in clues), "it has no way there at all")
    if at_all or (clues and not even):
        board = board.knowing(clues or ())
    confirm(not board.reachers(squares), "some clue can reach it")
    return FAULT if squares <= board.filled else Shown(empty=squares)
