"""Going through the CHART arguments of a command."""

from collections.abc import Iterator, Sequence

import typer

from chartwright.packs.importing import one_reading, read_sources
from chartwright.validator import Chart, InputError, link
from chartwright.validator.judges import prepare_for, waived_rules
from chartwright.validator.notations import Reading, placed

from .printing import chart_heading, complain, show_json, tell, warn


def each_chart(
    sources: Sequence[str], genre: str | None, *, json: bool, without: Sequence[str] = ()
) -> Iterator[Chart]:
    """The readable charts, in order. Each other one is reported in its turn, and makes the exit code 2 at the end."""
    readings = [_having_rules(reading, without) for reading in read_sources(sources, genre=genre, warn=warn)]
    prepare_for([reading.chart for reading in readings if reading.chart], tell)
    for reading in readings:
        if reading.chart:
            yield reading.chart
            continue
        message = placed(reading.place, str(reading.error))
        complain(message)
        if json:
            show_json({"error": message})
    if not all(reading.chart for reading in readings):
        raise typer.Exit(2)


def _having_rules(reading: Reading, rules: Sequence[str]) -> Reading:
    """A chart is bad input if its genre lacks a rule that is to be left out."""
    try:
        if reading.chart:
            waived_rules(reading.chart.genre, rules)
    except InputError as error:
        return Reading(reading.place, error=str(error))
    return reading


def one_chart(source: str, genre: str | None) -> Chart:
    return one_reading(source, genre, warn)[0]


def introduction(chart: Chart) -> str:
    return f"{chart_heading(chart)}  {link(chart)}"
