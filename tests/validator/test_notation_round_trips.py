from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from chartwright.validator import Chart, chart_svg, chart_text, link, read_chart
from chartwright.validator.chart import answer_from, answer_images, answer_key, chart_images, chart_key
from chartwright.validator.notations import chart_pzprv3, read_answer
from support.pictures import drawn
from support.turning import mirror, mirror_answer, turn, turn_answer

SVG = "{http://www.w3.org/2000/svg}"
SMALLEST = Chart("island", 1, 1, (((0, 0), None),)), ("#",)
LARGEST = (
    Chart("chained-block", 50, 50, (((0, 0), 10), ((7, 49), 16), ((30, 3), 256), ((49, 49), None))),
    ("#" * 50,) * 50,
)


@st.composite
def boards(draw):
    sides = st.integers(1, 4) | st.integers(1, 50)
    width, height = draw(sides), draw(sides)
    squares = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    clues = draw(st.dictionaries(squares, st.sampled_from([None, 1, 9, 10, 15, 16, 255, 256, 4095]), min_size=1))
    chart = Chart(draw(st.sampled_from(["island", "chained-block"])), width, height, tuple(clues.items()))
    return chart, answer_from(draw(st.sets(squares)) | set(clues), width, height)


@given(boards())
@example(SMALLEST)
@example(LARGEST)
@pytest.mark.filterwarnings("ignore:.*of blanks")
def test_every_notation_goes_there_and_back(board):
    chart, answer = board
    title, rows = chart.genre, "\n".join(" ".join(line.split()[1:]) for line in chart_text(chart).splitlines()[1:])
    grid = f"{title}\n{rows}\n"
    assert read_chart(link(chart)) == chart
    assert read_chart(chart_pzprv3(chart)) == read_chart(chart_pzprv3(chart, answer)) == chart
    assert read_chart(grid) == read_chart(chart_text(chart), genre=title) == chart
    if chart.width > 1:
        assert read_chart(rows.replace(" ", "\t").replace(".", ""), genre=title) == chart
    assert read_answer("/".join(answer), chart) == read_answer(chart_text(chart, answer), chart) == answer


@given(boards())
@example(LARGEST)
def test_a_picture_shows_each_clue_in_its_square(board):
    chart, answer = board
    texts = ElementTree.fromstring(chart_svg(chart, answer)).iter(f"{SVG}text")
    shown = {(int(text.get("y")) // 40, int(text.get("x")) // 40): text.text for text in texts}
    assert shown == {square: str(number or "?") for square, number in chart.clues}


def test_a_picture_gives_nothing_away_without_the_answer():
    chart, answer = drawn("chained-block", "2 # .\n. . 1")
    assert 'd="M0 0h40v40h-40zM80 40h40v40h-40z"' in chart_svg(chart)
    assert 'd="M0 0h80v40h-80zM80 40h40v40h-40z"' in chart_svg(chart, answer)
    assert 'd="M0 0h40v40h-40zM80 40h40v40h-40z"' in chart_svg(chart, answer, undecided=[(0, 1)])


def test_a_pictures_title_stays_text():
    title = '</title><script>"島" & co'
    picture = ElementTree.fromstring(chart_svg(SMALLEST[0], title=title + "\x01", coordinates=True, because=[(0, 0)]))
    assert picture.find(f"{SVG}title").text == title


def test_pzprv3_has_one_grid_for_chained_block_and_two_for_island():
    assert chart_pzprv3(*drawn("chained-block", "? # .")) == "pzprv3\nchainedb\n1\n3\n- # + \n"
    assert chart_pzprv3(*drawn("island", "1 # .")) == "pzprv3\nisland\n1\n3\n1 . . \n. # + \n"


def test_text_has_column_letters_and_row_numbers():
    assert chart_text(*drawn("island", "10 #\n. ."), undecided=[(1, 1)]) == "    A  B\n1  10  #\n2   .  _"


def test_a_chart_and_its_answer_turn_together():
    chart, answer = drawn("island", "2 # #\n. . 2")
    assert (turn(chart), turn_answer(answer)) == drawn("island", ". 2\n. #\n2 #")


def test_images_come_in_the_same_order_for_a_chart_and_its_answer():
    chart, answer = drawn("island", "? # #\n. . 3")
    assert list(chart_images(chart))[:3] == [chart, mirror(chart), turn(chart)]
    assert list(answer_images(answer))[:3] == [answer, mirror_answer(answer), turn_answer(answer)]


def test_keys_are_equal_just_for_turned_and_mirrored_copies():
    chart, answer = drawn("island", "2 # #\n. . 2")
    assert len(set(chart_images(drawn("island", "2 # #\n. . 3")[0]))) == len(set(answer_images(answer))) == 8
    assert {chart_key(image) for image in chart_images(chart)} == {chart_key(chart)}
    assert {answer_key(image) for image in answer_images(answer)} == {answer_key(answer)}
    other_chart, other_answer = drawn("island", "2 # #\n. 2 .")
    assert chart_key(other_chart) != chart_key(chart)
    assert answer_key(other_answer) != answer_key(answer)
