"""Turns a source's bytes into text, or says which formats can be read."""

from formats import decoding
from formats.documents import BadDocument
from research.sources.documents import Unreadable

NOT_TEXT = (
    "This file is not in a format that can be read. "
    "Save it as PDF, Word (.docx), HTML, Markdown or UTF-8 text."
)


def decode(content: bytes, charset: str = "") -> str:
    try:
        return decoding.decode(content, charset)
    except BadDocument:
        raise Unreadable(NOT_TEXT) from None
