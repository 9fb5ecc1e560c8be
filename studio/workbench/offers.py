"""Sound charts near a draft: repairs of its clues or, while it has none, new charts under its theme."""

from collections.abc import Iterator
from dataclasses import replace

from chartwright.generator.generating import requested_theme
from chartwright.generator.making import check_order, make_chart
from chartwright.generator.order import Order
from chartwright.generator.repair import repair
from chartwright.packs.floors import Theme
from chartwright.packs.recipe import default_floors, read_size
from chartwright.packs.recipe_theme import check_theme
from chartwright.validator.chart import Chart
from chartwright.validator.deduction import compile_kernel, techniques
from chartwright.validator.errors import BudgetError
from chartwright.validator.genres import GENRES
from chartwright.validator.kernel.loading import is_compiled
from chartwright.validator.notations.documents import Document, chart_json, grading_json
from chartwright.validator.results import GRADES, PUBLISHED_GRADES, Grade, Grading

from .drafts import Draft
from .jobs import Size
from .verdicts import missed_texts

OFFERS = 3


def offers(draft: Draft, grade: Grade | None, seed: int) -> Iterator[Document]:
    """Each piece is an `offer`, or a `note` on what the search is waiting for."""
    size, chart = Size(draft.genre, draft.width, draft.height), draft.chart()
    theme = requested_theme(draft.genre, draft.symmetry, draft.picture(), draft.needs, draft.avoids)
    if grade or chart is None:
        check_theme(theme, GENRES[draft.genre], draft.width, draft.height, grade or _grade_for(draft), count=1)
    orders = [] if chart else _orders(draft, grade or _grade_for(draft), theme, seed)
    if size.kernel and not is_compiled(*size.kernel):
        yield {"note": "Compiling the solver for this size: about half a minute, the first time only."}
        compile_kernel(*size)
        yield {"note": None}
    compile_kernel(*size)
    if chart:
        for found in repair(chart, grade=grade, pinned=draft.pinned_squares(), theme=theme, count=OFFERS, seed=seed):
            yield _offer(found.chart, found.grading)
    for order in orders:
        outcome = make_chart(order)
        if outcome.chart and outcome.grading:
            yield _offer(*_clear_of_pins(outcome.chart, outcome.grading, draft, order))
        elif order is orders[0]:
            tried = ", ".join(f"{count:,} {kind}" for kind, count in outcome.work.tried.items())
            raise BudgetError(
                f"no {order.grade} chart was found within the budget ({tried}). "
                "Try another grade, clear some of the paint, or ask less of the theme."
            )
        else:
            return


def _grade_for(draft: Draft) -> Grade:
    """The easiest that has every technique that the theme needs."""
    levels = [technique.level for technique in techniques(draft.genre) if technique.name in draft.needs]
    return max((level for level in levels if level in PUBLISHED_GRADES), key=GRADES.index, default=GRADES[0])


def _orders(draft: Draft, grade: Grade, theme: Theme, seed: int) -> list[Order]:
    width, height = read_size(f"{draft.width}x{draft.height}")
    floors = default_floors(draft.genre, width, height, grade)
    orders = [Order(draft.genre, width, height, grade, floors, seed * OFFERS + n, theme) for n in range(OFFERS)]
    check_order(orders[0])
    return orders


def _clear_of_pins(chart: Chart, grading: Grading, draft: Draft, order: Order) -> tuple[Chart, Grading]:
    """The draft has no clues, so its pinned squares must stay without one."""
    pinned = draft.pinned_squares()
    kept = tuple(clue for clue in chart.clues if clue.square not in pinned)
    if kept == chart.clues:
        return chart, grading
    best = repair(replace(chart, clues=kept), grade=order.grade, pinned=pinned, theme=order.theme, seed=order.seed)[0]
    return best.chart, best.grading


def _offer(chart: Chart, grading: Grading) -> Document:
    return {"offer": chart_json(chart) | grading_json(grading) | {"missed": missed_texts(chart, grading)}}
