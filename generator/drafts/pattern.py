"""What is wrong with a draft before any solving, in about the changes that it would take to put right."""

from chartwright.validator.kernel import UNKNOWN, flood, squares

from ..measures.score import Count, Fault, charge, clear, limit_of, measure
from .constraints import ANY_COUNT, NO_PIN, Constraints, Draft, GenreSearch
from .grid import square_at

HIGHEST_VALUE = 62


def measure_pattern(genre: GenreSearch, constraints: Constraints, draft: Draft) -> Fault:
    """It also counts the draft's numbers into the constraints."""
    grid, score, none = constraints.grid, constraints.score, draft.clues & 0
    filled, clues, unknowns = draft
    area = grid.squares.bit_count()
    clear(score)
    astray = grid.must_fill & ~filled | filled & ~grid.may_fill
    charge(score, Count.PICTURE, float(astray.bit_count()), astray)
    astray = grid.must_clue & ~clues | clues & ~grid.may_clue
    charge(score, Count.LAYOUT, 3.0 * astray.bit_count(), astray)
    _measure_numbers(constraints, draft)
    if constraints.unknowns != ANY_COUNT:
        charge(score, Count.UNKNOWNS, float(abs(unknowns.bit_count() - constraints.unknowns)), none)
    charge(score, Count.MIN_CLUES, 0.0 if clues else 1.0, none)
    measure(score, Count.MIN_FILLED, filled.bit_count() / area, area / 2, none)
    measure(score, Count.MAX_FILLED, filled.bit_count() / area, area / 2, none)
    measure(score, Count.MIN_CLUES, clues.bit_count() / area, float(area), none)
    measure(score, Count.MAX_CLUES, clues.bit_count() / area, float(area), none)

    # The side of the smallest square area that holds something wherever it lies.
    side, corners, dead = 1, grid.squares & ~filled, none
    while corners:
        dead = corners if side <= limit_of(score, Count.DEAD_AREA) else dead
        corners &= corners >> 1
        side, corners = side + 1, corners & corners >> grid.stride
    measure(score, Count.DEAD_AREA, float(side), dead.bit_count() / 2, dead << grid.stride + 1)
    genre.measure_pattern(constraints, draft)
    return score.fault


def _measure_numbers(constraints: Constraints, draft: Draft) -> None:
    grid, score, none, counted = constraints.grid, constraints.score, draft.clues & 0, draft.filled & ~draft.clues
    place, missing, small, lonely = 0, constraints.values, none, none
    for clue in squares(draft.clues):
        region, bit = flood(clue, counted, grid.stride), clue.bit_length() - 1
        number = region.bit_count() - 1 + constraints.smallest
        if grid.pins[bit] != NO_PIN:
            charge(score, Count.LAYOUT, float(abs(number - grid.pins[bit])), region)
        elif clue & draft.unknowns:
            charge(score, Count.MAX_NUMBER, (number - limit_of(score, Count.MAX_NUMBER)) / 2, region)
        else:
            measure(score, Count.MAX_NUMBER, float(number), 0.5, region)
        if clue & draft.unknowns:
            number = UNKNOWN
        elif constraints.values:
            charge(score, Count.NUMBERS, _steps_to_a_value(constraints.values, number) / 2, region)
            missing &= ~(1 << min(number, HIGHEST_VALUE))
        if 0 <= number <= constraints.smallest + 1:
            small |= clue
        if grid.images[bit] != bit and not square_at(grid, grid.images[bit]) & draft.clues:
            lonely |= clue
        constraints.numbers[place] = number
        place += 1
    while missing:
        charge(score, Count.NUMBERS, 2.0, none)
        missing &= missing - 1
    charge(score, Count.SYMMETRY, 3.0 * lonely.bit_count(), lonely)
    measure(score, Count.MAX_SMALL_CLUES, small.bit_count() / max(place, 1), float(place), small)


def _steps_to_a_value(values: int, number: int) -> int:
    steps = max(number - HIGHEST_VALUE, 0)
    while not (values >> max(number - steps, 0) | values >> min(number + steps, HIGHEST_VALUE)) & 1:
        steps += 1
    return steps
