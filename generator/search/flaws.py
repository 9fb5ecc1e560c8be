"""What is wrong with a draft before any solving, in about the changes that it would take to put right."""

from chartwright.validator.kernel import UNKNOWN, Mask, flood, squares

from ..drafts.constraints import ANY_COUNT, NO_PIN, Constraints, Count, Draft, Fault, GenreSearch, excess, noted
from ..drafts.grid import square_at

HIGHEST_VALUE = 62


def flaws(genre_search: GenreSearch, constraints: Constraints, draft: Draft) -> Fault:
    """It also counts the draft's numbers into the constraints."""
    grid, limits, none = constraints.grid, constraints.limits, draft.clues & 0
    filled, clues, unknowns = draft
    area, count = grid.squares.bit_count(), clues.bit_count()
    astray = grid.must_fill & ~filled | filled & ~grid.may_fill
    fault = noted(Fault(0.0, none, 0), float(astray.bit_count()), astray, Count.PICTURE)
    astray = grid.must_clue & ~clues | clues & ~grid.may_clue
    fault = noted(fault, 3.0 * astray.bit_count(), astray, Count.LAYOUT)
    fault = _numbers(constraints, draft, fault)
    if constraints.unknowns != ANY_COUNT:
        fault = noted(fault, float(abs(unknowns.bit_count() - constraints.unknowns)), none, Count.UNKNOWNS)
    fault = noted(fault, excess(limits.min_filled * area, float(filled.bit_count())) / 2, none, Count.MIN_FILLED)
    fault = noted(fault, excess(float(filled.bit_count()), limits.max_filled * area) / 2, none, Count.MAX_FILLED)
    fault = noted(fault, excess(max(limits.min_clues * area, 1.0), float(count)), none, Count.MIN_CLUES)
    fault = noted(fault, excess(float(count), limits.max_clues * area), none, Count.MAX_CLUES)
    if limits.dead_area < grid.stride:
        corners = empty_corners(grid.squares & ~filled, int(limits.dead_area), grid.stride)
        cost = excess(corners.bit_count() / 2, 0.0)
        fault = noted(fault, cost, corners << grid.stride + 1, Count.DEAD_AREA)
    return genre_search.flaws(constraints, draft, fault)


def empty_corners(empty: Mask, side: int, stride: int) -> Mask:
    """The top left squares of the empty areas with this side."""
    for _ in range(side - 1):
        empty &= empty >> 1
        empty &= empty >> stride
    return empty


def _numbers(constraints: Constraints, draft: Draft, fault: Fault) -> Fault:
    grid, none, counted = constraints.grid, draft.clues & 0, draft.filled & ~draft.clues
    place, missing, small, lonely = 0, constraints.values, none, none
    for clue in squares(draft.clues):
        region, bit = flood(clue, counted, grid.stride), clue.bit_length() - 1
        number = region.bit_count() - 1 + constraints.smallest
        if grid.pins[bit] != NO_PIN:
            fault = noted(fault, float(abs(number - grid.pins[bit])), region, Count.LAYOUT)
        else:
            fault = noted(fault, excess(float(number), constraints.limits.max_number) / 2, region, Count.MAX_NUMBER)
        if clue & draft.unknowns:
            number = UNKNOWN
        elif constraints.values:
            fault = noted(fault, _steps_to_a_value(constraints.values, number) / 2, region, Count.NUMBERS)
            missing &= ~(1 << min(number, HIGHEST_VALUE))
        if 0 <= number <= constraints.smallest + 1:
            small |= clue
        if not square_at(grid, grid.images[bit]) & draft.clues:
            lonely |= clue
        constraints.numbers[place] = number
        place += 1
    while missing:
        fault, missing = noted(fault, 2.0, none, Count.NUMBERS), missing & missing - 1
    fault = noted(fault, 3.0 * lonely.bit_count(), lonely, Count.SYMMETRY)
    cost = excess(float(small.bit_count()), constraints.limits.max_small_clues * place)
    return noted(fault, cost, small, Count.MAX_SMALL_CLUES)


def _steps_to_a_value(values: int, number: int) -> int:
    steps = max(number - HIGHEST_VALUE, 0)
    while not (values >> max(number - steps, 0) | values >> min(number + steps, HIGHEST_VALUE)) & 1:
        steps += 1
    return steps
