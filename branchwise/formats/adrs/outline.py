"""Finds a Markdown text's headings, list items and tables, by line."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import TypeVar

from markdown_it import MarkdownIt
from markdown_it.token import Token

from branchwise.formats import markdown
from branchwise.formats.adrs import vocabulary
from branchwise.formats.adrs.inline import plain

COMMENT_START = re.compile(r"(?<![`\\])<!--")
ANCHOR = re.compile(r"\{#[\w-]+\}$")
MARKER = re.compile(r"^[\s>]*(?:(?:[-*+•]|\d{1,3}[.)])\s+)?")
# People leave out the space after the hashes, or type one that Markdown does not know.
TIGHT_HEADING = re.compile(r"^(#{1,6})(?:[\xa0\u3000]|(?=[^\W\d_])|(?=\d+\. ))")


@dataclass(frozen=True)
class Section:
    level: int
    markdown: str
    heading: str
    # The list in words/labels.yaml that has the heading, if any does.
    label: str
    start: int
    # The lines under the heading, up to the next one.
    own: range
    # The same with its subsections.
    whole: range


Part = TypeVar("Part", Section, range)
START = attrgetter("start")


@dataclass(frozen=True)
class Outline:
    lines: list[str]
    # The same lines without code and comments, where nothing is to be believed.
    visible: list[str]
    sections: list[Section]
    # Of the outermost level only.
    items: list[range]
    paragraphs: list[range]
    tables: list[range]
    # Of its reference links.
    definitions: dict[str, object]

    def under(self, section: Section) -> list[Section]:
        return within(self.sections, section.whole)


def within(parts: list[Part], lines: range) -> list[Part]:
    """Those that start there."""
    first, end = (bisect_left(parts, line, key=START) for line in (lines.start, lines.stop))
    return parts[first:end]


def parse(text: str) -> Outline:
    lines = text.split("\n")
    definitions: dict[str, object] = {}
    tokens = _parser().parse("\n".join(map(_spaced, lines)), {"references": definitions})
    visible = _visible(lines, tokens)

    def spans(kind: str, *levels: int) -> list[range]:
        found = (t.map for t in tokens if t.type == kind and t.level in levels and t.map)
        return [range(*span) for span in found if visible[span[0]].strip()]

    return Outline(
        lines,
        visible,
        _sections(tokens, visible),
        items=spans("list_item_open", 1),
        paragraphs=spans("paragraph_open", 0),
        # A header's table may stand in a quotation.
        tables=spans("table_open", 0, 1),
        definitions=definitions,
    )


def unmarked(line: str) -> str:
    """Without its bullet, number or quotation mark."""
    return MARKER.sub("", line).strip()


def cells(row: str) -> list[str]:
    inner = row.lstrip("> \t").rstrip().removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", inner)]


def _spaced(line: str) -> str:
    found = TIGHT_HEADING.match(line)
    if not found:
        return line
    # “#backend” is a tag.
    is_tag = found[0] == "#" and " " not in line.strip() and not vocabulary.label_of(line)
    return line if is_tag else f"{found[1]} {line[found.end() :]}"


def _visible(lines: list[str], tokens: list[Token]) -> list[str]:
    visible = list(lines)
    for token in tokens:
        if token.type in ("fence", "code_block") and token.map:
            visible[token.map[0] : token.map[1]] = [""] * (token.map[1] - token.map[0])
    text = "\n".join(visible)
    parts, place = [], 0
    while (start := COMMENT_START.search(text, place)) and (
        end := text.find("-->", start.end())
    ) >= 0:
        parts += [text[place : start.start()], "\n" * text.count("\n", start.start(), end)]
        place = end + len("-->")
    return "".join([*parts, text[place:]]).split("\n")


def _sections(tokens: list[Token], visible: list[str]) -> list[Section]:
    sections: list[Section] = []
    next_start = len(visible)
    ends = dict.fromkeys(range(1, 7), len(visible))
    for index, token in reversed(list(enumerate(tokens))):
        if token.type != "heading_open" or token.level or not token.map:
            continue
        start, first = token.map
        # Several lines above a rule are a paragraph, whatever Markdown makes of them.
        if first - start > 2 or not visible[start].strip():
            continue
        level, markdown = int(token.tag[1]), tokens[index + 1].content
        heading = plain(ANCHOR.sub("", markdown))
        own, whole = range(first, next_start), range(first, ends[level])
        sections.append(
            Section(level, markdown, heading, vocabulary.label_of(heading), start, own, whole)
        )
        next_start = start
        ends.update(dict.fromkeys(range(level, 7), start))
    return sections[::-1]


@cache
def _parser() -> MarkdownIt:
    # Inline markup takes most of the time, and few lines need it.
    parser = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
    return markdown.bounded(parser)
