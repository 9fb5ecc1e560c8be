"""Lays the copies of a motif as setters do: on shared rows and columns, out to the edges, and evenly."""

import math
from random import Random

from chartwright.packs.recipe import FEWEST_COPIES, Floors, Theme, motif_places, motif_turns
from chartwright.validator.kernel import Frame, Mask, grow

from .constraints import Grid

LINING_UP = ((2.5, 0.5), (0.5, 2.5), (2.0, 2.0))
"""The costs of taking up one more row and one more column. Each arrangement has one of these styles."""
ON_THE_BORDER, IN_A_CORNER, FILLING_A_GAP = 0.8, 0.5, 0.35
MIRRORING, SAME_WAY = 1.0, 3.0
"""For each clue whose mirror image is there already, and for a copy that lies the same way as the first."""
KEEPING = 100.0


class Arranger:
    """A place is a copy with its images under the symmetry. `usual` is the range of the genre's share of clues."""

    def __init__(self, grid: Grid, frame: Frame, theme: Theme, stream: Random, usual: tuple[float, float]) -> None:
        assert theme.motif
        self.grid, self.frame, self.stream, self.usual = grid, frame, stream, usual
        self.laid, self.shaded, self.size = grid.must_clue, grid.must_fill, len(motif_turns(theme.motif)[0])
        allowed = frozenset(frame.squares(grid.may_clue))
        self.too_near = dict(motif_places(theme.motif, theme.symmetry, frame.width, frame.height, allowed))
        self.rows = [frame.rectangle(top, 0, 1, frame.width) for top in range(frame.height)]
        self.columns = [frame.rectangle(0, left, frame.height, 1) for left in range(frame.width)]
        self.lines = {place: self._lines_of(place) for place in self.too_near}
        self.ways = {place: self._way_of(place) for place in self.too_near}
        self.style = stream.choice(LINING_UP)

    def _way_of(self, place: Mask) -> Mask:
        """The same for places whose first copies differ only by a shift."""
        first = place & -place
        return (place & grow(first, self.frame.whole, self.size, self.frame.stride)) // first

    def arrange(self, floors: Floors, kept: Mask = 0, trouble: Mask = 0) -> bool:
        """Fix the grid's clues, if this try finds room. They stay on `kept`, but for a copy near the `trouble`."""
        area = self.frame.whole.bit_count()
        least = max(math.ceil(floors.min_clues * area - 1e-9), FEWEST_COPIES * self.size)
        most = math.floor(floors.max_clues * area + 1e-9)
        usual = kept.bit_count() if kept and not trouble else self.stream.uniform(*self.usual) * area
        wanted = min(max(usual, least), most)
        if not kept:
            self.style = self.stream.choice(LINING_UP)
        moved = self._copy_near(kept, trouble & ~self.laid)
        clues, places = 0, [place for place in self.too_near if place != moved]
        while places := [place for place in places if (clues | place).bit_count() <= most]:
            bare = self.laid & ~clues
            choices = [place for place in places if place & bare & -bare] if bare else places
            is_full = not bare and clues.bit_count() >= max(wanted - self.size / 2, least)
            if is_full or not choices:
                choices = [place for place in choices if not place & ~kept]
            if not choices:
                break
            chosen = self._best(choices, clues, kept & ~moved)
            clues, near = clues | chosen, self.too_near[chosen]
            places = [place for place in places if not (place & near or self.too_near[place] & chosen)]
        if self.laid & ~clues or clues.bit_count() < least:
            return False
        self.grid.must_clue = self.grid.may_clue = clues
        self.grid.must_fill = self.shaded | clues
        return True

    def _copy_near(self, clues: Mask, trouble: Mask) -> Mask:
        near = grow(trouble, self.frame.whole, 1, self.frame.stride)
        placed = [place for place in self.too_near if trouble and not place & ~clues]
        return max(placed, key=lambda place: (place & near).bit_count() + self.stream.expovariate(1), default=0)

    def _best(self, places: list[Mask], clues: Mask, kept: Mask) -> Mask:
        """At random, with odds that grow with each place's worth."""
        (rows, columns), (for_a_row, for_a_column) = self._lines_of(clues), self.style
        ends, sides = self.rows[0] | self.rows[-1], self.columns[0] | self.columns[-1]
        mirrored = self.frame.mask((y, self.frame.width - 1 - x) for y, x in self.frame.squares(clues))
        ways = {self.ways[place] for place in self.too_near if not place & ~clues}
        gaps = self.frame.whole & ~grow(clues, self.frame.whole, 2, self.frame.stride)

        def worth(place: Mask) -> float:
            its_rows, its_columns = self.lines[place]
            cost = for_a_row * (its_rows & ~rows).bit_count() + for_a_column * (its_columns & ~columns).bit_count()
            gain = (
                ON_THE_BORDER * (place & (ends | sides)).bit_count() + IN_A_CORNER * (place & ends & sides).bit_count()
            )
            gain += FILLING_A_GAP * (self.too_near[place] & gaps).bit_count() + KEEPING * (place & kept).bit_count()
            gain += MIRRORING * (place & mirrored).bit_count()
            gain += SAME_WAY * (self.ways[place] in ways) * place.bit_count() / self.size
            return (gain - cost) * self.size / place.bit_count() - math.log(self.stream.expovariate(1) or 1)

        return max(places, key=worth)

    def _lines_of(self, area: Mask) -> tuple[int, int]:
        """A bit for each row, and for each column, that it has a square in."""
        rows, columns = (
            sum(1 << at for at, line in enumerate(lines) if line & area) for lines in (self.rows, self.columns)
        )
        return rows, columns
