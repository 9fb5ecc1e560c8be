import pytest

from chartwright.generator import repair
from chartwright.generator.search import compile_search, judging, making
from chartwright.packs.recipe import Theme
from chartwright.validator import BudgetError, Chart, Clue, InputError, grade, prove, read_chart
from chartwright.validator.chart import PUBLISHED_GRADES
from support.data import VERDICTS

BROKEN = [row["link"] for row in VERDICTS if row["answers"] != "1" and read_chart(row["link"]).width <= 10]
AMBIGUOUS = read_chart("island/6/6/n9g3l26n6g5k0")
SOUND = read_chart("island/6/6/h4g5g425j5m3t")


def repaired(chart, **options):
    compile_search(chart.genre, chart.width, chart.height)
    found = repair(chart, **options)
    for one in found:
        assert prove(one.chart, time_limit=120).answers == 1
        assert grade(one.chart).grade in PUBLISHED_GRADES
        assert {change.square for change in one.changes} == {
            square for square, _ in {*chart.clues} ^ {*one.chart.clues}
        }
    return found


@pytest.mark.slow
@pytest.mark.parametrize("link", BROKEN)
def test_every_broken_chart_is_mended_with_most_of_its_clues(link):
    chart = read_chart(link)
    (found,) = repaired(chart)
    assert len({*chart.clues} & {*found.chart.clues}) >= len(chart.clues) / 2


def test_a_sound_chart_is_left_as_it_is():
    (found,) = repair(SOUND)
    assert (found.chart, found.changes) == (SOUND, ())


def test_a_sound_chart_is_graded_once(monkeypatch):
    graded = []
    monkeypatch.setattr(judging, "grade", lambda chart, **options: graded.append(chart) or grade(chart, **options))
    repair(SOUND)
    assert graded == [SOUND]


def test_one_changed_number_is_found_and_shown():
    ((change,),) = [found.changes for found in repair(read_chart("island/3/1/5h"))]
    assert (change.before, change.after) == (Clue((0, 0), 5), Clue((0, 0), 2))


@pytest.mark.slow
@pytest.mark.parametrize("level", PUBLISHED_GRADES)
@pytest.mark.parametrize("link", ["island/6/6/r5k79l877l7", "chainedb/6/6/g3g4q4i1m4n"])
def test_a_chart_is_made_easier_or_harder(link, level):
    assert repaired(read_chart(link), grade=level)[0].grading.grade == level


@pytest.mark.slow
def test_several_repairs_differ_and_come_fewest_changes_first():
    found = repaired(AMBIGUOUS, count=4)
    assert len({one.chart for one in found}) == 4
    assert [len(one.changes) for one in found] == sorted(len(one.changes) for one in found)


@pytest.mark.slow
def test_pinned_clues_and_squares_stay():
    pinned = {square for square, _ in AMBIGUOUS.clues} | {(5, 1)}
    (found,) = repaired(AMBIGUOUS, pinned=pinned, theme=Theme(picture=(*["??????"] * 5, "?#????")))
    assert not {change.square for change in found.changes} & pinned
    assert found.grading.answer[5][1] == "#"


@pytest.mark.slow
@pytest.mark.parametrize("link", ["island/6/6/h4g5g425j5m3t", "chainedb/6/6/g3g4q4i1m4n"])
def test_a_chart_is_made_symmetric(link):
    (found,) = repaired(read_chart(link), theme=Theme(symmetry="half-turn"))
    squares = {square for square, _ in found.chart.clues}
    assert squares == {(5 - y, 5 - x) for y, x in squares}


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["island", "chained-block"])
def test_a_half_made_chart_is_completed_around_its_clues(genre):
    chart = Chart(genre, 8, 8, (Clue((0, 2), 3), Clue((5, 3), 4)))
    (found,) = repaired(chart)
    assert {*chart.clues} < {*found.chart.clues}
    assert len(found.chart.clues) >= 7


@pytest.mark.slow
def test_a_question_mark_that_is_not_in_the_way_stays():
    chart = Chart("island", 6, 6, [(square, None if square == (1, 1) else number) for square, number in SOUND.clues])
    (found,) = repaired(chart, pinned=[(1, 1)])
    assert Clue((1, 1), None) in found.chart.clues


@pytest.mark.slow
@pytest.mark.parametrize("link", ["island/6/6/h4g5g425j5m3t", "chainedb/6/6/g3g4q4i1m4n"])
def test_a_repair_keeps_to_numbers_unknowns_a_layout_and_floors(link):
    theme = Theme(numbers=(2, 3, 4), unknowns=1, layout=(*["* * * * * *"] * 5, "3 * * * * ."))
    (found,) = repaired(read_chart(link), theme=theme, floors={"min_clues": 0.15})
    shown = dict(found.chart.clues)
    assert (shown[5, 0], (5, 5) in shown, set(shown.values())) == (3, False, {2, 3, 4, None})
    assert len(shown) >= 6


def test_pins_that_allow_no_repair_end_within_the_budget(monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 10)
    with pytest.raises(BudgetError, match=r"^no repair was found within the work budget. You could pin less.$"):
        repair(read_chart("island/3/2/1k"), pinned=[(row, column) for row in range(2) for column in range(3)])


@pytest.mark.parametrize(
    ("link", "options", "cause"),
    [
        ("chainedb/6/6/33zt", {"pinned": [(0, 0), (0, 1)]}, "clues at A1 and B1, side by side"),
        ("chainedb/6/6/h3zs", {"pinned": [(0, 2)], "theme": Theme("mirror")}, "C1 and D1, side by side"),
        ("island/3/2/9k", {"pinned": [(0, 0)]}, "9 at A1, but it has room for only 5"),
        ("island/6/6/9zu", {"pinned": [(0, 0)], "floors": {"max_number": 5}}, "9 at A1, above max_number = 5"),
    ],
)
def test_pins_that_break_a_rule_or_a_floor_are_refused_at_once(monkeypatch, link, options, cause):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 1)
    with pytest.raises(InputError, match=cause):
        repair(read_chart(link), **options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pinned": [(9, 0)]}, "A10 is off the 6×6 board"),
        ({"pinned": [(0, 2)], "theme": Theme(picture=("??.???", *["??????"] * 5))}, "C1 is pinned, but the picture"),
        ({"pinned": [(0, 2), (0, 3)], "theme": Theme(symmetry="mirror")}, "C1 is pinned, but its opposite square"),
        ({"pinned": [(0, 2)], "theme": Theme(numbers=(2, 3))}, "C1 is pinned, but its value is not among the numbers"),
        ({"grade": "extreme"}, "for imported charts only"),
        ({"count": 0}, "from 1 to 100, not 0"),
        ({"count": 101}, "from 1 to 100, not 101"),
    ],
)
def test_impossible_requests_are_refused_with_the_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        repair(SOUND, **options)
