"""`chartwright solve`."""

from chartwright.validator import solve
from chartwright.validator.chart import DEFAULT_TIME_LIMIT
from chartwright.validator.notations import answers_json, chart_json

from ..charts import each_chart
from ..options import Charts, GridGenre, Json, TimeLimit, Without
from ..printing import show, show_json
from ..verdicts import solution_text

EXAMPLES = (
    "chartwright solve island/6/6/h4g5g425j5m3t",
    "chartwright solve links.txt --json",
    "chartwright solve island/6/6/h4g5g425j5m3t --without connection",
    "chartwright solve grid.csv --genre chained-block",
)


def command(
    charts: Charts,
    genre: GridGenre = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
    json: Json = False,
    without: Without = None,
) -> None:
    """Find whether charts have no answer, one or several."""
    for chart in each_chart(charts, genre, json=json, without=without or ()):
        solution = solve(chart, time_limit=time_limit, without=without or ())
        if json:
            show_json(chart_json(chart) | answers_json(solution) | {"seconds": solution.seconds})
        else:
            show(solution_text(chart, solution, without or ()))
