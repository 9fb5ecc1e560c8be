"""`chartwright grade`."""

from chartwright.validator import grade
from chartwright.validator.chart import DEFAULT_TIME_LIMIT
from chartwright.validator.notations import chart_json, grading_json, step_json

from ..charts import each_chart
from ..options import Charts, GridGenre, Json, TimeLimit, Without
from ..printing import show, show_json
from ..verdicts import grading_text

EXAMPLES = ("chartwright grade island/6/6/h4g5g425j5m3t", "chartwright grade - --json < links.txt")


def command(
    charts: Charts,
    genre: GridGenre = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
    json: Json = False,
    without: Without = None,
) -> None:
    """Grade charts, and explain each step of solving them."""
    for chart in each_chart(charts, genre, json=json, without=without or ()):
        grading = grade(chart, time_limit=time_limit, without=without or ())
        if json:
            steps = [step_json(step) for step in grading.steps]
            show_json(chart_json(chart) | grading_json(grading) | {"steps": steps, "stall": grading.stall})
        else:
            show(grading_text(chart, grading, without or ()))
