"""Island's rules, one function each."""

from collections.abc import Iterator

from ..chart.chart import Chart
from ..chart.squares import Square, square_name
from ..chart.violations import Violation, groups, spread, violation


def violations(chart: Chart, land: frozenset[Square]) -> Iterator[Violation]:
    yield from wrong_footprints(chart, land)
    yield from split_island(land)


def wrong_footprints(chart: Chart, land: frozenset[Square]) -> Iterator[Violation]:
    """A number is the size of its footprint: the unnumbered land that it reaches across sides."""
    unnumbered = land.difference(square for square, _ in chart.clues)
    for square, number in chart.clues:
        if number is None:
            continue
        footprint = spread(square, unnumbered) - {square}
        if len(footprint) != number:
            yield violation(
                "footprint-size",
                f"The {number} at {square_name(square)} has a footprint of {len(footprint)}.",
                footprint | {square},
            )


def split_island(land: frozenset[Square]) -> Iterator[Violation]:
    """All land is one side-connected island. The largest piece is taken to be it."""
    mainland, *others = sorted(groups(land), key=len, reverse=True)
    for piece in others:
        yield violation(
            "split-island",
            f"The land at {square_name(min(piece))} is not connected to the land at {square_name(min(mainland))}.",
            piece,
        )
