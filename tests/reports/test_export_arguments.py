"""The functions that read, draw, import and export charts name an argument of the wrong type."""

from pathlib import Path

import pytest

from chartwright.packs import import_charts
from chartwright.player import export_html, export_site
from chartwright.player.playtests import read_playtests
from chartwright.reports import export
from chartwright.validator import InputError, chart_svg, chart_text, link, read_chart

LINK = "island/2/2/3i"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        *[(lambda draw=draw: draw(LINK), "the chart must be a Chart") for draw in (link, chart_text, chart_svg)],
        (lambda: read_chart(Path("chart.txt")), "give the text of a link"),
        (lambda: import_charts([LINK], add_to="guests.json"), "add_to must be a Pack"),
        (lambda: import_charts([LINK], title=None), "title must be text"),
        (lambda: export([], "links", None), "out must be a path"),
        (lambda: export([], "site", "site", calendar=3), "calendar must be a path"),
        (lambda: export_site([], None), "out must be a path"),
        (lambda: export_html([], None), "out must be a path"),
        (lambda: read_playtests(None), "data_dir must be a path"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_source_of_the_wrong_type_is_left_out():
    (left_out,) = import_charts([1.5, LINK]).left_out
    assert left_out.detail.endswith("must be a path, not 1.5.")


def test_a_lone_pack_is_exported(tmp_path):
    assert export(import_charts([LINK]).pack, "links", tmp_path / "links.txt") == 1
    assert (tmp_path / "links.txt").read_text() == f"https://puzz.link/p?{LINK}\n"
