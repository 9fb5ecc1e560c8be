"""The booklet from front to back: cover, rules, a run of pages for each shelf, answers."""

from collections.abc import Callable, Sequence
from itertools import groupby

from chartwright.validator.doors.values import GENRES, spoken_list

from ..grouping import by_genre, by_shelf
from ..selection import Placed, size_name
from ..wording import counted
from .board import draw_board
from .front import Section, draw_cover, draw_rules
from .layout import CRAMPED_SQUARE, Paper, Sheet, answer_sheets, chart_sheets
from .options import MM, Booklet, page_points
from .pen import SOFT, Pen


def booklet_pdf(charts: Sequence[Placed], booklet: Booklet, *, answers: bool, notify: Callable[[str], None]) -> bytes:
    paper = Paper(*page_points(booklet.page_size))
    pen = Pen(paper, booklet.font)
    pack_titles = list(dict.fromkeys(placed.pack.title for placed in charts))
    title = booklet.title or spoken_list(pack_titles)
    genres = by_genre(charts)

    parts: list[tuple[str, list[Sheet]]] = []
    for shelf in by_shelf(charts):
        first = shelf[0]
        heading = f"{first.pack.title}: {first.shelf.title}" if len(pack_titles) > 1 else first.shelf.title
        parts.append((heading, chart_sheets(paper, shelf, booklet.per_page)))
    if answers:
        parts.append(("Answers", _answer_pages(paper, charts)))

    sections, page = [Section("How to play", "", 2)], 2 + len(genres)
    for heading, sheets in parts:
        sections.append(Section(heading, _number_range(sheets), page))
        page += len(sheets)
    bookmarks = {section.page: section.title for section in sections}

    def finish_page(heading: str) -> None:
        number = pen.canvas.getPageNumber()
        _draw_head_and_foot(pen, title, heading, booklet.copyright, number)
        if number in bookmarks:
            pen.canvas.bookmarkPage(f"page{number}")
            pen.canvas.addOutlineEntry(bookmarks[number], f"page{number}")
        pen.canvas.showPage()

    subtitle = f"{counted(len(charts), 'puzzle')} · {spoken_list(GENRES[genre].title for genre in genres)}"
    cover_warnings = draw_cover(pen, title, subtitle, booklet.author, sections)
    finish_page("")
    for genre, members in genres.items():
        clues = (clue for placed in members for clue in placed.entry.chart.clues)
        draw_rules(pen, genre, has_unknown_clues=any(clue.number is None for clue in clues))
        finish_page("How to play")
    for heading, sheets in parts:
        for sheet in sheets:
            _draw_sheet(pen, sheet, name_genre=len(genres) > 1)
            finish_page(heading)

    pen.canvas.setTitle(title)
    pen.canvas.setAuthor(booklet.author)
    pen.canvas.setSubject(subtitle)
    pen.canvas.setCreator("Chartwright")
    for warning in (
        pen.warnings() + cover_warnings + _cramped(paper, [sheet for _, sheets in parts for sheet in sheets])
    ):
        notify(warning)
    return pen.finish()


def _answer_pages(paper: Paper, charts: Sequence[Placed]) -> list[Sheet]:
    """Answers run on from shelf to shelf, except where a shelf's size needs another grid."""
    runs = groupby(by_shelf(charts), key=lambda shelf: answer_sheets(paper, shelf)[0].capacity)
    return [sheet for _, run in runs for sheet in answer_sheets(paper, [each for shelf in run for each in shelf])]


def _number_range(sheets: Sequence[Sheet]) -> str:
    first, last = sheets[0].charts[0].number, sheets[-1].charts[-1].number
    return str(first) if first == last else f"{first}–{last}"


def _draw_head_and_foot(pen: Pen, title: str, heading: str, copyright_line: str, number: int) -> None:
    paper = pen.paper
    body, em, foot = paper.body, paper.em, paper.height - paper.margin
    pen.text(copyright_line, body.left, foot, 0.75 * em, grey=SOFT, fit=body.width - 4 * em)
    if number == 1:
        return
    head = paper.margin + 0.8 * em
    pen.text(heading, body.left, head, em, bold=True, fit=0.55 * body.width)
    pen.text(title, body.right, head, 0.85 * em, grey=SOFT, align="right", fit=0.42 * body.width)
    pen.lines([(body.left, head + 0.6 * em, body.right, head + 0.6 * em)], 0.5)
    pen.text(str(number), body.right, foot, 0.85 * em, align="right")


def _draw_sheet(pen: Pen, sheet: Sheet, *, name_genre: bool) -> None:
    paper = pen.paper
    for placed, cell in zip(sheet.charts, paper.cells(sheet.capacity), strict=False):
        entry, chart = placed.entry, placed.entry.chart
        square = sheet.square(paper, chart)
        width, height = square * chart.width, square * chart.height
        left = cell.centre - width / 2
        top = cell.top + paper.caption + (cell.height - paper.caption - height) / 3
        draw_board(pen, chart, entry.answer if sheet.answers else None, left, top, square)

        baseline, size = top - 0.6 * paper.em, (0.9 if sheet.answers else 1.4) * paper.em
        pen.text(str(placed.number), left, baseline, size, bold=True)
        if sheet.answers:
            continue
        start = left + pen.measure(str(placed.number), size, bold=True) + 0.7 * paper.em
        note = f"{GENRES[chart.genre].title} · {entry.grade}" if name_genre else entry.grade
        # A narrow chart's caption, or one with a long name, may use the rest of its cell.
        wanted = start + pen.measure(entry.name or "", paper.em) + paper.em + pen.measure(note, 0.85 * paper.em)
        right = min(cell.right, max(left + max(width, 16 * paper.em), wanted))
        note_width = min(pen.measure(note, 0.85 * paper.em), right - start)
        if entry.name:
            pen.text(entry.name, start, baseline, paper.em, fit=max(paper.em, right - note_width - paper.em - start))
        pen.text(note, right, baseline, 0.85 * paper.em, grey=SOFT, align="right", fit=note_width)


def _cramped(paper: Paper, sheets: Sequence[Sheet]) -> list[str]:
    squares = [
        (sheet.square(paper, each.entry.chart), each) for sheet in sheets for each in sheet.charts if not sheet.answers
    ]
    square, tightest = min(squares, key=lambda pair: pair[0])
    if square >= CRAMPED_SQUARE:
        return []
    return [
        f"chart {tightest.number} ({size_name(tightest.entry.chart)}) has squares of {square / MM:.1f} mm, "
        "which is tight for a pencil. Try fewer charts to a page, or a larger page."
    ]
