"""Cuts a record's Markdown into plain passages and sentences, each under its heading."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

CODE = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"^#+ +(.*)$", re.MULTILINE)
ITEM = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*+]|\d+\.) )|\n(?=\|)")
MARKUP = re.compile(
    r"\]\([^)]*\)|</?[a-z][^<>]*>|<!--.*?-->|https?://\S+|[*`\[]|\\(?=\W)|^\s*(?:[-+>]+ |\d+\. )",
    re.MULTILINE,
)
# After a word of three letters or more, so that “e.g.” and “vs.” end nothing.
SENTENCE_END = re.compile(r"(?<=[\w)\"”]{3}[.!?]) +(?=[A-Z“\"])")

WORDS_IN_A_PASSAGE, FEWEST_WORDS = 80, 6
MOST_FROM_A_SECTION = 2


@dataclass(frozen=True)
class RecordPassage:
    heading: str
    text: str


def paragraphs(markdown: str) -> Iterator[RecordPassage]:
    """A list's items and a table's rows count as paragraphs."""
    for heading, body in _sections(markdown):
        for each in ITEM.split(body):
            if re.search(r"\w", text := plain(each)):
                yield RecordPassage(heading, text)


def sentences(markdown: str) -> Iterator[RecordPassage]:
    for paragraph in paragraphs(markdown):
        yield from (
            RecordPassage(paragraph.heading, each) for each in SENTENCE_END.split(paragraph.text)
        )


def openings(markdown: str) -> Iterator[str]:
    """The start of each section, in pieces that an embedding can take in whole."""
    for _, body in _sections(markdown):
        words = plain(body).split()[: WORDS_IN_A_PASSAGE * MOST_FROM_A_SECTION]
        for start in range(0, len(words) - FEWEST_WORDS + 1, WORDS_IN_A_PASSAGE):
            yield " ".join(words[start : start + WORDS_IN_A_PASSAGE])


def plain(markdown: str) -> str:
    return " ".join(html.unescape(MARKUP.sub("", markdown)).split()).strip("| ")


def _sections(markdown: str) -> Iterator[tuple[str, str]]:
    first, *rest = HEADING.split(CODE.sub("", markdown))
    yield "", first
    yield from zip(map(plain, rest[::2]), rest[1::2], strict=True)
