"""A half-solved board, and what can be seen on it by spreading and counting."""

from dataclasses import dataclass, replace
from itertools import product

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def next_to(area, ways=SIDES):
    return {(y + down, x + across) for y, x in area for down, across in ways}


def spread(start, through, steps=None, ways=SIDES):
    reached = edge = set(start)
    while edge and (steps is None or steps > 0):
        edge = (next_to(edge, ways) & through) - reached
        reached, steps = reached | edge, steps and steps - 1
    return reached


def outline(block):
    """Equal for blocks of one shape."""
    images = []
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        image = [(x * down, y * across) if swap else (y * down, x * across) for y, x in block]
        top, left = map(min, zip(*image, strict=True))
        images.append(sorted((y - top, x - left) for y, x in image))
    return min(images)


@dataclass(frozen=True)
class Board:
    is_island: bool
    printed: dict
    """Each clue's number, or None for `?`."""
    known: frozenset
    """The clues whose numbers may be used."""
    filled: frozenset
    open: frozenset

    @classmethod
    def of(cls, chart, marks=()):
        printed = dict(chart.clues)
        board = cls(
            chart.genre == "island",
            printed,
            frozenset(printed),
            frozenset(printed),
            frozenset(product(range(chart.height), range(chart.width))).difference(printed),
        )
        drawn = {(y, x): mark for y, row in enumerate(marks) for x, mark in enumerate(row)}
        return board.marked(*([square for square in drawn if drawn[square] == mark] for mark in "#."))

    def marked(self, filled=(), empty=()):
        return replace(
            self, filled=self.filled.union(filled).difference(empty), open=self.open.difference(filled, empty)
        )

    def knowing(self, clues):
        return replace(self, known=self.known.intersection(clues))

    @property
    def clues(self):
        return set(self.printed)

    def number(self, clue):
        return self.printed[clue] if clue in self.known else None

    def held(self, clue):
        """The clue's square, with its block or its footprint so far."""
        return spread({clue}, self.filled - self.clues if self.is_island else self.filled)

    def counted(self, clue, area):
        return area - {clue} if self.is_island else area

    def count(self, clue):
        return len(self.counted(clue, self.held(clue)))

    def exits(self, clue):
        return next_to(self.held(clue)) & self.open

    def lacks(self, clue):
        """How many squares it still takes, or None if nobody can tell."""
        if self.number(clue) is None:
            return None if self.exits(clue) else 0
        return self.number(clue) - self.count(clue)

    def area(self, clue):
        return None if self.lacks(clue) is None else self.count(clue) + self.lacks(clue)

    def free_for(self, clue):
        """The squares that are not kept from it by a mark, a number or another block."""
        free = (self.filled | self.open) - self.clues
        if self.is_island:
            return free
        others = spread(self.clues - {clue}, self.filled)
        return free - others - next_to(others)

    def room(self, clue, avoiding=frozenset()):
        return spread(self.held(clue), self.free_for(clue) - avoiding, self.lacks(clue))

    def reachers(self, area):
        return {clue for clue in self.clues if self.room(clue) & set(area)}

    def piece(self, area):
        return spread(area, self.filled)

    def within_reach(self, piece):
        """The clues outside a piece of land that it can join. Land between two numbers counts for both."""
        return {
            other
            for clue in piece & self.clues
            for other in next_to(self.room(clue)) & self.clues - piece
            if clue in next_to(self.room(other))
        }

    def chain(self, area):
        return spread(area, self.filled, ways=SIDES + CORNERS)

    def corners(self, block):
        return next_to(block, CORNERS) - next_to(block) - block & (self.filled | self.open)

    def are_twins(self, one, other):
        """A 1 or a 2 has its shape before it is finished."""
        if one == other or self.area(one) is None or self.area(one) != self.area(other):
            return False
        finished = self.lacks(one) == self.lacks(other) == 0
        return self.area(one) <= 2 or (finished and outline(self.held(one)) == outline(self.held(other)))
