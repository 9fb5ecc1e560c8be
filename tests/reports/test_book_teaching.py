"""The guide and the hints. These hold for whatever charts are published."""

import re
from dataclasses import replace
from functools import cache

import pytest

from chartwright.packs import read_pack
from chartwright.reports.booklet.guide import telling
from chartwright.reports.booklet.hints import key_steps
from chartwright.reports.selection import select, taken
from chartwright.validator import InputError, Step, techniques
from chartwright.validator.chart import GENRES, Figure, with_inner
from support.pdfs import book, marks_on, texts
from support.reports import figure, pack_of

PLAIN_ENGLISH = """
a add after all allow already also an and another any are as at be between both but by can cannot corner crosses does
each either else even every exactly few fewer for from gets give go grows has have holds however if in into is it its
just large last later least leaves leaving like makes many more most must near needs never next no none not nothing
number numbers of on only or other out rest runs same shortest show since so square squares that the their them then
there they through to too took unnumbered which whichever with within works would yet look
one two three four five six seven eight nine ten
"""


@cache
def published(genre):
    """The pack, the 40 charts that are taken from it, and their book's pages."""
    pack = read_pack(f"{genre}-2")
    reader = book(pack, take=40, chapters="grade", hints=True, guide=True)
    return pack, [placed.entry for placed in taken(select([pack]), 40)], reader, texts(reader)


def part(pages, title, following):
    """Its pages, by their numbers."""
    start, end = (int(re.search(rf"{each} (puzzles \S+ )?(\d+)", pages[2])[2]) for each in (title, following))
    return {number: pages[number - 1] for number in range(start, end) if pages[number - 1]}


def numbers_in_bold(page):
    return [int(run.text) for run in marks_on(page).runs if "GentiumBookPlus-Bold" in run.font and run.text.isdigit()]


def stem(word):
    return re.sub(r"(ing|ed|es|e|s)$", "", word.lower())


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_the_guide_explains_every_word_that_any_hint_can_use(genre):
    pack, _, reader, pages = published(genre)
    guide = part(pages, "How to solve", "Easy")
    runs = [run for number in guide for run in marks_on(reader.pages[number - 1]).runs]
    lines = [run.text for run in runs]
    glossary = runs[lines.index("Words to know") + 1 : lines.index("easy")]
    terms = " ".join(run.text for run in glossary if run.font.endswith(("Bold", "Italic")))
    known = {stem(word) for word in re.findall(r"\w+", terms + PLAIN_ENGLISH)}
    steps = (step for entry in pack.entries for step in entry.steps)
    used = {word for step in steps for _, (_, text) in telling(step) for word in re.findall(r"\b[A-Za-z]+\b", text)}
    assert len(used) > 80
    assert {word for word in used if stem(word) not in known} == set()
    assert not re.search(r"\b(More|Hint|[Tt]ap|[Cc]lick|checkpoint|pale|button)\b", " ".join(guide.values()))


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_each_idea_of_a_first_hint_is_taught_on_the_page_named_with_a_picture(genre):
    _, entries, reader, pages = published(genre)
    pointers = re.findall(
        r"\d\. ([A-Z][a-z ?]+) p\. (\d+)", " ".join(part(pages, "First hints", "Second hints").values())
    )
    assert len(pointers) > len(entries)
    for idea, number in set(pointers):
        assert re.search(rf"(easy|medium|hard|expert) ?{re.escape(idea)}", pages[int(number) - 1])
        assert marks_on(reader.pages[int(number) - 1]).boards
    guide = " ".join(part(pages, "How to solve", "Easy").values())
    used = {step.technique for entry in entries for step in with_inner(entry.steps)}
    assert {each.name for each in techniques(genre) if each.summary in guide.replace("\u2019", "'")} == used


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_a_first_hint_only_points_and_a_second_gives_the_step_in_half_the_charts_pages(genre):
    _, entries, reader, pages = published(genre)
    first, second = part(pages, "First hints", "Second hints"), part(pages, "Second hints", "Answers")
    assert len(first) + len(second) <= sum("Answers p" in page for page in pages) / 2
    assert not any(marks_on(reader.pages[number - 1]).boards for number in first | second)
    assert not re.search(r"\b(land|water|shaded|unshaded)\b", " ".join(first.values()).replace("Counting land", ""))
    for entry in entries:
        if entry.grade != "easy":
            opening = next(step for step in entry.steps if step.level == entry.grade)
            assert opening.text.partition("the outlined")[0] in " ".join(second.values())


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_a_foot_names_the_pages_of_every_hint_and_answer_of_its_charts(genre):
    _, _, reader, pages = published(genre)
    numbers = [numbers_in_bold(page) for page in reader.pages]
    seen = []
    for page, charts in zip(pages, numbers, strict=True):
        for title, start, end in re.findall(r"(First hints|Second hints|Answers) pp?\. (\d+)(?:–(\d+))?", page):
            named = range(int(start), int(end or start) + 1)
            titled = [n for n, text in enumerate(pages, 1) if re.search(rf"^{title}|{title} [\d–]+ \d+$", text)]
            holding = [n for n in titled if {*charts} & {*numbers[n - 1]}]
            assert holding == list(named)
            seen += charts
    assert seen.count(1) == seen.count(40) == 3
    assert len(seen) == 3 * 40


