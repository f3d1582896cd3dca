"""Markdown in which people's and models' text stays text."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from mdformat.renderer import MDRenderer

from branchwise.formats.bidi import OVERRIDES
from branchwise.formats.documents import BadDocument

CONTROL = re.compile(f"[\x00-\x08\x0e-\x1f\x7f{OVERRIDES}]")
# An underscore inside a word, and a lone ampersand, mean nothing and read better unescaped.
INLINE = re.compile(r"[\\`*\[\]<>|~$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#")
BLOCK_START = re.compile(r"^(?:[-+=]|\d+(?=[.)](?:\s|$)))")

MOST = 100_000
# Of a paragraph, a heading or a table cell.
TOKENS_EACH = 3


def text(value: str) -> str:
    """On one line, and safe in a heading, a list item or a table cell."""
    line = INLINE.sub(r"\\\g<0>", " ".join(CONTROL.sub("", value).split()))
    return BLOCK_START.sub(
        lambda start: f"{start[0]}\\" if start[0].isdigit() else f"\\{start[0]}", line
    )


def paragraphs(value: str) -> str:
    """Keeps the writer's blank lines and line breaks."""
    blocks = (filter(None, map(text, block.splitlines())) for block in re.split(r"\n\s*\n", value))
    return "\n\n".join(filter(None, ("  \n".join(lines) for lines in blocks)))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def code(content: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", content)), default=0))
    return f"{fence}{language}\n{content}\n{fence}"


def comment(content: str) -> str:
    return f"<!-- {content.strip().replace('-->', '-- >')} -->"


def section(heading: str, *blocks: str, level: int = 2) -> str:
    """Empty when it has nothing to say."""
    body = joined(blocks)
    return f"{'#' * level} {heading}\n\n{body}" if body else ""


def labelled(label: str, block: str) -> str:
    return f"{label}\n\n{block}" if block else ""


def joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


# Markdown that a person wrote, rewritten so that it is safe inside a larger document.


def contained(written: str) -> str:
    """Lists, emphasis, code and links stay. HTML, headings and images become text."""
    tokens = _parser().parse(CONTROL.sub("", written) + "\n")
    options = {"mdformat": {"number": True}, "parser_extension": [], "codeformatters": {}}
    return MDRenderer().render(tokens, options, {}).strip()


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False})
    return parser.disable(["image", "heading", "lheading", "hr", "reference"])


# Bounds what markdown-it makes of a text: it fills out each short row of a wide table.


class TooManyBlocks(BadDocument):
    def __init__(self) -> None:
        super().__init__("", f"it has over {MOST:,} paragraphs and table cells")


def bounded(parser: MarkdownIt) -> MarkdownIt:
    """It then raises `TooMany`."""
    parser.core.ruler.before("block", "bound", _bind)
    return parser


def _bind(state: Any) -> None:
    state.tokens = _Tokens()


class _Tokens(list[Any]):
    def append(self, token: Any) -> None:
        if len(self) >= MOST * TOKENS_EACH:
            raise TooManyBlocks
        super().append(token)
