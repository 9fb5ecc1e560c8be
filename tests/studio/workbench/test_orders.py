import pytest

from chartwright.studio.workbench.editor.drafts import StudioDraft
from chartwright.studio.workbench.editor.orders import check_order
from support.studio import SEVERAL, draft_of
from support.studio_routes import started_studio

NO_CLUES = [None] * 36


def checked(**fields):
    return check_order(StudioDraft(**draft_of(SEVERAL, **{"clues": NO_CLUES} | fields)))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"numbers": "3,x"}, "numbers must be whole numbers"),
        ({"floors": "max_number"}, "Floors takes KEY=VALUE"),
        ({"floors": "max_clues=0,12"}, "Floors takes KEY=VALUE"),
        ({"floors": "max_jump=9"}, "Floors: "),
        ({"floors": "max_number=9 max_number=8"}, "Floors: max_number is given twice"),
        ({"numbers": "6", "floors": "max_number = 5"}, "numbers has 6, above max_number = 5"),
        ({"symmetry": "quarter-turn", "width": 4, "height": 9}, "needs a square board, but the size is 4×9"),
        (
            {"symmetry": "mirror", "wanted": [0], "pinned": [5]},
            "at F1, where the layout has a dot. The layout is your pins and rings.",
        ),
        ({"motif": "....../..o..."}, "a motif needs two clues or more"),
        ({"motif": "pair", "genre": "chained-block"}, "a block holds only one clue"),
        ({"motif": "pair", "plain": True}, "plain asks for no design"),
        ({"clues": [0, *NO_CLUES[1:]], "pinned": [0, 1, 6]}, "The layout is your pins"),
    ],
)
def test_an_order_that_cannot_hold_is_refused_in_the_pages_terms(fields, words):
    assert words in checked(**fields)["refusal"]


def test_the_clues_are_held_against_the_order_but_paint_in_progress_is_not():
    result = checked(clues=[5, None, 2, *NO_CLUES[3:]], paint="#.#..." + "-" * 30, numbers="2-4", unknowns=1)
    unmet = ["Not among the numbers: 5 at A1.", "No clue is 3 or 4 yet.", "Unknowns asks for 1, and the board has 0."]
    assert result == {"refusal": None, "unmet": unmet}


@pytest.mark.parametrize(("motif", "is_met"), [("pair", True), ("....../..o.../..o...", True), ("gap", False)])
def test_the_clues_are_held_against_the_motif(motif, is_met):
    clues = [2 if square in (0, 1, 22, 23, 30, 31) else None for square in range(36)]
    unmet = [] if is_met else ["The clues are not three or more separate copies of the motif yet."]
    assert checked(clues=clues, motif=motif) == {"refusal": None, "unmet": unmet}


def test_a_layout_is_read_from_a_spreadsheet_and_refused_with_a_clue_that_the_genre_lacks(tmp_path):
    client = started_studio(tmp_path)

    def read(genre):
        return client.post("/api/read/layout", params={"name": "it", "genre": genre}, content="0\t*\r\nO\t11").json()

    assert read("island") == {"rows": ["0 *", "o 11"]}
    assert "A1 is 0, but clues run from 1" in read("chained-block")["error"]
