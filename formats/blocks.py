"""Bounds what markdown-it makes of a text: it fills out each short row of a wide table."""

from typing import Any

from markdown_it import MarkdownIt

from formats.documents import BadDocument

MOST = 100_000
# Of a paragraph, a heading or a table cell.
TOKENS_EACH = 3


class TooMany(BadDocument):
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
            raise TooMany
        super().append(token)
