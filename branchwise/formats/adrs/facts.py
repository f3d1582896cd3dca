"""Finds what a record states about itself: in front matter, lines, tables and short sections."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from urllib.parse import parse_qs, unquote

from branchwise.formats import markdown
from branchwise.formats.adrs import dates, statuses, vocabulary
from branchwise.formats.adrs.inline import LINK, plain
from branchwise.formats.adrs.outline import Outline, Section, cells, unmarked, within
from branchwise.formats.front_matter import Setting

DATES = ("date", "created", "updated")
RELATIONS = ("supersedes", "superseded_by")
FIELDS = ("title", "number", "status", "stage", *DATES, "deciders", "tags", "aliases", *RELATIONS)
LABELLED = re.compile(r"([^:：]{1,80})[:：](?:\*\*|__|[*_](?=\s))?(.*)")
BOLD = re.compile(r"(\*\*[^*]{1,60}\*\*)(.*)")
DASHED = re.compile(r"(\S{1,20}) [-–—] (.*)")
DIVIDER = re.compile(r"(<br ?/?>|\s[|·•—–-]\s|[;,.]\s|\s(?=\*\*)|\u3000)")
CODE = re.compile(r"(``?)([^`]+)\1")
CONTENTS_ITEM = re.compile(r"\[[^\[\]]*\]\(#[^()]*\)")
HTML_ROW = re.compile(r"<t[dh]\b[^<>]*>(.{1,200}?)</t[dh]>\s*<td\b[^<>]*>(.{0,2000}?)</td>", re.S)
LONGEST = 5000
# Of one part of a header. What follows is prose.
MOST_LINES = 300

IMAGE = re.compile(
    r"!\[([^\[\]]{0,200})\]\(\s*([^\s()]{1,500})|<img\b[^<>]{0,200}?src=[\"']([^\"']{1,500})"
)
# A dash of the text itself is doubled.
DASH = re.compile(r"(?<!-)-(?!-)")


class FactSource(Enum):
    SETTING = auto()
    LINE = auto()
    TABLE = auto()
    SECTION = auto()


@dataclass(frozen=True)
class StatedFact:
    field: str
    # In Markdown.
    value: str
    form: FactSource
    # The line or setting that states it, where that holds nothing but facts.
    place: int | Setting | None = None


def from_settings(settings: Sequence[Setting]) -> Iterator[StatedFact]:
    for setting in settings:
        field = vocabulary.label_of(re.sub("(?<=[a-z])(?=[A-Z])", " ", setting.key))
        if field not in (*FIELDS, "related"):
            continue
        place = None if " #" in setting.written else setting
        for value in setting.values():
            text = markdown.text(CODE.sub(r"\2", value)) if field == "title" else value
            yield StatedFact(field, text, FactSource.SETTING, place)


def from_header(outline: Outline, title: Section | None) -> Iterator[StatedFact]:
    """From the lines around the title, and from sections such as “Status” and “Metadata”."""
    sections = [each for each in outline.sections if each is not title]
    yield from _of_lines(outline, range(sections[0].start if sections else len(outline.lines)))
    if title and sections and sections[0].start < title.start:
        yield from _of_lines(outline, title.own)
    # “Status” under an option, or under a plan's step, is not the record's.
    prose_end = 0
    for index, section in enumerate(sections):
        if section.start < prose_end:
            continue
        in_heading = _labelled(section.markdown)
        if section.label == "history":
            yield from _of_history(outline, section.own)
        if section.label in FIELDS:
            in_brackets = section.heading.partition("(")[2].removesuffix(")")
            if section.label == "status" and statuses.stands_alone(in_brackets):
                yield StatedFact("status", in_brackets, FactSource.SECTION)
            yield from _of_lines(outline, section.own, section.label)
        elif section.label == "related":
            yield from _of_links(outline, section.whole)
        elif in_heading and in_heading[0] in ("status", *DATES, "deciders", *RELATIONS):
            yield from _of_line(section.markdown, section.start)
            yield from _of_lines(outline, section.own)
        elif section.label == "metadata" or (not index and _is_subtitle(outline, section)):
            yield from _of_lines(outline, section.own)
        else:
            prose_end = section.whole.stop


def from_export(outline: Outline) -> Iterator[StatedFact]:
    """From its header alone: the text below may quote the one that it had before an import."""
    title, status = outline.sections[:2]
    for number in title.own:
        label, _, value = outline.lines[number].removeprefix("- ").partition(": ")
        if value:
            yield StatedFact(label.lower(), value, FactSource.LINE, number)
    for number in status.own:
        if line := outline.visible[number].strip():
            yield StatedFact("status", line[:LONGEST], FactSource.SECTION, number)


def stray_status(outline: Outline) -> list[StatedFact]:
    """A paragraph's “Status:” line further down, such as in a footer, if there is only one."""
    lines = (outline.visible[line] for paragraph in outline.paragraphs for line in paragraph)
    found = [fact for line in lines for fact in _of_line(line, None) if fact.field == "status"]
    return found if len(found) == 1 and statuses.opens(found[0].value) else []


