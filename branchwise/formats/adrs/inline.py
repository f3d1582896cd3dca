"""Turns a piece of Markdown into the text that a reader sees."""

import re
from collections.abc import Mapping
from functools import cache

from markdown_it import MarkdownIt

MARKUP = re.compile(r"[\\`*_\[<&~]")
LINK = re.compile(
    r"\[((?:\\.|[^\[\]\\]){0,2000})\]\(\s*(<[^<>]{1,500}>|[^\s()]{0,500})[^()]{0,200}\)"
)
TAG = re.compile(r"<(?:!--|/?(?:a|b|br|code|div|em|font|i|img|p|span|strong|sub|sup|u)\b)", re.I)
# The parser's time grows faster than the text on runs of brackets.
LONGEST = 5000


def plain(markdown: str, definitions: Mapping[str, object] | None = None) -> str:
    """On one line. Text that is struck through is left out: it no longer holds.

    `definitions` are those of the page's reference links, without which “[Kafka]” is no link.
    """
    if len(markdown) > LONGEST or not MARKUP.search(markdown):
        return " ".join(markdown.split())
    parts = []
    is_struck = False
    for token in (
        _parser().parseInline(markdown, {"references": definitions or {}})[0].children or []
    ):
        match token.type:
            case "s_open" | "s_close":
                is_struck = token.type == "s_open"
            case "softbreak" | "hardbreak":
                parts.append(" ")
            case "text" | "code_inline" if not is_struck:
                parts.append(token.content)
            # What only looks like a tag, such as the end of List<Order>, is text.
            case "html_inline" if not TAG.match(token.content):
                parts.append(token.content)
    return " ".join("".join(parts).split())


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("strikethrough")
