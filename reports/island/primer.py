"""Island's page in the booklet."""

from ..booklet.primer import Primer

PRIMER = Primer(
    goal="Decide whether each square is land or water. Shade the water, and leave the land white.",
    rules=(
        "Every numbered square is land.",
        "A number counts its footprint: the unnumbered land that it reaches by steps across sides, around any bends. "
        "Its own square is not counted.",
        "Water stops a footprint, and so does another numbered square. Two numbers may count the same land.",
        "All the land, numbered squares included, forms one island, joined by sides. Corners do not join.",
    ),
    tip="Water has no rule of its own. Put a dot in each square that you know is land, and start with any 0: "
    "the unnumbered squares beside it are water.",
    example="island/6/6/p12h3m04g6g3k3h",
    example_answer=".....#/...###/..#..#/.##.##/####.#/##.###",
    example_note="Water is grey. The 0 has no unnumbered land beside it, but the 4 keeps it on the island.",
    filled_grey=1.0,
    empty_grey=0.62,
)