def names_title(line: str) -> bool:
    return any(fact.field == "title" for fact in _of_line(unmarked(line), None))


def staged(facts: Sequence[StatedFact]) -> list[StatedFact]:
    """With a stage such as “released” as the status."""
    return [
        replace(each, field="status")
        if each.field == "stage" and statuses.read(each.value).status
        else each
        for each in facts
    ]


def _is_subtitle(outline: Outline, section: Section) -> bool:
    above = outline.visible[: section.start]
    is_general = section.label in ("", "section", "history")
    return is_general and sum(bool(line.strip()) for line in above) <= 1


def _of_lines(outline: Outline, lines: range, section_field: str = "") -> Iterator[StatedFact]:
    lines = lines[:MOST_LINES]
    tables = within(outline.tables, lines)
    for table in tables:
        yield from _of_table(outline, table, section_field)
    tabled = {line for table in tables for line in table}
    for label, value in HTML_ROW.findall(
        "\n".join(outline.visible[lines.start : lines.stop])[:LONGEST]
    ):
        if (field := vocabulary.label_of(plain(label))) in FIELDS:
            yield StatedFact(field, plain(value), FactSource.TABLE)
    # The field whose label stood alone, so that its value is on the lines below.
    awaited = ""
    for number in lines:
        line = outline.visible[number]
        said = unmarked(line)
        if number in tabled or len(line) > LONGEST or not vocabulary.key(said):
            continue
        if CONTENTS_ITEM.fullmatch(said):
            continue
        place = number if line == outline.lines[number] else None
        found = list(_of_line(said, place))
        is_item = said != line.strip()
        if not found and (shown := list(_of_badges(said))):
            yield from shown
        elif found:
            yield from found
            # “Approved on: 1 May” may be all that the section says.
            if section_field == "status" and found[0].field == "date" and statuses.opens(said):
                yield StatedFact("status", said, FactSource.SECTION, place)
            awaited = "" if found[-1].value else found[-1].field
        elif (alone := vocabulary.label_of(said)) in FIELDS and not line.startswith("#"):
            awaited = alone
            yield StatedFact(alone, "", FactSource.LINE, place)
        elif awaited and not LABELLED.match(LINK.sub("", said)):
            yield StatedFact(awaited, said, FactSource.LINE, place)
            awaited = awaited if is_item else ""
        elif section_field:
            yield StatedFact(section_field, said, FactSource.SECTION, place)
        elif not line.startswith("#"):
            awaited = ""
            yield from _unlabelled(said, place)


def _of_badges(line: str) -> Iterator[StatedFact]:
    for label, value in read_badge(line):
        field = vocabulary.label_of(label)
        if field in ("status", *DATES):
            yield StatedFact(field, value, FactSource.LINE)
        # As in “ADR | accepted”. A badge such as “build | pending” is about something else.
        elif vocabulary.key(label) in ("", "adr", "rfc", "decision") and statuses.stands_alone(
            value
        ):
            yield StatedFact("status", value, FactSource.LINE)


def _unlabelled(said: str, place: int | None) -> Iterator[StatedFact]:
    if statuses.stands_alone(said):
        yield StatedFact("status", said, FactSource.LINE, place)
    elif len(said) < 60 and (found := dates.find(said)):
        rest = vocabulary.key(found.without(said))
        if len(rest.split()) <= 1 and not LABELLED.match(said):
            yield StatedFact("created", said, FactSource.LINE, place)


