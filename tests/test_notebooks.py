"""How the public values show themselves at a prompt and in a notebook."""

from dataclasses import is_dataclass
from importlib import import_module
from xml.etree import ElementTree

from test_surface import PUBLIC

from chartwright.generator import Repair, Theme
from chartwright.packs import import_charts
from chartwright.player.playtests import Attempt, Move, Rating
from chartwright.reports import Booklet
from chartwright.validator import Chart, Solution, Violation
from support.reports import HOSTILE, hostile_pack


def test_every_public_value_has_a_short_repr():
    pack, squares, rows = hostile_pack(), tuple(divmod(each, 50) for each in range(2500)), ("#" * 50,) * 50
    entry, chart = next(pack.entries), Chart("island", 50, 50, tuple((square, 1) for square in squares))
    move, rating = Move(1, "hint", squares), Rating(comment="word " * 900)
    values = [
        *(pack, pack.shelves[0], entry, entry.grading, *entry.steps, chart, import_charts(["island/2/2/3i"])),
        *(Solution(2, rows, rows), Violation("rule", "word " * 900, squares), Repair(chart, entry.grading, ())),
        *(Theme(picture=rows), Booklet(title="word " * 300), move, rating),
        Attempt("id", "tester", "x" * 2500, "desktop", 1, True, False, False, (move,) * 900, rating),
    ]
    assert [repr(value) for value in values if len(repr(value)) > 240] == []
    public = {getattr(import_module(f"chartwright.{package}"), name) for package in PUBLIC for name in PUBLIC[package]}
    assert set(filter(is_dataclass, public)) <= set(map(type, values))
    assert repr(chart) == "Chart(genre='island', width=50, height=50, clues=<2500 items>)"


def test_charts_steps_and_packs_draw_themselves_and_words_stay_text():
    pack = hostile_pack()
    entry = next(pack.entries)
    numbers = [each.text for each in ElementTree.fromstring(entry.chart._repr_svg_()).findall(".//{*}text")]
    assert numbers == [str(number) for _, number in entry.chart.clues]
    for value, words, boards in ((pack, HOSTILE, 3), (entry, HOSTILE, 1), (entry.steps[0], entry.steps[0].text, 0)):
        shown = ElementTree.fromstring(f"<div>{value._repr_html_()}</div>")
        assert words in "".join(shown.itertext())
        assert len(shown.findall(".//{*}svg")) == boards
