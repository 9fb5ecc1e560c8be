"""When a chart is too like another, or out of place. This door loads NumPy."""

from ..first_pass import (
    ALIKE_ANYWHERE,
    ALIKE_NEARBY,
    FAR_FROM_TYPICAL,
    FEWEST_PEERS,
    NEARBY,
    Views,
    likeness_to,
    sides,
    views_of,
)
