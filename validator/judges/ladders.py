"""Each genre's ladder: all that the second judge, deduction, knows of it."""

from collections.abc import Iterable

from chartwright.storage import InputError

from ..chained.ladder import LADDER as CHAINED_BLOCK
from ..chained.sentences import reason as chained_block_reason
from ..chart.chart import Chart
from ..chart.genres import GENRES
from ..chart.squares import spoken_list
from ..explain.narration import Narrator
from ..island.ladder import LADDER as ISLAND
from ..island.sentences import reason as island_reason
from ..kernel.frame import Frame
from ..kernel.ladder import Ladder
from ..kernel.solver import Solver

LADDERS: dict[str, Ladder] = {"chained-block": CHAINED_BLOCK, "island": ISLAND}
_REASONS = {"chained-block": chained_block_reason, "island": island_reason}


def narrator_for(chart: Chart, solver: Solver) -> Narrator:
    frame = Frame(chart.width, chart.height)
    return Narrator(GENRES[chart.genre], solver.ladder, frame, solver.board, _REASONS[chart.genre])


def waived_rules(genre: str, without: Iterable[str]) -> int:
    """The kernel's set of the rules with these names. A lone name counts as a list of one."""
    rules, waived = LADDERS[genre].rules, 0
    for name in [without] if isinstance(without, str) else without:
        rule = rules.get(str(name).strip().casefold())
        if rule is None:
            choice = spoken_list(rules, "or")
            raise InputError(f"{GENRES[genre].title} has no rule {name!r} to do without. It can leave out {choice}.")
        waived |= rule
    return waived
