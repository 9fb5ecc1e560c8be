"""The PDF from front to back: every page gets its place and its number, and then its head and foot."""

from collections.abc import Callable, Sequence
from math import ceil

from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list

from ..selection import Placed
from ..wording import counted, number_range
from .board import draw_grid
from .cover import drawn_cover
from .flow import BookPart, Page
from .front import Titles, contents_pages, imprint_pages, lone_chart_pages, title_page
from .lettering import text_faces
from .options import Booklet, gutter_points, page_points
from .paper import FEWEST_PAGES, MM, MOST_PAGES, SMALL, Box, Paper
from .parts import all_parts, genre_titles, in_chapters
from .pen import SOFT, Pen
from .prose import Introduction, read_introduction, read_publishers_text

_MOST_SQUARED_PAGES = 8
"""A book that is shorter still is not padded to the printer's fewest."""

Leaves = list[tuple[BookPart | None, Page]]
"""Every page in order, with its part. The front matter and blank pages have none."""


def booklet_pdfs(
    charts: Sequence[Placed], booklet: Booklet, *, answers: bool, notify: Callable[[str], None]
) -> list[bytes]:
    """The booklet or the inside of the book, and then its cover if it has one."""
    if booklet.cover and not booklet.is_book:
        raise InputError("--cover is for a book, and this is a booklet. Add an option of a book, such as --gutter.")
    faces = text_faces(booklet.font)
    foreword = read_introduction(booklet.introduction, notify) if booklet.introduction else Introduction()
    imprint = read_publishers_text(booklet.imprint) if booklet.imprint else ""
    chapters = in_chapters(charts, booklet.chapters and booklet.chapters.casefold())
    charts = [placed for chapter in chapters for placed in chapter.charts]
    is_lone = len(charts) == 1 and not (booklet.is_book or booklet.per_page)
    titles = _titles(charts, booklet, is_lone)

    paper = Paper(*page_points(booklet.page_size), gutter_points(booklet.gutter) if booklet.is_book else None)
    while True:  # A thicker book needs a wider gutter, which may make it thicker still.
        pen = Pen(paper, faces)
        parts = all_parts(pen, chapters, booklet, foreword, answers=answers)
        front = [title_page(titles, charts[0].entry.chart.genre), *imprint_pages(pen, titles, imprint)]
        leaves = _in_order(pen, titles, front if paper.is_bound else [], parts)
        if paper.gutter is None or booklet.gutter or paper.gutter >= paper.least_gutter(len(leaves)):
            break
        paper = Paper(paper.width, paper.height, paper.least_gutter(len(leaves)))
    if is_lone:
        leaves = [(None, page) for page in lone_chart_pages(pen, titles, charts[0])]
        leaves += [(parts[-1], page) for page in parts[-1].pages if answers]

    _draw(pen, titles, leaves)
    pens = [pen]
    if booklet.cover:
        pens.append(drawn_cover(pen, titles, charts, [part.title for part in parts], len(leaves)))
    _warn_of_binding(pen, len(leaves))
    for warning in dict.fromkeys(warning for each in pens for warning in each.warnings()):
        notify(warning)
    for each in pens:
        each.canvas.setTitle(titles.title)
        each.canvas.setAuthor(titles.author)
        each.canvas.setSubject(titles.subtitle)
        each.canvas.setCreator("Chartwright")
    return [each.canvas.getpdfdata() for each in pens]  # type: ignore[no-untyped-call]


def _titles(charts: Sequence[Placed], booklet: Booklet, is_lone: bool) -> Titles:
    title = spoken_list(dict.fromkeys(placed.pack.title for placed in charts))
    subtitle, author = f"{counted(len(charts), 'puzzle')} · {genre_titles(charts)}", booklet.author
    if is_lone:
        title, author = charts[0].entry.name or title, author or charts[0].entry.author
        subtitle = f"{genre_titles(charts)} · {charts[0].entry.grade}"
    subtitle = subtitle if booklet.subtitle is None else booklet.subtitle
    return Titles(booklet.title or title, subtitle, author, booklet.copyright)


