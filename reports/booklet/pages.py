"""The PDF from front to back."""

from collections.abc import Callable, Sequence

from chartwright.validator.chart import GENRES, spoken_list

from ..grouping import by_genre
from ..selection import Placed
from ..wording import counted
from .book import draw_book
from .cover import draw_cover
from .layout import Paper
from .lettering import text_faces
from .options import Booklet, gutter_points, page_points
from .page import BookPart, Section, TitlePage
from .parts import all_parts
from .pen import SOFT, Pen
from .prose import read_introduction, read_plain_text
from .sheets import Sheets


def booklet_pdf(charts: Sequence[Placed], booklet: Booklet, *, answers: bool, notify: Callable[[str], None]) -> bytes:
    gutter = gutter_points(booklet.gutter) if booklet.is_book else None
    pen = Pen(
        Paper(*page_points(booklet.page_size), gutter),
        text_faces(booklet.font, book=booklet.is_book),
        clue_face=text_faces(booklet.font, book=False)["bold"],
    )
    genres = list(by_genre(charts))
    front = TitlePage(
        title=booklet.title or spoken_list(dict.fromkeys(placed.pack.title for placed in charts)),
        subtitle=f"{counted(len(charts), 'puzzle')} · {spoken_list(GENRES[genre].title for genre in genres)}",
        author=booklet.author,
        copyright=booklet.copyright,
        genres=genres,
    )
    sheets = Sheets(pen, per_page=booklet.per_page, coordinates=booklet.coordinates, name_genre=len(genres) > 1)
    foreword = read_introduction(booklet.introduction, notify) if booklet.introduction else []
    parts = list(all_parts(pen, sheets, charts, foreword, hints=booklet.hints, answers=answers))
    warnings = []
    if booklet.is_book:
        draw_book(pen, front, read_plain_text(booklet.imprint) if booklet.imprint else "", parts)
    else:
        warnings = _draw_booklet(pen, front, parts)

    pen.canvas.setTitle(front.title)
    pen.canvas.setAuthor(front.author)
    pen.canvas.setSubject(front.subtitle)
    pen.canvas.setCreator("Chartwright")
    for warning in pen.warnings() + warnings + sheets.warnings():
        notify(warning)
    return pen.finish()


def _draw_booklet(pen: Pen, front: TitlePage, parts: Sequence[BookPart]) -> list[str]:
    """Loose sheets behind a cover. Returns any warning."""
    sections, number = [], 2
    for part in parts:
        sections.append(Section(part.title, "" if part.back == "Note" else part.numbers, number))
        number += len(part.pages)
    warnings = draw_cover(pen, front.title, front.subtitle, front.author, sections)
    _draw_head_and_foot(pen, front, "")
    pen.canvas.showPage()
    for part in parts:
        for index, page in enumerate(part.pages):
            page.draw(pen)
            _draw_head_and_foot(pen, front, part.title)
            if index == 0:
                pen.bookmark(part.title)
            pen.canvas.showPage()
    return warnings


def _draw_head_and_foot(pen: Pen, front: TitlePage, heading: str) -> None:
    paper, number = pen.paper, pen.canvas.getPageNumber()
    body, em, foot = paper.body, paper.em, paper.height - paper.margin
    pen.text(front.copyright, body.left, foot, 0.75 * em, grey=SOFT, fit=body.width - 4 * em)
    if number == 1:
        return
    head = paper.margin + 0.8 * em
    pen.text(heading, body.left, head, em, "bold", fit=0.55 * body.width)
    pen.text(front.title, body.right, head, 0.85 * em, grey=SOFT, align="right", fit=0.42 * body.width)
    pen.lines([(body.left, head + 0.6 * em, body.right, head + 0.6 * em)], 0.5)
    pen.text(str(number), body.right, foot, 0.85 * em, align="right")
