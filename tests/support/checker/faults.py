"""What one look can find wrong with a half-solved board."""

from itertools import combinations

from .board import CORNERS, next_to, spread

SHAPES_OF = {3: 2, 4: 5}


def growing(board):
    return [clue for clue in board.known if (board.lacks(clue) or 0) > 0]


def is_short(board, clue, avoiding=frozenset(), besides=0):
    return len(board.counted(clue, board.room(clue, avoiding))) + besides < board.number(clue)


def breaks_a_rule(board):
    if any((board.lacks(clue) or 0) < 0 for clue in board.known):
        return True
    if any(is_short(board, clue) for clue in growing(board)):
        return True
    if board.is_island:
        is_broken = not board.filled <= spread({min(board.clues)}, board.filled | board.open)
    else:
        is_broken = any(breaks_a_block_rule(board, clue) for clue in board.clues)
    return is_broken or bool(board.filled.difference(*map(board.room, board.clues)))


def breaks_a_block_rule(board, clue):
    block = board.held(clue)
    is_alone = board.lacks(clue) == 0 and not board.corners(block)
    return len(block & board.clues) > 1 or is_alone or has_twins(board, board.chain(block))


def is_stranded(board):
    group = board.piece({min(board.clues)})
    while more := board.within_reach(group):
        group |= board.piece(more)
    return bool(board.clues - group)


def is_walled_in(board):
    walls = {
        square
        for clue in board.known
        for square in board.exits(clue)
        if board.number(clue) is not None and board.marked([square]).count(clue) > board.number(clue)
    }
    walled = board.marked(empty=walls)
    return breaks_a_rule(walled) or (board.is_island and is_stranded(walled))


def spare(board, clue, neighbour):
    """What the neighbour still lacks, less the way there, and with it the neighbour's patches in reach."""
    left, room = board.lacks(neighbour), board.room(clue)
    start = {clue} | board.held(clue) & board.held(neighbour)
    way = next((steps for steps in range(left) if next_to(spread(start, room, steps)) & board.exits(neighbour)), None)
    theirs = board.held(neighbour) - board.held(clue) - {neighbour}
    return 0 if way is None else left - way + sum(spread({square}, theirs) <= room for square in theirs)


def shares_too_little(*how_many):
    def is_so(board):
        for clue in growing(board):
            others = [other for other in board.known - {clue} if board.number(other) is not None]
            for neighbours in (some for count in how_many for some in combinations(others, count)):
                theirs = set().union(*(board.held(one) | board.exits(one) for one in neighbours)) - board.held(clue)
                if is_short(board, clue, theirs, sum(spare(board, clue, one) for one in neighbours)):
                    return True
        return False

    return is_so


def has_twins(board, chain):
    return any(board.are_twins(*pair) for pair in combinations(chain & board.clues, 2))


def clashes(board, chain):
    areas = [board.area(clue) for clue in chain & board.clues]
    return has_twins(board, chain) or any(areas.count(area) > shapes for area, shapes in SHAPES_OF.items())


def has_too_few_shapes(board):
    return any(clashes(board, board.chain({clue})) for clue in board.clues)


def lacks_a_partner(board, clue):
    area = board.area(clue)
    corners = board.corners(board.held(clue)) if board.lacks(clue) == 0 else next_to(board.room(clue), CORNERS)
    partners = (other for other in board.clues - {clue} if area not in (1, 2) or board.area(other) != area)
    return not any(corners & board.room(other) for other in partners)


def has_no_partner(board):
    return any(lacks_a_partner(board, clue) for clue in board.clues)


def cannot_keep_clear(clash):
    def is_so(board):
        strays = board.filled - board.piece(board.clues)
        for clue in board.clues:
            barred = {square for square in board.room(clue) if clash(board, board.chain({clue, square}))}
            if barred and clue in growing(board) and is_short(board, clue, barred):
                return True
            if barred and any(board.reachers({stray}) == {clue} for stray in strays - board.room(clue, barred)):
                return True
        return False

    return is_so


def needs_both_chains(board):
    chains = {frozenset(board.chain({square})) for square in board.filled}
    for clue in growing(board):
        zones = {chain: next_to(chain) | next_to(chain, CORNERS) | chain for chain in chains if clue not in chain}
        needed = [chain for chain, zone in zones.items() if is_short(board, clue, zone)]
        if any(clashes(board, board.chain({clue}) | one | other) for one, other in combinations(needed, 2)):
            return True
    return False


def has_no_shape(board):
    def fails(clue, block):
        placed = board.marked(block)
        if next_to(block) & board.filled - block:
            return True
        return clashes(placed, placed.chain(block)) or lacks_a_partner(placed, clue)

    for clue in board.known:
        if board.number(clue) in SHAPES_OF:
            blocks, room = {frozenset(board.held(clue))}, board.room(clue)
            for _ in range(board.lacks(clue)):
                blocks = {block | {square} for block in blocks for square in next_to(block) & room - block}
            if all(fails(clue, block) for block in blocks):
                return True
    return False


SEEN_BY = {
    "elbow": [is_walled_in],
    "stranded": [is_stranded],
    "walled-in": [is_walled_in],
    "difference": [shares_too_little(1)],
    "sum": [shares_too_little(2, 3)],
    "only-partner": [has_no_partner],
    "keep-clear": [cannot_keep_clear(has_twins)],
    "shapes-left": [has_no_shape],
    "shape-count": [has_too_few_shapes, cannot_keep_clear(clashes)],
    "not-both": [needs_both_chains],
    "no-shape-left": [has_no_shape],
}
"""Besides a broken rule, which every technique sees."""
GENRE_TECHNIQUES = {
    True: ["stranded", "walled-in", "difference", "sum"],
    False: ["elbow", "only-partner", "keep-clear", "shapes-left", "shape-count", "not-both"],
}


def shows_a_fault(board, technique=None):
    """With no technique, any of the genre's may see it."""
    names = [technique] if technique else GENRE_TECHNIQUES[board.is_island]
    return breaks_a_rule(board) or any(is_so(board) for name in names for is_so in SEEN_BY.get(name, ()))
