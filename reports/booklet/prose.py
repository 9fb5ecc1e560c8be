"""Running text, plain or in Markdown, and the publisher's files of it."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from chartwright.packs.format import in_paragraphs, paragraphs
from chartwright.storage import read_text
from chartwright.validator import InputError

from .flow import TEXT_SIZE, FlowItem, draw_ornament, heading, paragraph
from .lettering import Span, Style
from .pen import Pen

_MAX_TEXT = 200_000
_HEADING_EMS = {"h1": 1.5, "h2": 1.25}
# HTML stays text, and an indented paragraph, as word processors save it, stays a paragraph.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("code")


class Introduction(NamedTuple):
    title: str = "Introduction"
    plain: str = ""
    markdown: Sequence[SyntaxTreeNode] = ()


def read_introduction(path: Path, notify: Callable[[str], None] = warnings.warn) -> Introduction:
    text = read_publishers_text(path)
    if path.suffix.casefold() not in (".md", ".markdown"):
        if "\n" in (text := in_paragraphs(text)) and "\n\n" not in text:
            notify(f"{path} has no blank line, so it is set as one paragraph. Put a blank line between paragraphs.")
        return Introduction(plain=text)
    tree = SyntaxTreeNode(_MARKDOWN.parse(text))
    if any(node.type == "image" for node in tree.walk()):
        notify(f"{path} has a picture, which the book cannot print. Its description stands in its place.")
    blocks = tree.children
    if len(blocks) > 1 and blocks[0].tag == "h1" and (title := "".join(text for _, text in _spans(blocks[0]))):
        return Introduction(title, markdown=blocks[1:])
    return Introduction(markdown=blocks)


def read_publishers_text(path: Path) -> str:
    text = read_text(path, "plain text, which a word processor can save as .txt")
    if text.startswith("{\\rtf"):
        raise InputError(f"{path}: this is rich text (RTF). Save it as plain text.")
    if len(text) > _MAX_TEXT:
        raise InputError(f"{path}: it has {len(text):,} characters, over the limit of {_MAX_TEXT:,}. Shorten it.")
    if not in_paragraphs(text):
        raise InputError(f"{path}: the file has no text.")
    return text


def plain_items(pen: Pen, text: str) -> list[FlowItem]:
    return [item for each in paragraphs(text) for item in paragraph(pen, each)]


def markdown_items(
    pen: Pen, blocks: Sequence[SyntaxTreeNode], indent: float = 0.0, label: Span | None = None
) -> Iterator[FlowItem]:
    """The `label` goes to the first line."""
    em, width = pen.paper.em, pen.paper.body.width
    deeper = min(indent + 2.4 * em, width / 2)
    for block in blocks:
        if block.type == "heading":
            yield from heading(pen, list(_spans(block, "bold")), _HEADING_EMS.get(block.tag, TEXT_SIZE))
        elif block.type == "hr":
            yield FlowItem(3 * em, lambda pen, left, top: draw_ornament(pen, left + width / 2, top + em, 0.3 * em))
        elif block.type == "blockquote":
            yield from markdown_items(pen, block.children, deeper, label)
        elif block.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
                mark = "•" if block.type == "bullet_list" else f"{number}."
                yield from markdown_items(pen, item.children, deeper, ("regular", mark))
        else:
            pieces = [(style, piece) for style, text in _spans(block) for piece in re.split("(\n)", text)]
            lines = [list(line) for is_break, line in groupby(pieces, lambda span: span[1] == "\n") if not is_break]
            for line in lines:
                yield from paragraph(pen, line, indent=indent, label=label, after=0.7 if line is lines[-1] else 0)
                label = None
        label = None


def _spans(node: SyntaxTreeNode, style: Style = "regular") -> Iterator[Span]:
    """The fonts have no bold italic, so bold wins."""
    if node.type in ("text", "text_special", "code_inline", "fence"):
        yield style, node.content.removesuffix("\n")
    elif node.type in ("softbreak", "hardbreak"):
        yield style, " " if node.type == "softbreak" else "\n"
    style = "bold" if node.type == "strong" or style == "bold" else "italic" if node.type == "em" else style
    for child in node.children:
        yield from _spans(child, style)
    if node.type == "link" and node.markup != "autolink":
        yield style, f" ({_MARKDOWN.normalizeLinkText(str(node.attrs['href']))})"
