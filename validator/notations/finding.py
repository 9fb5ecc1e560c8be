"""Finds links in whatever a person pastes. `player/web/charts/finding.js` does the same, step for step."""

import re

from ..chart.genres import GENRES, genre_named
from .typed import plain

_NAMES = "|".join(name for genre in GENRES.values() for name in (genre.name, genre.link_name))
_GENRE = rf"(?<![a-z0-9])(?<![a-z0-9]-)(?:{_NAMES})(?:_edit|_play|_test)?/"
_SIZE = r"(?:[a-z]{1,9}/|v:[^/\s]{0,40}/){0,3}[0-9]{1,9}/[0-9]{1,9}(?![0-9])"
# A stray mark with more clues after it stays in the body, so that a damaged link is not taken for a short one.
_BODY = rf"""(?:/(?:[0-9a-z.+-]|[^0-9a-z.+\s&#<>"'|,;()\[\]=-]+(?=[0-9a-z])(?!{_GENRE}))*/?)?"""
# A whole file that has _ for its spaces ends at a real one.
_FILE = r"""(?:(?<![a-z])v:[^/\n]{0,40}[/\s]{1,80})?pzprv3(?:\.[0-9])?(?=[/\n])"""
_FILE += r"""(?:[^\s_&<>"'`|)\]*~]*_[^\s&<>"'`|)\]*~]*|[^&<>"'`|)\]*~]*)"""
_LINK = re.compile(rf"{_FILE}|{_GENRE}{_SIZE}{_BODY}")
_NEAR_MISS = re.compile(rf"{_GENRE}|(?<![a-z0-9])[a-z][a-z0-9_-]{{0,30}}/{_SIZE}")
_PENPA = re.compile(r"/penpa-edit/[#?]|m=(?:solve|edit)&p=")
_LIKE_A_LINK = re.compile(rf"{_PENPA.pattern}|{_FILE}|{_GENRE}|[a-z]/{_SIZE}|/p(?:\.html)?\?|puzz\.link/")
_MARKUP = re.compile(r"[<>()\[\]=]")

_LAYERS = 5
_ESCAPE = re.compile(r"%([0-7][0-9a-f])|&#x([0-9a-f]{1,6});|&#([0-9]{1,7});|&([a-z]{2,8});|\\([/_.+#*-])|<wbr ?/?>")
_ENTITIES = {"amp": "&", "sol": "/", "quest": "?", "plus": "+", "period": ".", "num": "#", "shy": ""}
_ENTITIES |= {"lt": "<", "gt": ">", "quot": '"', "hellip": "..."}
_PROOFPOINT = re.compile(r"(?<=/v2/url\?u=)[^&\s]+")


def find_links(text: str) -> list[str]:
    """Each link of our genres from the genre on, or a whole pzprv3 file, in lower case.

    One may end in the sentence's punctuation: only counting its squares tells a full stop from a `?` clue.
    """
    text = _unwrapped(text)
    matches = list(_LINK.finditer(text))
    # The folders of an address, as in /island/2026/12/, can look like a link.
    links = [match[0] for match in matches if not _in_path(text, match.start())] or [match[0] for match in matches]
    return _without_labels(links) if _MARKUP.search(text) else links


def why_no_link(text: str) -> str | None:
    """For a text with no sound link, what it seems to have been meant as."""
    if _PENPA.search(text := _unwrapped(text)):
        return "a Penpa+ link is only a drawing. Give the chart's puzz.link link, or its clues as a grid."
    if match := _NEAR_MISS.search(text):
        genre = genre_named(re.split("[/_]", match[0])[0])
        return f"the link needs a width and a height after the genre, as in {genre.link_name}/8/6/…"
    return None


def looks_like_link(text: str) -> bool:
    """Whether the text is meant as a link, of our genres or another, sound or damaged."""
    return _LIKE_A_LINK.search(_unwrapped(text)) is not None


def _unwrapped(text: str) -> str:
    """Without the escapes of redirects, web pages and Markdown, which come in layers."""
    text = _PROOFPOINT.sub(lambda match: match[0].replace("-", "%").replace("_", "/"), plain(text).lower())
    for _ in range(_LAYERS):
        text = _ESCAPE.sub(_unescaped, text).lower()
    text = re.sub(r"\?(?=[a-z0-9_]{1,40}=)", "&", text)
    return re.sub(r"(?<=[0-9a-z./])(?=https?://)", "<", text)


def _unescaped(match: re.Match[str]) -> str:
    percent, hexadecimal, decimal, name, escaped = match.groups()
    if percent == "20":
        return "_"
    if percent or hexadecimal or decimal:
        code = int(decimal) if decimal else int(percent or hexadecimal, 16)
        return chr(code) if code < 128 else plain(chr(min(code, 0xD7FF)))
    return _ENTITIES.get(name, " ") if name else escaped or ""


def _in_path(text: str, start: int) -> bool:
    return text.endswith("/", 0, start) and not text.endswith("link/", 0, start)


def _without_labels(links: list[str]) -> list[str]:
    """An anchor often shows its own address again, whole or cut short."""
    kept: list[str] = []
    for link in links:
        if kept and (_stem(kept[-1]).startswith(_stem(link)) or _stem(link).startswith(_stem(kept[-1]))):
            kept[-1] = max(kept[-1], link, key=lambda form: (len(_stem(form)), len(form)))
        else:
            kept.append(link)
    return kept


def _stem(link: str) -> str:
    return link.rstrip("./")
