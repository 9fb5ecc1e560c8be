"""Makes one chart to order."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from chartwright.packs.recipe import FLOORS, Floors, default_floors, layout_marks
from chartwright.validator.chart import GRADES
from chartwright.validator.judges import Notify
from chartwright.validator.kernel import ENDLESS, Frame

from ..genres import PARTS
from ..order import Order, Outcome
from .restarts import charts_of
from .search import Search

WORK_PER_SQUARE = 50_000
"""The budget of one order."""
MOST_SQUARES = 100
"""A larger board gets no larger a budget, since each piece of its work takes longer."""
LATTICES = 6
EASING = (
    (),
    ("needs_connection", "needs_shape_rule", "needs_corner_rule", "min_open", "zero_start"),
    ("max_touching_clues", "max_small_clues", "min_clues", "max_clues"),
    tuple(FLOORS),
)
"""The turns in which an order's soft floors give way, while no chart is found."""


def make_chart(order: Order, notify: Notify | None = None) -> Outcome:
    level, frame = GRADES.index(order.grade), Frame(order.width, order.height)
    search = Search(order.genre, frame, order.floors, order.theme, Random(order.seed), (level, level), notify)
    theme = order.theme
    if (
        theme.symmetry
        and not (theme.motif or theme.layout or theme.picture)
        and search.area >= PARTS[order.genre].lattice_area
    ):
        search.lattices = LATTICES
    for floors, budget in _turns(order, work_budget(search)):
        search.steer_by(_for_free_clues(order, floors))
        for made in charts_of(search, budget):
            return Outcome(made.chart, made.grading, search.work())
    return Outcome(None, None, search.work())


def work_budget(search: Search) -> int:
    # A design leaves a small board so few charts that it needs as much work as a large one.
    is_designed = search.theme.symmetry or search.theme.numbers or search.theme.layout or search.theme.motif
    return WORK_PER_SQUARE * (MOST_SQUARES if is_designed else min(search.area, MOST_SQUARES))


def _turns(order: Order, budget: int) -> Iterator[tuple[Floors, int]]:
    """The floors of each turn, and the work at which it ends."""
    floors, turns = order.floors, EASING if order.soft else EASING[:1]
    is_free = not (order.theme.layout or order.theme.picture or order.theme.numbers or order.theme.unknowns)
    small = PARTS[order.genre].small_number
    if is_free and order.width * order.height > MOST_SQUARES and (floors.max_number or ENDLESS) > small:
        yield replace(floors, max_number=small), budget // 4
    for turn, keys in enumerate(turns, 1):
        floors = replace(floors, **{key: getattr(Floors, key) for key in keys if key in order.soft})
        yield floors, budget * turn // len(turns)


def _for_free_clues(order: Order, floors: Floors) -> Floors:
    """Where `max_number` has made room for one pinned number, that is no reason for other large ones."""
    usual = default_floors(order.genre, order.width, order.height, order.grade).max_number or 0
    is_pinned = str(floors.max_number) in layout_marks(order.theme.layout).values()
    if floors.max_number and is_pinned and not order.theme.picture:
        return replace(floors, max_number=min(floors.max_number, max((usual, *order.theme.numbers))))
    return floors
