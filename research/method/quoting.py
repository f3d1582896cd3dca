"""Finds a quotation in the stored copy of its source."""

import re
import unicodedata

# Fewer words could be found in almost any text.
FEWEST_LETTERS = 16
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[。！？])|\n")
# What copying changes without changing the meaning.
PLAIN = str.maketrans("‘’“”–—−", "''\"\"---", "`*_")


def sentences(text: str) -> list[str]:
    return [each.strip() for each in SENTENCE_END.split(text) if each.strip()]


def is_quotable(text: str) -> bool:
    return sum(map(str.isalnum, text)) >= FEWEST_LETTERS


def locate(quotation: str, text: str) -> str | None:
    """The whole sentences that hold it, so that no “not” or “unless” can be left out."""
    wanted = _plain(quotation).strip("\"' .…")
    parts = sentences(text)
    plain = [_plain(each) for each in parts]
    start = " ".join(plain).find(wanted)
    if start < 0 or not is_quotable(wanted):
        return None
    held, offset = [], 0
    for original, each in zip(parts, plain, strict=True):
        if offset < start + len(wanted) and start < offset + len(each):
            held.append(original)
        offset += len(each) + 1
    return " ".join(held)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(PLAIN).casefold().split())
