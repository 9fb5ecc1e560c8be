"""What an editor makes a site their own with: its title, address, About page and icon."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from chartwright.packs.validation import text_argument
from chartwright.storage import as_path, check_unicode, read_text
from chartwright.validator import InputError
from chartwright.validator.notations import quoted

from .pictures import read_icon

MAX_TITLE = 100
MAX_URL = 2000
MAX_ABOUT = 50_000

_ADDRESS = re.compile(r"(https?://(?:[\w.-]+|\[[\da-f]*:[\da-f:]+\])(?::\d{1,5})?)(/[^?#]*|)", re.IGNORECASE)
_WEB_OR_MAIL = re.compile(r"https?://.|mailto:.", re.IGNORECASE)


@dataclass(frozen=True)
class SiteIdentity:
    title: str = "Chartwright"
    url: str | None = None
    """Ends in a slash."""
    about: str = ""
    """HTML that is safe to set in a page."""
    icon: bytes | None = None
    """A square PNG."""


def read_identity(
    title: str | None = None, url: str | None = None, about: Path | str | None = None, icon: Path | str | None = None
) -> SiteIdentity:
    """`about` is a Markdown file, and `icon` a picture."""
    return SiteIdentity(
        SiteIdentity.title if title is None else _line(title, "title", MAX_TITLE),
        None if url is None else _address(_line(url, "url", MAX_URL)),
        "" if about is None else _about(as_path(about, "about")),
        None if icon is None else read_icon(as_path(icon, "icon")),
    )


def as_line(text: str) -> str:
    """The text on one line, without the characters that XML cannot hold."""
    legible = (" " if unicodedata.category(each) == "Cc" or each in "\ufffe\uffff" else each for each in text)
    return re.sub(" +", " ", "".join(legible)).strip()


def _line(value: object, name: str, limit: int) -> str:
    line = as_line(check_unicode(text_argument(value, name), name))
    if not 0 < len(line) <= limit:
        raise InputError(f"{name} must have from 1 to {limit:,} characters, not {len(line):,}.")
    return line


def _address(url: str) -> str:
    if not (parts := _ADDRESS.fullmatch(url)):
        raise InputError(
            "url must be the address of the site's folder, as in https://example.org/daily/, "
            f"with no password, ? or #. It is {quoted(url)}."
        )
    folder = quote(parts[2].removesuffix("/index.html").rstrip("/"), safe="/%~+@:,=")
    return f"{parts[1].lower()}{folder}/"


def _about(path: Path) -> str:
    from markdown_it import MarkdownIt

    text = read_text(path, "the About page as Markdown or plain text")
    if len(text) > MAX_ABOUT:
        raise InputError(f"{path}: an About page holds {MAX_ABOUT:,} characters, and this has {len(text):,}.")
    markdown = MarkdownIt("js-default")  # It leaves raw HTML as text.
    tokens = markdown.parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        inside_refused_link = False
        for part in token.children or ():
            if part.type == "image":
                # A picture would be an outside request, so its description stands for it.
                part.type = "text"
            elif part.type == "link_open":
                inside_refused_link = not _WEB_OR_MAIL.match(str(part.attrs["href"]))
                # Leaving the page would cost running attempts their rank.
                part.attrs |= {"target": "_blank", "rel": "noreferrer"}
            if part.type.startswith("link_"):
                part.hidden = inside_refused_link
    return str(markdown.renderer.render(tokens, markdown.options, {}))