def _in_order(pen: Pen, titles: Titles, front: Sequence[Page], parts: Sequence[BookPart]) -> Leaves:
    leaves: Leaves = [(None, page) for page in front]

    def turn_to_right_hand() -> None:
        if pen.paper.is_bound and len(leaves) % 2:
            leaves.append((None, Page()))

    turn_to_right_hand()
    starts: list[int] = []
    leaves += [(None, page) for page in contents_pages(pen, titles, parts, starts)]
    for part in parts:
        if part.right_hand:
            turn_to_right_hand()
        starts.append(len(leaves) + 1)
        leaves += [(part, page) for page in part.pages]
    if pen.paper.is_bound and (lacking := FEWEST_PAGES - len(leaves)) <= _MOST_SQUARED_PAGES:
        leaves += [(BookPart("Room to work", []), Page(_draw_squared_paper))] * lacking
    turn_to_right_hand()
    return leaves


def _draw_squared_paper(pen: Pen) -> None:
    body = pen.paper.body
    side = body.width / (columns := round(body.width / (8 * MM)))
    rows = int(body.height / side)
    draw_grid(pen, columns, rows, Box(body.left, body.top, body.width, rows * side), 0.8)


def _warn_of_binding(pen: Pen, pages: int) -> None:
    if pen.paper.is_bound and not FEWEST_PAGES <= pages <= MOST_PAGES:
        cure = "Add charts or --guide, or lower --per-page" if pages < FEWEST_PAGES else "Choose fewer with --take"
        pen.warn(f"the book has {pages} pages, and a printer binds {FEWEST_PAGES} to {MOST_PAGES}. {cure}.")
    if pen.paper.gutter is not None and pen.paper.gutter < (least := pen.paper.least_gutter(pages)):
        pen.warn(f"for {pages} pages a printer wants a gutter of {ceil(least / MM)}mm. Leave out its length.")


def _draw(pen: Pen, titles: Titles, leaves: Leaves) -> None:
    at_back: dict[str, dict[int, set[Placed]]] = {}  # The charts on each page of each part.
    for number, (part, page) in enumerate(leaves, 1):
        if part and part.is_at_back:
            at_back.setdefault(part.title, {})[number] = set(page.charts)
    for number, (part, page) in enumerate(leaves, 1):
        pen.paper = Paper(pen.paper.width, pen.paper.height, pen.paper.gutter, right_hand=number % 2 == 1)
        page.draw(pen)
        if part:
            _draw_head(pen, titles.title, part, page)
            _draw_foot(pen, set() if part.is_at_back else set(page.charts), at_back)
        if not pen.paper.is_bound:
            body, em, baseline = pen.paper.body, pen.paper.em, pen.paper.height - pen.paper.margin + pen.paper.em
            pen.text(titles.copyright, body.centre, baseline, 0.7 * em, ink=SOFT, align="centre", fit=body.width)
            if part and page is part.pages[0]:  # A book has no bookmarks, since a printer refuses them.
                pen.canvas.bookmarkPage(str(number))
                pen.canvas.addOutlineEntry(part.title, str(number))
        pen.canvas.showPage()


def _draw_head(pen: Pen, title: str, part: BookPart, page: Page) -> None:
    """The book's title on the left, unless the reader is looking something up, and the part's on the right."""
    paper, text = pen.paper, part.title if pen.paper.right_hand else title
    if part.is_at_back:
        text = f"{part.title} {number_range([placed.number for placed in page.charts])}"
    elif not paper.is_bound:
        text = f"{title} · {part.title}"
    if not page.opens:
        baseline = paper.margin + 0.8 * paper.em
        pen.text(text, paper.body.centre, baseline, 0.9 * paper.em, "italic", align="centre", fit=paper.body.width)


def _draw_foot(pen: Pen, charts: set[Placed], at_back: dict[str, dict[int, set[Placed]]]) -> None:
    """The page's number, and every page that has something about its charts."""
    body, em, foot, is_right = pen.paper.body, pen.paper.em, pen.paper.height - pen.paper.margin, pen.paper.right_hand
    cited = {title: [n for n, held in pages.items() if held & charts] for title, pages in at_back.items()}
    spans = {title: number_range(numbers) for title, numbers in cited.items() if numbers}
    references = " · ".join(f"{title} {'pp.' if '–' in pages else 'p.'} {pages}" for title, pages in spans.items())
    number = str(pen.canvas.getPageNumber())
    pen.text("" if is_right else number, body.left, foot, 0.9 * em)
    lines = pen.plain_lines(references, SMALL * em, body.width - 5 * em, "italic")
    for index, line in enumerate(lines, 1 - min(len(lines), 2)):
        pen.text(line, body.centre, foot + index * em, SMALL * em, "italic", ink=SOFT, align="centre")
    pen.text(number if is_right else "", body.right, foot, 0.9 * em, align="right")
