"""All the play here is scripted."""

from dataclasses import replace

import pytest

from chartwright.packs import Entry
from chartwright.player.playtests import Attempt, Move, Rating
from chartwright.reports.playtests.figures import Playtests, misgraded, rank_correlation
from chartwright.reports.playtests.trouble import TroubleSpots
from chartwright.validator import Step, read_chart
from chartwright.validator.notations import fingerprint
from support.reports import figure, placed

SHELF = placed([figure(10 + 2 * index) for index in range(12)])
A, B, C, D, E = ((0, column) for column in range(1, 6))
ROW = Entry(
    "row",
    read_chart("island/6/1/2k"),
    ("###...",),
    "medium",
    5,
    (
        Step("first", "easy", "", (), (E,), ()),
        Step("second", "easy", "", (A,), (), ()),
        Step("third", "medium", "", (), (D,), ()),
        Step("fourth", "easy", "", (B,), (C,), ()),
    ),
)


def attempt(tester="ann", seconds=60, **fields):
    return replace(Attempt("", tester, "", "desktop", round(1000 * seconds), True, False, False), **fields)


def study(attempts_at, charts=SHELF):
    return Playtests(charts, {fingerprint(each.entry.chart): attempts_at(each) for each in charts})


def three_testers(seconds_for):
    return lambda chart: [attempt(name, pace * seconds_for(chart)) for name, pace in (("a", 1), ("b", 2), ("c", 9))]


def mark(seconds, filled=(), empty=()):
    return Move(1000 * seconds, "mark", tuple(filled), tuple(empty))


def test_rank_correlation_matches_a_worked_example():
    # The squared differences of rank sum to 4, so rho is 1 − 6×4 / (5×24).
    found = rank_correlation([1, 2, 3, 4, 5], [20, 10, 400, 30, 5000])
    assert found.rho == pytest.approx(0.8)
    assert (found.low, found.high) == pytest.approx((-0.317, 0.987), abs=0.001)


def test_tied_values_share_a_rank():
    assert rank_correlation([1, 2, 2, 3], [1, 2, 3, 4]).rho == pytest.approx(0.9**0.5)


def test_there_is_no_correlation_without_variation():
    assert rank_correlation([1, 1, 1, 1], [1, 2, 3, 4]) is None


def test_only_unaided_first_solves_are_timed_and_practice_and_glances_are_not_counted():
    attempts = [
        attempt("a", 30, rating=Rating("too-hard", True, "Hm")),
        attempt("b", 50, rating=Rating("too-hard", False)),
        attempt("c", 5, aided=True),
        attempt("d", 200, solved=False),
        attempt("a", 1, practice=True, rating=Rating("too-easy", None, "Again")),
        attempt("e", 2, solved=False),
    ]
    (play,) = study(lambda _: attempts, SHELF[:1]).charts.values()
    assert (len(play.attempts), play.solved, play.aided, play.median_time) == (4, 3, 1, 40)
    assert play.ratings == "2 too hard, 1 fun, 1 dull"
    assert play.comments == ["Hm", "Again"]


def test_times_that_rise_with_effort_agree_and_nothing_is_misgraded():
    (shelf,) = study(three_testers(lambda chart: 3 * chart.entry.effort)).shelves
    assert (shelf.conclusion, shelf.correlation.rho, shelf.solves, shelf.testers) == ("agrees", 1, 36, 3)
    assert not list(misgraded(shelf))


def test_times_that_fall_with_effort_disagree():
    assert study(three_testers(lambda chart: 100 - chart.entry.effort)).shelves[0].conclusion == "disagrees"


def test_a_weak_correlation_on_few_charts_is_unclear():
    times = [5, 1, 8, 3, 12, 7, 2, 10, 4, 11, 6, 9]
    assert study(three_testers(lambda chart: times[chart.place - 1])).shelves[0].conclusion == "unclear"


def test_too_few_charts_or_testers_give_no_conclusion():
    assert study(three_testers(lambda chart: chart.entry.effort), SHELF[:7]).shelves[0].conclusion == "too little"
    (alone,) = study(lambda chart: [attempt("a", 9000 if chart.place == 4 else chart.entry.effort)]).shelves
    assert alone.conclusion == "too little"
    assert not list(misgraded(alone))


def test_a_chart_that_takes_everyone_far_longer_seems_misgraded():
    (shelf,) = study(three_testers(lambda chart: chart.entry.effort * (4 if chart.place == 5 else 1))).shelves
    (finding,) = misgraded(shelf)
    assert finding.chart.place == 5
    assert "4.0 times" in finding.text


def test_a_chart_is_not_blamed_for_having_only_slow_testers():
    def attempts_at(chart):
        slow = [attempt(f"slow-{number}", 10 * chart.entry.effort) for number in range(3)]
        quick = [attempt(f"quick-{number}", chart.entry.effort) for number in range(5)]
        return slow if chart.place == 5 else slow + quick

    assert not list(misgraded(study(attempts_at).shelves[0]))


def test_ratings_and_defeats_can_call_a_chart_misgraded():
    attempts = [attempt(name, solved=False, rating=Rating("too-hard")) for name in "abc"]
    (finding,) = misgraded(study(lambda _: attempts, SHELF[:1]).shelves[0])
    assert finding.text == "3 of 3 testers rated it too hard. It is easy, but 3 of 3 testers gave up or needed aid."


def test_attempts_at_other_charts_are_counted_apart():
    playtests = Playtests(SHELF, {"island/3/2/2k": [attempt(), attempt()]})
    assert (playtests.elsewhere, playtests.charts) == (2, {})


def test_a_stall_lands_on_the_next_square_marked_and_names_the_step_that_was_lacking():
    moves = (mark(2, [A]), mark(42, empty=[D]), mark(44, [B]), mark(45, empty=[C, E]))
    trouble = TroubleSpots(ROW, [attempt(seconds=45, moves=moves)])
    assert trouble.stalled == {D: 40}
    assert trouble.stalls_before == {3: [40]}
    assert not trouble.wrong


def test_giving_up_or_asking_for_a_hint_is_a_stall_on_the_step_that_was_needed():
    gave_up = attempt(seconds=92, solved=False, moves=(mark(2, [A]),))
    hinted = attempt(seconds=9, moves=(mark(2, [A]), Move(8000, "hint"), mark(9, empty=[D])))
    trouble = TroubleSpots(ROW, [gave_up, hinted])
    assert (trouble.stalled, trouble.stalls_before) == ({D: 96}, {3: [90, 6]})


def test_a_slow_steady_hand_is_not_stalling():
    moves = (mark(20, [A]), mark(40, empty=[D]), mark(60, [B]), mark(80, empty=[C, E]))
    assert not TroubleSpots(ROW, [attempt(seconds=80, moves=moves)]).stalled


def test_a_wrong_square_counts_once_an_attempt_even_if_it_was_undone():
    moves = (mark(1, [C]), Move(2000, "undo", cleared=(C,)), mark(3, [C], [A]))
    assert TroubleSpots(ROW, [attempt(seconds=3, moves=moves)] * 2).wrong == {C: 2, A: 2}
