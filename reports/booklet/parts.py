"""What a booklet and a book have in common: introduction, rules, guide, chapters, notes, hints and answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import NamedTuple

from chartwright.validator.chart import GENRES, spoken_list

from ..selection import Placed, by_genre, by_grade, by_pack, by_shelf, grouped, size_range
from ..wording import number_range
from .flow import BookPart, FlowItem, Page, about, flowed, heading, large_title
from .guide import Course, rule_pages
from .hints import hint_parts
from .options import Booklet
from .pen import Pen
from .prose import Introduction, markdown_items, plain_items
from .sheets import Sheets

_PAGES_WORTH_AN_OPENING = 4


class Chapter(NamedTuple):
    title: str
    charts: Sequence[Placed]
    introduction: str = ""


def in_chapters(charts: Sequence[Placed], by: str | None) -> list[Chapter]:
    """The charts are numbered afresh, and keep their order within a chapter."""
    shelves = by_shelf(charts)
    if by == "grade":
        chapters = [Chapter(grade.capitalize(), members) for grade, members in by_grade(charts).items()]
    elif by == "size":
        sizes = grouped(sorted(charts, key=lambda placed: placed.area), lambda placed: placed.size)
        chapters = [Chapter(*each) for each in sizes.items()]
    elif by or len(list(groupby(charts, lambda placed: id(placed.shelf)))) == len(shelves):
        chapters = [Chapter(_shelf_title(each[0], charts), each, each[0].shelf.introduction) for each in shelves]
    else:  # An order that goes back and forth between shelves leaves none to open.
        chapters = [Chapter("The puzzles", charts)]
    numbers = count(1)
    return [each._replace(charts=[replace(one, number=next(numbers)) for one in each.charts]) for each in chapters]


def all_parts(
    pen: Pen, chapters: Sequence[Chapter], booklet: Booklet, foreword: Introduction, *, answers: bool
) -> list[BookPart]:
    charts, course = [placed for chapter in chapters for placed in chapter.charts], Course()
    genres = by_genre(charts)
    parts = list(_introduction(pen, foreword, charts, chapters))
    parts.append(BookPart("How to play", [page for each in genres.items() for page in rule_pages(pen, *each)]))
    if booklet.guide:
        pages = [page for each in genres.items() for page in course.guide_pages(pen, *each)]
        parts.append(BookPart("How to solve", pages))

    coordinates = booklet.coordinates or booklet.hints
    sheets = Sheets(pen, answers=False, per_page=booklet.per_page, coordinates=coordinates, genre=len(genres) > 1)
    chart_pages = [sheets.pages(chapter.charts) for chapter in chapters]
    length = sum(map(len, chart_pages))
    # In a book of long chapters each opens on a right-hand page. Otherwise only an introduction earns a page.
    are_long = pen.paper.is_bound and length >= _PAGES_WORTH_AN_OPENING * len(chapters)
    for chapter, pages in zip(chapters, chart_pages, strict=True):
        if are_long or chapter.introduction:
            held = chapter.charts
            numbers = f"Puzzle{'s' if len(held) > 1 else ''} {number_range([placed.number for placed in held])}"
            summary = " · ".join((numbers, genre_titles(held), size_range(held), grade_range(held)))
            pages[:0] = _opening(pen, chapter.title, summary, chapter.introduction)
        parts.append(BookPart(chapter.title, pages, right_hand=are_long))

    notes: list[FlowItem] = []
    for placed in sheets.long_notes:
        title = f"{placed.number} {placed.entry.name or ''}"
        notes += about(placed, heading(pen, title) + plain_items(pen, placed.entry.note))
    if notes:
        parts.append(BookPart("Notes", flowed(pen.paper, large_title(pen.paper, "Notes"), notes), is_at_back=True))
    if booklet.hints:
        parts += (hints := hint_parts(pen, course, charts, length // 2))
        if 2 * (taken := sum(len(part.pages) for part in hints)) > length:
            cure = "Add charts, or lower --per-page."
            pen.warn(f"at their shortest the hints take {taken} pages, over half of the charts' {length}. {cure}")
    if answers:
        opening = _opening(pen, "Answers", "", "") if pen.paper.is_bound else []
        parts.append(BookPart("Answers", opening + Sheets(pen, answers=True).pages(charts), True, right_hand=True))
    return parts


def genre_titles(charts: Sequence[Placed]) -> str:
    return spoken_list(GENRES[genre].title for genre in by_genre(charts))


def grade_range(charts: Sequence[Placed]) -> str:
    grades = list(by_grade(charts))
    return " to ".join(dict.fromkeys((grades[0], grades[-1])))


def _shelf_title(placed: Placed, charts: Sequence[Placed]) -> str:
    is_one_pack = all(other.pack.title == placed.pack.title for other in charts)
    return placed.shelf.title if is_one_pack else f"{placed.pack.title}: {placed.shelf.title}"


def _introduction(
    pen: Pen, foreword: Introduction, charts: Sequence[Placed], chapters: Sequence[Chapter]
) -> Iterator[BookPart]:
    """The publisher's, and then those of packs, and of shelves that open no chapter, under their titles."""
    others = [(pack[0].pack.title, pack[0].pack.introduction) for pack in by_pack(charts)]
    if not any(chapter.introduction for chapter in chapters):
        others += [(_shelf_title(shelf[0], charts), shelf[0].shelf.introduction) for shelf in by_shelf(charts)]
    items = [*plain_items(pen, foreword.plain), *markdown_items(pen, foreword.markdown)]
    is_alone = not items and not any(text for _, text in others[1:])
    for title, text in others:
        items += (heading(pen, title) if text and not is_alone else []) + plain_items(pen, text)
    if items:
        pages = flowed(pen.paper, large_title(pen.paper, foreword.title), items)
        yield BookPart(foreword.title, pages, right_hand=True)


def _opening(pen: Pen, title: str, subtitle: str, introduction: str) -> list[Page]:
    top = large_title(pen.paper, title, subtitle, drop=0.16 if introduction else 0.3)
    return flowed(pen.paper, top, plain_items(pen, introduction))
