"""Each genre's ladder: all that the second judge, deduction, knows of it."""

from .chained.ladder import LADDER as CHAINED_BLOCK
from .island.ladder import LADDER as ISLAND
from .reasoning.ladder import Ladder

LADDERS: dict[str, Ladder] = {"chained-block": CHAINED_BLOCK, "island": ISLAND}