def _labelled(text: str) -> tuple[str, str] | None:
    for layout in (LABELLED, BOLD, DASHED):
        found = layout.match(text)
        if found and "[" not in found[1] and (field := _field(plain(found[1]), found[2])):
            value = found[2].strip().removeprefix("- ").removeprefix("– ").removeprefix("— ")
            return field, value.removesuffix("**") if value.count("**") == 1 else value
    return None


def _field(label: str, value: str) -> str:
    """“Ersetzt: ADR 1” names a predecessor, though the word alone is a status."""
    if vocabulary.key(label) in vocabulary.lists("statuses")["active_too"]:
        return "supersedes" if statuses.read(f"{label} {value}").predecessors else ""
    return vocabulary.label_of(label)


def _of_line(text: str, place: int | None) -> Iterator[StatedFact]:
    """A line may hold several: “Status: accepted | Date: 2024-03-01”."""
    pieces = DIVIDER.split(text[:LONGEST]) if text.count(":") + text.count("：") > 1 else [text]
    parts = [pieces[0]]
    for divider, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if _labelled(piece):
            parts.append(piece)
        else:
            parts[-1] += divider + piece
    found = [each for part in parts if (each := _labelled(part))]
    known = [(field, value) for field, value in found if field in (*FIELDS, "related")]
    for field, value in known:
        yield StatedFact(field, value, FactSource.LINE, place if len(known) == len(parts) else None)


def _of_table(outline: Outline, table: range, section_field: str) -> Iterator[StatedFact]:
    rows = {line: cells(outline.visible[line]) for line in table if line != table.start + 1}
    header = [vocabulary.label_of(plain(cell)) for cell in rows[table.start]]
    is_across = sum(field in FIELDS for field in header) > 1 or (
        len(header) > 2 and "status" in header
    )
    if is_across:
        # Several rows are a history, or an index of other records.
        if len(rows) == 2 or section_field == "status":
            for row in list(rows.values())[:0:-1]:
                pairs = zip(header, row, strict=False)
                yield from (
                    StatedFact(name, cell, FactSource.TABLE)
                    for name, cell in pairs
                    if name in FIELDS
                )
        return
    for line, row in rows.items():
        is_whole = len(row) == 2 and outline.visible[line] == outline.lines[line]
        for label, value in list(pairwise(row))[::2]:
            if (field := vocabulary.label_of(plain(label))) in (*FIELDS, "related"):
                yield StatedFact(field, value, FactSource.TABLE, line if is_whole else None)


def _of_history(outline: Outline, lines: range) -> Iterator[StatedFact]:
    entries = (outline.visible[line] for line in lines[:MOST_LINES])
    found = [day for each in entries if (day := dates.find(each)) and day.start < 10]
    if found:
        yield StatedFact(
            "updated", min(found, key=lambda day: day.readings).written, FactSource.SECTION
        )


def _of_links(outline: Outline, lines: range) -> Iterator[StatedFact]:
    relation = vocabulary.pattern("statuses", *RELATIONS)
    for number in lines:
        if said := unmarked(outline.visible[number][:LONGEST]).lstrip("*_"):
            found = relation.match(vocabulary.fold(said))
            field = vocabulary.label_of(found[0]) if found else "related"
            yield StatedFact(
                field, said[found.end() :].lstrip("*_: ") if found else said, FactSource.SECTION
            )


# Reads what a badge shows from its address or its description. Nothing is fetched.


def read_badge(line: str) -> Iterator[tuple[str, str]]:
    """The label and the value of each."""
    for description, address, source in IMAGE.findall(line):
        path, _, query = (address or source).partition("?")
        asked = {name: values[0] for name, values in parse_qs(query).items()}
        shown = path.partition("/badge/")[2].removesuffix(".svg")
        if "message" in asked:
            yield asked.get("label", ""), asked["message"]
        elif "/" in shown:
            label, value, *_ = shown.split("/")
            yield unquote(label), unquote(value)
        elif len(parts := DASH.split(shown)) > 1:
            # The last part is its colour.
            *_, label, value, _ = ["", *parts]
            yield _text(label), _text(value)
        elif ":" in description:
            label, _, value = description.partition(":")
            yield label, value.strip()


def _text(part: str) -> str:
    return unquote(part).replace("--", "-").replace("_", " ")
