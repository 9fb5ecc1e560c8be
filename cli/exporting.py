"""The command that writes packs and charts in other forms."""

import re
from dataclasses import fields
from io import BytesIO
from pathlib import Path
from typing import Any

from typer.core import TyperCommand

from chartwright.packs.format import CURRENT_EDITION, PUBLISHED_NAMES
from chartwright.validator import InputError

from .app import examples
from .options import GRID_GENRE, TIME_LIMIT, argument, flag, option
from .printing import counted, show_bytes, tell, warn

_STANDARD_OUTPUT = Path("-")
_DEFAULT_OUT = {"links": "-", "penpa": "-", "csv": "-", "pdf": "chartwright.pdf", "html": "chartwright.html"}
_FORMATS_OF_SUFFIX = {f".{name}": [name] for name in ("pdf", "html", "csv", "png", "svg")}
_FORMATS_OF_SUFFIX |= {".htm": ["html"], ".txt": ["links", "penpa", "pzprv3"]}
# The other endings that tell a person, or a program, what is in a file.
_OTHER_SUFFIX = re.compile(
    r"\.(eps|ps|epub|jpe?g|gif|webp|avif|bmp|tiff?|xml|json|toml|ya?ml|md|tsv"
    r"|docx?|xlsx?|pptx?|od[tsp]|rtf|zip|tar|gz|db|sqlite3?)"
)


class ExportCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer has no option whose value may be left out."""
        followed = zip(args, [*args[1:], "--"], strict=False)
        args = ["--gutter=" if each == "--gutter" and after.startswith("--") else each for each, after in followed]
        return super().parse_args(ctx, args)


@examples(
    'chartwright export island --shelf coves --format pdf --title "Coves" --page-size letter --out coves.pdf',
    "chartwright export island --take 60 --chapters grade --page-size 6x9in --guide --hints --cover cover.pdf",
    "chartwright export chained-block --grade hard --format png --answers --out pictures",
    'chartwright export island/6/6/h4g5g425j5m3t --title "Low Tide" --author Ada --out low-tide.png',
    "chartwright export island-coves-easy-1 --format penpa",
    "chartwright export --format csv --out figures.csv",
    "chartwright export island --format html --out for-testers.html",
    "chartwright export --format site --calendar calendar.csv --out daily",
)
def export_command(
    packs: list[str] | None = argument(
        "PACK|CHART",
        f"A pack file, a published pack ({', '.join(PUBLISHED_NAMES)}), or a chart as `solve` takes it. "
        f"None means {' and '.join(CURRENT_EDITION)}.",
        None,
    ),
    format: str | None = option(
        "FORMAT",
        "site (the player), html (the player as one file), pdf (a booklet), svg, png, links, penpa "
        "(Penpa+ links), pzprv3 or csv. By default, what --out ends in, or else pdf.",
        name="--format",
    ),
    out: Path | None = option(
        "PATH",
        "A file, or a folder for a site or for several svg, png or pzprv3 files. By default, links, penpa and "
        "csv go to standard output, and the others to chartwright.pdf, chartwright.html or chartwright-FORMAT.",
    ),
    shelves: list[str] = option("NAME", "Only this shelf. Repeatable.", (), name="--shelf"),
    grades: list[str] = option("GRADE", "Only this grade. Repeatable.", (), name="--grade"),
    ids: list[str] = option("ID", "Only this chart. Repeatable, or a list with commas.", (), name="--id"),
    take: int | None = option("N", "Only N charts, even over the grades and sizes, rising and varied."),
    order: str = option("pack|given", "The packs' order, or that of --id, which makes a PDF a book.", "pack"),
    answers: bool | None = flag(
        "--answers/--no-answers", "Show the answers. By default only a booklet has them.", None
    ),
    calendar: Path | None = option("FILE", "Site: make it a daily one, of this calendar's charts alone."),
    until: str | None = option("DATE", "Daily site: the last day that it holds. By default, tomorrow."),
    url: str | None = option("URL", "Site: its address, for link previews and a daily feed.", name="--url"),
    about: Path | None = option("FILE", "Site: its About page, in Markdown."),
    icon: Path | None = option("FILE", "Site: its icon, such as a PNG or SVG."),
    playtests: bool | None = flag(
        "--playtests/--no-playtests", "Site: record play and ratings. On by default, unless daily.", None
    ),
    title: str | None = option("TEXT", "Of a site, a booklet or one chart."),
    subtitle: str | None = option("TEXT", "Booklet: in place of the count."),
    author: str | None = option("TEXT", "Of a booklet, or of one chart."),
    copyright: str | None = option("TEXT", "Booklet: a line for every page's foot, or a book's imprint."),
    page_size: str | None = option("SIZE", "Booklet: a4 (the default), a5, b5, letter, or as in 6x9in or 130x200mm."),
    per_page: int | None = option("N", "Booklet: 1, 2, 4 or 6 charts. By default, all that leave room for a pencil."),
    font: Path | None = option("FILE", "Booklet: a TrueType font for the text."),
    gutter: str | None = option("[LENGTH]", "Book: more margin at the spine, as in 10mm. By default, what it needs."),
    chapters: str | None = option("shelf|grade|size", "Book: how it is divided."),
    introduction: Path | None = option("FILE", "Book: its introduction, in Markdown (.md) or plain text."),
    imprint: Path | None = option("FILE", "Book: the back of its title page, as plain text."),
    coordinates: bool = flag("--coordinates", "Book: letter and number the boards."),
    hints: bool = flag("--hints", "Book: hints in two parts, and coordinates."),
    guide: bool = flag("--guide", "Book: a chapter on how to solve."),
    cover: Path | None = option("FILE", "Also write a book's cover, as a PDF."),
    genre: str | None = GRID_GENRE,
    time_limit: float = TIME_LIMIT,
) -> None:
    """Write packs or charts as a playable site, a booklet, pictures, links, pzprv3 files or a table of figures.

    Any of the options for a book turns the booklet into one: title, imprint and contents pages, and mirrored margins.
    """
    options = dict(locals())
    from chartwright.reports import Booklet, export

    format = _format_for(out, format.lower() if format else "site" if calendar else None)
    out = out or Path(_DEFAULT_OUT.get(format, f"chartwright-{format}"))
    # Each option is the booklet's setting of the same name, or else the argument of `export`.
    settings = {each.name: options.pop(each.name) for each in fields(Booklet) if each.name not in ("title", "author")}
    given = {name: value for name, value in settings.items() if value is not None and value is not False}
    piped = BytesIO()
    options |= {"format": format, "out": piped if out == _STANDARD_OUTPUT else out, "packs": packs or CURRENT_EDITION}
    options |= {key: [part.strip() for text in options[key] for part in text.split(",")] for key in ("grades", "ids")}
    count = export(**options, booklet=Booklet(**given) if given else None, notify=warn)
    if out == _STANDARD_OUTPUT:
        show_bytes(piped.getvalue())
    else:
        tell(f"Wrote {counted(count, 'chart')} to {out}" + (f", and its cover to {cover}" if cover else ""))


def _format_for(out: Path | None, asked: str | None) -> str:
    """A format that is asked for is obeyed under any name. One that is left to the name must fit it."""
    suffix = out.suffix.lower() if out else ""
    named = _FORMATS_OF_SUFFIX.get(suffix, [])
    is_misnamed = asked not in named if named else _OTHER_SUFFIX.fullmatch(suffix)
    if asked and is_misnamed:
        warn(f"{out} is named like a {suffix} file, but is written as --format {asked} says.")
    elif is_misnamed and not named:
        endings = ".pdf, .html, .png, .svg, .csv or .txt"
        raise InputError(f"{out} ends in {suffix}, but would be a PDF. End its name in {endings}, or give --format.")
    return asked or (*named, "pdf")[0]