@pytest.mark.slow
def test_small_charts_many_to_a_page_get_shorter_hints():
    pack = read_pack("island-2")
    hard = [entry for entry in pack.entries if entry.grade == "hard" and entry.chart.width == 6][:24]
    pages = texts(book(replace(pack, shelves=(replace(pack.shelves[0], entries=tuple(hard)),)), hints=True))
    assert len(part(pages, "First hints", "Answers")) <= sum("Answers p" in page for page in pages) / 2


def test_the_guide_leaves_out_ideas_that_the_book_does_not_need():
    entry = replace(figure(1), steps=(Step("zero", "easy", "", (), (), ()),))
    guide = " ".join(texts(book(pack_of([entry]), guide=True)))
    assert "Counting land" in guide
    assert "Bottlenecks" not in guide


@pytest.mark.parametrize(("room", "efforts"), [(0, [1]), (2, [1, 5]), (3, [1, 5, 3]), (9, [1, 2, 5, 3])])
def test_key_steps_are_the_first_of_the_charts_level_and_the_costliest_that_fit(room, efforts):
    costs = [("easy", 9), ("hard", 1), ("hard", 2), ("medium", 9), ("hard", 5), ("hard", 3)]
    entry = replace(figure(1, "hard"), steps=tuple(Step("", level, "", (), (), (), effort) for level, effort in costs))
    assert [step.effort for step in key_steps(entry, room, lambda step: 1)] == efforts


def test_an_easy_charts_hint_is_early_and_never_about_a_0():
    costs = [("zero", 9), ("only-exit", 1), ("overflow", 2), ("bridge", 9)]
    entry = replace(figure(1), steps=tuple(Step(name, "easy", "", (), (), (), effort) for name, effort in costs))
    assert [step.technique for step in key_steps(entry, 9, lambda step: 1)] == ["overflow"]


def second_hints(*steps):
    pages = texts(book(pack_of([replace(figure(1, "hard"), steps=steps)]), hints=True))
    return " ".join(part(pages, "Second hints", "Answers").values())


def test_a_hint_first_gives_the_marks_of_hard_steps_that_had_no_room():
    printed = second_hints(
        Step("", "hard", "Opening.", ((0, 0),), (), (), 1),
        Step("", "hard", "Long. " * 900, ((0, 1),), ((1, 1), (1, 0)), (), 2),
        Step("", "easy", "Plain.", ((2, 2),), (), (), 9),
        Step("", "hard", "Crux.", ((0, 2),), (), (), 5),
    )
    assert re.search(r"Opening\. 1 ?b First mark B1 as land, and A2 and B2 as water\. Crux\.", printed)


def test_a_hint_names_the_blocks_that_the_player_would_outline():
    twins = Figure(blocks=(((0, 0), (0, 1)), ((2, 2),)))
    printed = second_hints(Step("", "hard", "It links the outlined blocks.", ((1, 1),), (), (), figure=twins))
    assert "It links the blocks at A1 and C3." in printed


def test_hints_of_charts_without_steps_are_refused():
    with pytest.raises(InputError, match="with their steps"):
        book(pack_of([replace(figure(1), steps=())]), hints=True)
