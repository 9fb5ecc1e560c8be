import pytest

from chartwright.generator import generate
from chartwright.generator.search import making
from chartwright.packs.recipe import motif_of
from chartwright.studio.workbench.editor.drafts import StudioDraft
from chartwright.studio.workbench.editor.offers import offers
from chartwright.validator import BudgetError, InputError, grade, read_chart
from support.studio import SEVERAL, draft_of
from support.studio_jobs import pieces_of

pytestmark = pytest.mark.slow

NO_CLUES = [None] * 36


def first_offer(grade=None, **fields):
    def until_the_first(piece):
        if "offer" in piece:
            raise StopIteration(piece["offer"])

    try:
        offers(StudioDraft(**draft_of(SEVERAL, **fields)), grade, 0, until_the_first)
    except StopIteration as stop:
        offer = stop.value
    return offer, read_chart(offer["link"])


def test_a_painted_answer_is_completed_with_clues_that_keep_off_the_pins():
    paint = "######" "####.#" "###..#" "#.##.." "..#..." "------"  # fmt: skip
    _, free = first_offer(clues=NO_CLUES, paint=paint)
    row, column = free.clues[0].square
    offer, chart = first_offer(clues=NO_CLUES, paint=paint, pinned=[6 * row + column])
    assert "".join(offer["answer"][:5]) == paint[:30]
    assert (row, column) not in dict(chart.clues)


def test_a_painted_answer_that_no_easy_chart_has_is_completed_at_some_grade():
    blocks = "chainedb/8/8/h4g3i4k5u1w2o6h4h"
    answer = grade(read_chart(blocks)).answer
    pieces = pieces_of(offers, StudioDraft(**draft_of(blocks, clues=[None] * 64, paint="".join(answer))), None, 0)
    assert {grade(read_chart(piece["offer"]["link"])).answer for piece in pieces if "offer" in piece} == {answer}


@pytest.mark.parametrize("plain", [False, True])
def test_a_bare_board_gets_the_chart_that_generate_gives(plain):
    _, chart = first_offer("easy", clues=NO_CLUES, plain=plain)
    assert [chart] == generate("island", size="6x6", seed=0, plain=plain)
    assert [chart] != generate("island", size="6x6", seed=0, plain=not plain)


def test_the_best_of_several_is_offered_alone_after_their_count():
    pieces = pieces_of(offers, StudioDraft(**draft_of(SEVERAL, clues=NO_CLUES, best_of=3, prefer="sparse")), "easy", 1)
    charts = [read_chart(piece["offer"]["link"]) for piece in pieces if "offer" in piece]
    assert charts == generate("island", size="6x6", best_of=3, prefer="sparse")
    assert pieces[-4:-1] == [{"waiting": f"Searching: {made} of 3 charts made."} for made in (1, 2, 3)]


def test_a_copy_stamped_in_a_corner_is_completed_under_a_half_turn():
    board = {"width": 8, "height": 8, "clues": [None] * 64, "paint": "-" * 64}
    _, chart = first_offer("easy", **board, motif="corner", symmetry="half-turn", wanted=[0, 1, 8])
    assert motif_of(chart) == "corner"
    assert {(0, 0), (0, 1), (1, 0), (7, 7)} <= set(dict(chart.clues))


def test_a_repair_says_that_it_is_not_the_best_of_several():
    notes = [
        piece["note"]
        for piece in pieces_of(offers, StudioDraft(**draft_of(SEVERAL, best_of=3)), None, 0)
        if "note" in piece
    ]
    assert notes == ["“Best of” applies to new charts, not to repairs."]


def test_a_new_chart_follows_the_theme_at_the_grade_that_it_needs():
    offer, chart = first_offer(clues=NO_CLUES, symmetry="mirror", needs=["difference"], avoids=["zero"])
    used = {step.technique for step in grade(chart).steps}
    squares = set(dict(chart.clues))
    assert (offer["grade"], "difference" in used, "zero" in used) == (
        "hard",
        True,
        False,
    )
    assert squares == {(row, 5 - column) for row, column in squares}


@pytest.mark.parametrize(
    ("asked", "loose"), [("medium", None), (None, None), ("easy", 5)], ids=["new", "any", "repair"]
)
def test_every_order_holds_at_once(asked, loose):
    order = {"symmetry": "flip", "numbers": "2-4", "unknowns": 1, "wanted": [4], "floors": "max_filled=60%"}
    clues = [{7: 2, 16: loose}.get(square) for square in range(36)]
    offer, chart = first_offer(asked, clues=clues, pinned=[7, 8], **order)
    found = dict(chart.clues)
    assert offer["grade"] == (asked or grade(chart).grade)
    assert set(found) == {(5 - row, column) for row, column in found}
    assert (found[1, 1], (1, 2) in found, (0, 4) in found) == (2, False, True)
    assert (set(found.values()), list(found.values()).count(None)) == ({2, 3, 4, None}, 1)
    assert "".join(offer["answer"]).count("#") <= 0.6 * 36


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clues": NO_CLUES, "paint": "." * 36}, "no square for a clue"),
        ({"clues": [None] * 4, "paint": "----", "width": 2, "height": 2}, "outside the limits"),
        ({"symmetry": "half-turn", "pinned": list(range(36))}, "pin"),
        ({"needs": ["what-if"]}, "no easy chart needs it"),
    ],
)
def test_what_is_plainly_impossible_is_refused_with_the_reason(fields, cause):
    with pytest.raises(InputError, match=cause):
        first_offer("easy", **fields)


def test_a_budget_that_runs_out_names_the_control_that_would_help(monkeypatch):
    monkeypatch.setattr(making, "WORK_PER_SQUARE", 6)
    with pytest.raises(BudgetError, match=r"^no expert chart was found .*\. You could choose another grade\.$"):
        first_offer("expert", clues=NO_CLUES)
