"""A book to bind: title, imprint and contents, then its parts on facing pages, to an even count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from chartwright.validator import read_chart

from .board import draw_board
from .cover import title_lines
from .flow import TEXT_SIZE, FlowItem, draw_stack, flowed, large_title, paragraph
from .options import MM
from .page import BookPart, Page, Section, TitlePage, number_range
from .pen import SOFT, Pen
from .primer import PRIMERS


def draw_book(pen: Pen, front: TitlePage, imprint: str, parts: Sequence[BookPart]) -> None:
    imprint_pages = _imprint_pages(pen, front, imprint)
    before_contents = 1 + len(imprint_pages) + (1 + len(imprint_pages)) % 2
    contents_length = len(_contents(pen, [Section(part.title, "", 0) for part in parts]))
    starts = list(_starts(parts, before_contents + contents_length + 1))
    sections = [Section(part.title, "" if part.back else part.numbers, start) for part, start in starts]
    at_the_back = {
        (part.back, placed): number
        for part, start in starts
        for number, page in reversed(list(enumerate(part.pages, start)))
        for placed in page.charts
    }

    def turn_to(number: int) -> None:
        while pen.canvas.getPageNumber() < number:
            pen.canvas.showPage()
        pen.paper = replace(pen.paper, right_hand=number % 2 == 1)

    _draw_title_page(pen, front)
    for start, pages in ((2, imprint_pages), (before_contents + 1, _contents(pen, sections))):
        for number, page in enumerate(pages, start):
            turn_to(number)
            page.draw(pen)
    for part, start in starts:
        for number, page in enumerate(part.pages, start):
            turn_to(number)
            if number == start:
                pen.bookmark(part.title)
            page.draw(pen)
            references = [
                _reference(other.back, [at_the_back.get((other.back, placed)) for placed in page.charts])
                for other in parts
                if other.back and not part.back
            ]
            if not page.opens:
                _draw_head(pen, front.title, part, page)
            _draw_foot(pen, number, " · ".join(filter(None, references)))
    turn_to(number + number % 2 + 1)


def _starts(parts: Sequence[BookPart], page: int) -> Iterator[tuple[BookPart, int]]:
    for part in parts:
        page += part.right_hand and page % 2 == 0
        yield part, page
        page += len(part.pages)


def _reference(what: str, pages: Sequence[int | None]) -> str:
    """Such as "Hints on page 80": where those of this page's charts start."""
    found = [page for page in pages if page]
    return f"{what}{'s' if len(found) > 1 or what == 'Hint' else ''} on page {found[0]}" if found else ""


def _draw_head(pen: Pen, title: str, part: BookPart, page: Page) -> None:
    """The book's title on the left, unless the reader is looking something up, and the part's on the right."""
    paper = pen.paper
    text = part.title if paper.right_hand else title
    if part.back:
        text = f"{part.title} {number_range(page.charts)}"
    baseline = paper.margin + 0.8 * paper.em
    pen.text(text, paper.body.centre, baseline, 0.95 * paper.em, "italic", align="centre", fit=paper.body.width)


def _draw_foot(pen: Pen, number: int, references: str) -> None:
    paper = pen.paper
    body, em, foot = paper.body, paper.em, paper.height - paper.margin
    if paper.right_hand:
        pen.text(str(number), body.right, foot, 0.95 * em, align="right")
    else:
        pen.text(str(number), body.left, foot, 0.95 * em)
    pen.text(references, body.centre, foot, 0.8 * em, "italic", grey=SOFT, align="centre", fit=body.width - 6 * em)


def _draw_title_page(pen: Pen, front: TitlePage) -> None:
    body, em = pen.paper.body, pen.paper.em
    lines, size = title_lines(pen, front.title)
    y = body.top + 0.1 * body.height
    for line in lines:
        y += 1.3 * size
        pen.text(line, body.centre, y, size, "bold", align="centre", fit=body.width)
    y += 3.6 * em
    pen.text(front.subtitle, body.centre, y, 1.4 * em, "italic", align="centre", fit=body.width)
    author_baseline = body.bottom - 0.08 * body.height
    pen.text(front.author, body.centre, author_baseline, 1.7 * em, align="centre", fit=body.width)

    # The rules' examples, solved, are the ornament: they give away no chart of the book.
    examples = [(read_chart(PRIMERS[genre].example), PRIMERS[genre].example_answer) for genre in front.genres]
    across = sum(chart.width + 1 for chart, _ in examples) - 1
    down = max(chart.height for chart, _ in examples)
    room = author_baseline - 2 * em - y
    square = min(7 * MM, 0.7 * body.width / across, 0.6 * room / down)
    left = body.centre - across * square / 2
    for chart, answer in examples if square >= 2 * MM else ():
        draw_board(pen, chart, tuple(answer.split("/")), left, y + (room - down * square) / 2, square)
        left += (chart.width + 1) * square


def _imprint_pages(pen: Pen, front: TitlePage, imprint: str) -> list[Page]:
    """Small type on the foot of the page, or from its top if there is more than a page of it."""
    size, body = 0.9 * pen.paper.em, pen.paper.body
    lines = imprint.splitlines() or [front.title, front.author]
    if front.copyright and front.copyright not in lines:
        lines += ["", front.copyright]
    items = [item for line in lines for item in paragraph(pen, line, size, body.width) or [FlowItem(size)]]
    height = sum(item.height for item in items)
    if height > body.height:
        return flowed(pen.paper, FlowItem(0.0), items)
    return [Page(lambda pen: draw_stack(pen, items, pen.paper.body.left, body.bottom - height))]


def _contents(pen: Pen, sections: Sequence[Section]) -> list[Page]:
    em, width = pen.paper.em, pen.paper.body.width
    size, inset = TEXT_SIZE * em, max(0.0, width - 36 * em) / 2

    def draw(section: Section, pen: Pen, left: float, top: float) -> None:
        left, right, baseline = left + inset, left + width - inset, top + 1.4 * size
        numbers = f"puzzle{'s' if '–' in section.numbers else ''} {section.numbers}" if section.numbers else ""
        room = right - left - pen.measure(numbers, 0.9 * em, "italic") - 5 * em
        pen.text(section.title, left, baseline, size, fit=room)
        pen.text(numbers, right - 4 * em, baseline, 0.9 * em, "italic", grey=SOFT, align="right")
        pen.text(str(section.page), right, baseline, size, align="right")
        pen.lines([(left, top + 2.15 * size, right, top + 2.15 * size)], 0.3, 0.75)

    items = [FlowItem(2.15 * size, partial(draw, section)) for section in sections]
    return flowed(pen.paper, large_title(pen.paper, "Contents"), items)
