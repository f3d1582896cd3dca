"""Turns bytes into text, and tells text from what is not."""

import codecs
import re
from contextlib import suppress

from formats import documents

MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What is labelled so is nearly always Windows-1252, with its quotation marks and dashes.
WESTERN = {"ascii", "iso8859-1"}


def decode(content: bytes, charset: str = "") -> str:
    text = _decode(content, charset)
    if len(CONTROL.findall(text, 0, 100_000)) > 1 + min(len(text), 100_000) / 100:
        raise documents.BadDocument("", "it is not text; save it as UTF-8")
    return text


def unmarked_utf16(content: bytes) -> str | None:
    """Its encoding, if it is that. It is also valid UTF-8, with a NUL beside each Latin letter."""
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if content[start::2].count(0) > len(content) / 4:
            return encoding
    return None


def _decode(content: bytes, charset: str) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32", errors="replace")
    if not content.startswith(MARKS):
        if encoding := unmarked_utf16(content):
            return content.decode(encoding, errors="replace")
        # Labels are often wrong, and text is hardly ever valid UTF-8 by chance.
        with suppress(UnicodeDecodeError):
            return content.decode()
        with suppress(LookupError, ValueError):
            name = codecs.lookup(charset).name
            if not name.startswith("utf"):
                return content.decode("cp1252" if name in WESTERN else name)
    return documents.decode(content)
