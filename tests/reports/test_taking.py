import csv
import io
from collections import Counter
from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf
from chartwright.reports import export
from chartwright.validator import Chart, Step
from chartwright.validator.chart import GRADES
from support.reports import figure, pack_of


def rows(pack, count, **filters):
    stream = io.BytesIO()
    assert export([pack], "csv", stream, take=count, **filters) == count
    return list(csv.DictReader(io.StringIO(stream.getvalue().decode("utf-8-sig"))))


def shelf(side, **counts):
    answer = ("#" * side,) * side
    return [figure(-effort, grade, answer=answer) for grade, count in counts.items() for effort in range(-count, 0)]


@pytest.mark.parametrize("count", [1, 4, 7, 12, 31, 54])
def test_charts_are_taken_evenly_and_rise_by_grade_size_and_effort(count):
    chosen = rows(pack_of(*(shelf(side, hard=6, easy=6, medium=6) for side in (8, 6, 10))), count)
    assert [int(row["number"]) for row in chosen] == list(range(1, count + 1))
    assert len({row["id"] for row in chosen}) == count
    keys = [(GRADES.index(row["grade"]), int(row["width"]), float(row["effort"])) for row in chosen]
    assert keys == sorted(keys)
    for shares, kinds in (
        (Counter(key[0] for key in keys), 3),
        (Counter(key[1] for key in keys), 3),
        (Counter(key[:2] for key in keys), 9),
    ):
        assert set(shares.values()) <= {count // kinds, count // kinds + 1}


def test_a_grade_that_runs_out_leaves_its_share_to_the_others_and_filters_come_first():
    pack = pack_of(shelf(6, easy=9, medium=9, hard=1))
    assert Counter(row["grade"] for row in rows(pack, 9)) == {"easy": 4, "medium": 4, "hard": 1}
    assert [float(row["effort"]) for row in rows(pack, 3, grades=["medium"])] == [1, 4, 7]


def test_the_charts_taken_differ_in_design_and_idea_where_they_can():
    def entry(number, last_clue, idea):
        chart = Chart("island", 6, 6, (((0, 1), 1), ((5, 4), last_clue)))
        return replace(figure(number), id=f"c{number}", chart=chart, steps=(Step(idea, "easy", "", (), (), ()),))

    twos, threes = 2, 3
    traits = (
        [(twos, "zero")] * 4
        + [(twos, "bridge"), (threes, "bridge")]
        + [(twos, "zero"), (threes, "zero"), (twos, "overflow")]
    )
    pack = Pack("p", "P", (Shelf("s", "S", tuple(entry(number, *each) for number, each in enumerate(traits))),))
    assert [row["id"] for row in rows(pack, 3)] == ["c0", "c5", "c8"]
