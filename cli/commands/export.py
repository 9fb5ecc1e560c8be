"""`chartwright export`."""

import re
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from chartwright.packs import read_packs
from chartwright.validator import InputError

from ..options import Packs
from ..printing import counted, show_bytes, tell, warn

EXAMPLES = (
    'chartwright export island --shelf coves --format pdf --title "Coves" --page-size letter --out coves.pdf',
    "chartwright export island --shelf coves --page-size 6x9in --imprint imprint.txt --hints --out book.pdf",
    "chartwright export chained-block --grade hard --format png --answers --out pictures",
    "chartwright export --format csv --out figures.csv",
    "chartwright export island --format html --out for-testers.html",
    "chartwright export --format site --calendar calendar.csv --out daily",
)

_STANDARD_OUTPUT = Path("-")
_FORMAT_OF_SUFFIX = {".pdf": "pdf", ".html": "html", ".htm": "html", ".csv": "csv", ".txt": "links"}
# The other endings that tell a person, or a program, what is in a file.
_OTHER_SUFFIX = re.compile(
    r"\.(eps|ps|epub|png|svg|jpe?g|gif|webp|avif|bmp|tiff?|xml|json|toml|ya?ml|md|tsv"
    r"|docx?|xlsx?|pptx?|od[tsp]|rtf|zip|tar|gz|db|sqlite3?)"
)


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer has no option whose value may be left out."""
        followed = zip(args, [*args[1:], "--"], strict=False)
        args = ["--gutter=" if each == "--gutter" and after.startswith("--") else each for each, after in followed]
        return super().parse_args(ctx, args)


def command(
    packs: Packs = None,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="site (the player), html (the player as one file), pdf (a booklet), svg, png, links, pzprv3 or csv. "
            "By default, what --out ends in, or else pdf.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="A folder for site, svg, png and pzprv3, and a file for the rest. By default, links and csv go to "
            "standard output, and the others to chartwright.pdf, chartwright.html or chartwright-FORMAT.",
        ),
    ] = None,
    shelf: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this shelf. Repeatable.")] = None,
    grade: Annotated[
        list[str] | None, typer.Option("--grade", metavar="GRADE", help="Only this grade. Repeatable.")
    ] = None,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="Only this chart. Repeatable, or a list with commas.")
    ] = None,
    order: Annotated[
        str,
        typer.Option(
            "--order", metavar="pack|given", help="The packs' order, or that of --id, which makes a PDF a book."
        ),
    ] = "pack",
    answers: Annotated[
        bool | None,
        typer.Option("--answers/--no-answers", help="Show the answers. By default only a booklet has them."),
    ] = None,
    calendar: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Site: make it a daily one, of this calendar's charts alone.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Daily site: the last day that it holds. By default, tomorrow.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Booklet: its title.")] = None,
    author: Annotated[str | None, typer.Option(metavar="TEXT", help="Booklet: its author.")] = None,
    copyright: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Booklet: a line for every page's foot, or a book's imprint.")
    ] = None,
    page_size: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="Booklet: a4 (the default), a5, b5, letter, or as in 6x9in or 130x200mm."),
    ] = None,
    per_page: Annotated[
        int | None,
        typer.Option(metavar="N", help="Booklet: 1, 2, 4 or 6 charts. By default, all that leave room for a pencil."),
    ] = None,
    font: Annotated[Path | None, typer.Option(metavar="FILE", help="Booklet: a TrueType font for the text.")] = None,
    gutter: Annotated[
        str | None,
        typer.Option(metavar="[LENGTH]", help="Book: more margin at the spine, as in 10mm or 0.4in. By default, 6mm."),
    ] = None,
    introduction: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Book: its introduction, as plain text.")
    ] = None,
    imprint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Book: the back of its title page, as plain text.")
    ] = None,
    coordinates: Annotated[bool, typer.Option("--coordinates", help="Book: letter and number the boards.")] = False,
    hints: Annotated[bool, typer.Option("--hints", help="Book: each chart's key steps, before the answers.")] = False,
) -> None:
    """Write packs as a playable site, a booklet, pictures, links, pzprv3 files or a table of figures.

    Any of the options for a book turns the booklet into one: title, imprint and contents pages, and mirrored margins.
    """
    from chartwright.reports import Booklet, export

    format = _format_for(out, format.lower() if format else "site" if calendar else None)
    out = out or _default_out(format)
    settings: dict[str, Any] = {
        "title": title,
        "author": author,
        "copyright": copyright,
        "page_size": page_size,
        "per_page": per_page,
        "font": font,
        "gutter": gutter,
        "introduction": introduction,
        "imprint": imprint,
        "coordinates": coordinates or None,
        "hints": hints or None,
    }
    given = {name: value for name, value in settings.items() if value is not None}
    piped = BytesIO()
    count = export(
        booklet=Booklet(**given) if given else None,
        packs=read_packs(packs),
        format=format,
        out=piped if out == _STANDARD_OUTPUT else out,
        shelves=shelf or (),
        grades=_split(grade),
        ids=_split(ids),
        order=order,
        answers=answers,
        calendar=calendar,
        until=until,
        notify=warn,
    )
    if out == _STANDARD_OUTPUT:
        show_bytes(piped.getvalue())
    else:
        tell(f"Wrote {counted(count, 'chart')} to {out}")


def _format_for(out: Path | None, asked: str | None) -> str:
    """A format that is asked for is obeyed under any name. One that is left to the name must fit it."""
    suffix = out.suffix.lower() if out else ""
    named = _FORMAT_OF_SUFFIX.get(suffix)
    if not (named or _OTHER_SUFFIX.fullmatch(suffix)):
        return asked or "pdf"
    if asked:
        if asked != named:
            warn(f"{out} is named like a {suffix} file, but is written as --format {asked} says.")
        return asked
    if named:
        return named
    raise InputError(
        f"{out} ends in {suffix}, but would be a PDF. End its name in .pdf, .html, .csv or .txt, or give --format. "
        "Pictures go into a folder, as with --format png --out pictures."
    )


def _default_out(format: str) -> Path:
    if format in ("links", "csv"):
        return _STANDARD_OUTPUT
    return Path(f"chartwright.{format}" if format in ("pdf", "html") else f"chartwright-{format}")


def _split(values: list[str] | None) -> list[str]:
    return [part.strip() for value in values or () for part in value.split(",")]
