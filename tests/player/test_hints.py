"""Hints, as they are read on a phone."""

from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf, read_pack
from chartwright.player import export_html
from chartwright.validator import Step
from chartwright.validator.chart import square_name
from support.player import PHONE, graded, visiting

pytestmark = pytest.mark.slow

# Goes through a hint, and says what each frame has out of view or covered.
READ_THROUGH = """() => {
    const find = selector => document.querySelector(selector);
    const faults = [], heights = new Set(), onward = find(".hint .primary"), words = find(".hint p");
    for (;; onward.click()) {
        const parts = [find("[role=grid]"), words, find(".live .beside"), find(".turns")];
        const boxes = parts.map(part => part.getBoundingClientRect());
        const isClear = boxes.every((box, at) =>
            box.left >= 0 && box.right <= innerWidth && box.bottom <= (boxes[at + 1]?.top ?? innerHeight) + 1);
        const isWhole = words.scrollHeight <= words.clientHeight + 1;
        if (!isClear || !isWhole || boxes[0].top < 0) faults.push(words.textContent);
        heights.add(boxes[0].height);
        if (onward.textContent === "Mark it") return { faults, heights: [...heights] };
    }
}"""


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return tmp_path_factory.mktemp("hints") / "index.html"


@pytest.fixture(scope="module")
def phone(browser, index):
    with visiting(browser, index, **PHONE) as tab:
        tab.context.add_init_script("if (location.protocol === 'file:') localStorage.clear()")
        yield tab


@pytest.fixture
def reach(phone, index):
    """Opens a chart with its steps marked up to one. They are joined, so that one hint marks them all."""

    def board_before(entry, at):
        filled, empty = (sum((getattr(step, mark) for step in entry.steps[:at]), ()) for mark in ("filled", "empty"))
        steps = (Step("", "hard", "", filled, empty, ()), *entry.steps[at : at + 1])[not at :]
        shelf = Shelf("one", "One", (replace(entry, id="it", steps=steps),))
        export_html([Pack("one", "One", (shelf,))], index)
        phone.page.goto("about:blank")
        phone.open("it")
        if at:
            phone.keys("h")
            phone.button("Why").wait_for()
            phone.keys("h h")
        return phone

    return board_before


def parts(step):
    inner = (*getattr(step, "cases", ()), *getattr(step, "refutation", ()), *step.figure.views)
    return [step, *(part for each in inner for part in parts(each))]


def longest(step):
    return max(
        len(part.text) + len("".join(part.figure.tallies)) + 30 * len(part.figure.shapes) for part in parts(step)
    )


@pytest.mark.parametrize(
    ("pack", "least_board"), [("chained-block", 250), ("island", 250), ("chained-block-1", 140), ("island-1", 140)]
)
def test_the_longest_hints_keep_sentence_board_and_buttons_in_view(reach, pack, least_board):
    places = [(entry, at) for entry in read_pack(pack).entries for at in range(len(entry.steps))]
    # The last shading solves a Chained Block, so no later step is ever a hint.
    places = [(entry, at) for entry, at in places if any(step.filled for step in entry.steps[at:])]
    for entry, at in sorted(places, key=lambda place: -longest(place[0].steps[place[1]]))[:3]:
        tab = reach(entry, at)
        tab.keys("h")
        tab.button("Why").wait_for()
        seen = tab.page.evaluate(READ_THROUGH)
        assert seen["faults"] == []
        [height] = seen["heights"]
        assert height >= least_board


def test_a_hint_is_drawn_on_the_board_that_it_speaks_of_and_a_number_can_be_inspected(reach):
    entry = graded("it", "island/6/6/h3l1i8g0o7g4g4j4g")
    at, step = next(
        (at, step)
        for at, step in enumerate(entry.steps)
        if step.technique == "difference" and step.filled and not step.figure.supposed
    )
    tab = reach(entry, at)
    before = tab.marks
    later = next(square for one in entry.steps[at + 1 :] for square in one.filled)
    tab.cell(square_name(later)).tap()
    assert tab.marks != before
    tab.keys("h h")
    assert tab.message.inner_text() == step.figure.premises[0].text
    assert tab.page.locator(".cw-labels .cw-way").count() == 1
    tab.keys("h")
    assert (tab.message.inner_text(), tab.marks) == (step.text, before)
    assert tab.page.locator(".cw-labels .cw-faint").count() == 1
    assert tab.page.locator(".cw-labels .cw-counted").count() == len(step.figure.counted)
    assert tab.highlighted("number").split() == list(map(square_name, step.numbers))
    assert tuple(tab.page.locator(".live .cw-tallies li").all_inner_texts()) == step.figure.tallies
    assert "your later mark" in tab.page.locator(".live .cw-key").inner_text()
    clue = square_name(step.numbers[0])
    tab.cell(clue).tap()
    assert clue in tab.page.locator(".live .aside").inner_text()
    assert tab.message.inner_text() == step.text
    tab.button("Mark it").tap()
    assert tab.marks.count("#") == before.count("#") + 1 + len(step.filled)


def test_a_what_if_of_the_first_edition_ends_on_the_contradiction_that_its_words_name(reach):
    entry = next(entry for entry in read_pack("island-1").entries if entry.id == "island-1-coves-expert-33")
    tab = reach(entry, 10)
    tab.keys("h")
    tab.button("Why").wait_for()
    assert tab.marks[1:3] == "--"
    tab.keys("h h h h")
    assert tab.message.inner_text().startswith("Suppose B1 is land: two steps later, the 3 at E1 must reach")
    assert [tab.highlighted(role) for role in ("supposed", "follows", "conflict")] == ["B1", "C1 D1", "C1 D1 E1"]
    assert "would follow" in tab.page.locator(".live .cw-key").inner_text()
    tab.keys("h h")
    assert tab.marks[1:3] == ".-"
