"""Finds what a record states about itself: in front matter, lines, tables and short sections."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from formats import markdown
from formats.adrs import badges, dates, labels, statuses, vocabulary
from formats.adrs.inline import LINK, plain
from formats.adrs.outline import Outline, Section, cells, unmarked, within
from formats.front_matter import Setting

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


class Form(Enum):
    SETTING = auto()
    LINE = auto()
    TABLE = auto()
    SECTION = auto()


@dataclass(frozen=True)
class Fact:
    field: str
    # In Markdown.
    value: str
    form: Form
    # The line or setting that states it, where that holds nothing but facts.
    place: int | Setting | None = None


def of_settings(settings: Sequence[Setting]) -> Iterator[Fact]:
    for setting in settings:
        field = labels.of(re.sub("(?<=[a-z])(?=[A-Z])", " ", setting.key))
        if field not in (*FIELDS, "related"):
            continue
        place = None if " #" in setting.written else setting
        for value in setting.values():
            text = markdown.text(CODE.sub(r"\2", value)) if field == "title" else value
            yield Fact(field, text, Form.SETTING, place)


def of_header(outline: Outline, title: Section | None) -> Iterator[Fact]:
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
                yield Fact("status", in_brackets, Form.SECTION)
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


def of_export(outline: Outline) -> Iterator[Fact]:
    """From its header alone: the text below may quote the one that it had before an import."""
    title, status = outline.sections[:2]
    for number in title.own:
        label, _, value = outline.lines[number].removeprefix("- ").partition(": ")
        if value:
            yield Fact(label.lower(), value, Form.LINE, number)
    for number in status.own:
        if line := outline.visible[number].strip():
            yield Fact("status", line[:LONGEST], Form.SECTION, number)


def stray_status(outline: Outline) -> list[Fact]:
    """A paragraph's “Status:” line further down, such as in a footer, if there is only one."""
    lines = (outline.visible[line] for paragraph in outline.paragraphs for line in paragraph)
    found = [fact for line in lines for fact in _of_line(line, None) if fact.field == "status"]
    return found if len(found) == 1 and statuses.opens(found[0].value) else []


def names_title(line: str) -> bool:
    return any(fact.field == "title" for fact in _of_line(unmarked(line), None))


def staged(facts: Sequence[Fact]) -> list[Fact]:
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


def _of_lines(outline: Outline, lines: range, section_field: str = "") -> Iterator[Fact]:
    lines = lines[:MOST_LINES]
    tables = within(outline.tables, lines)
    for table in tables:
        yield from _of_table(outline, table, section_field)
    tabled = {line for table in tables for line in table}
    for label, value in HTML_ROW.findall(
        "\n".join(outline.visible[lines.start : lines.stop])[:LONGEST]
    ):
        if (field := labels.of(plain(label))) in FIELDS:
            yield Fact(field, plain(value), Form.TABLE)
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
                yield Fact("status", said, Form.SECTION, place)
            awaited = "" if found[-1].value else found[-1].field
        elif (alone := labels.of(said)) in FIELDS and not line.startswith("#"):
            awaited = alone
            yield Fact(alone, "", Form.LINE, place)
        elif awaited and not LABELLED.match(LINK.sub("", said)):
            yield Fact(awaited, said, Form.LINE, place)
            awaited = awaited if is_item else ""
        elif section_field:
            yield Fact(section_field, said, Form.SECTION, place)
        elif not line.startswith("#"):
            awaited = ""
            yield from _unlabelled(said, place)


def _of_badges(line: str) -> Iterator[Fact]:
    for label, value in badges.read(line):
        field = labels.of(label)
        if field in ("status", *DATES):
            yield Fact(field, value, Form.LINE)
        # As in “ADR | accepted”. A badge such as “build | pending” is about something else.
        elif vocabulary.key(label) in ("", "adr", "rfc", "decision") and statuses.stands_alone(
            value
        ):
            yield Fact("status", value, Form.LINE)


def _unlabelled(said: str, place: int | None) -> Iterator[Fact]:
    if statuses.stands_alone(said):
        yield Fact("status", said, Form.LINE, place)
    elif len(said) < 60 and (found := dates.find(said)):
        rest = vocabulary.key(found.without(said))
        if len(rest.split()) <= 1 and not LABELLED.match(said):
            yield Fact("created", said, Form.LINE, place)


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
    return labels.of(label)


def _of_line(text: str, place: int | None) -> Iterator[Fact]:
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
        yield Fact(field, value, Form.LINE, place if len(known) == len(parts) else None)


def _of_table(outline: Outline, table: range, section_field: str) -> Iterator[Fact]:
    rows = {line: cells(outline.visible[line]) for line in table if line != table.start + 1}
    header = [labels.of(plain(cell)) for cell in rows[table.start]]
    is_across = sum(field in FIELDS for field in header) > 1 or (
        len(header) > 2 and "status" in header
    )
    if is_across:
        # Several rows are a history, or an index of other records.
        if len(rows) == 2 or section_field == "status":
            for row in list(rows.values())[:0:-1]:
                pairs = zip(header, row, strict=False)
                yield from (Fact(name, cell, Form.TABLE) for name, cell in pairs if name in FIELDS)
        return
    for line, row in rows.items():
        is_whole = len(row) == 2 and outline.visible[line] == outline.lines[line]
        for label, value in list(pairwise(row))[::2]:
            if (field := labels.of(plain(label))) in (*FIELDS, "related"):
                yield Fact(field, value, Form.TABLE, line if is_whole else None)


def _of_history(outline: Outline, lines: range) -> Iterator[Fact]:
    entries = (outline.visible[line] for line in lines[:MOST_LINES])
    found = [day for each in entries if (day := dates.find(each)) and day.start < 10]
    if found:
        yield Fact("updated", min(found, key=lambda day: day.readings).written, Form.SECTION)


def _of_links(outline: Outline, lines: range) -> Iterator[Fact]:
    relation = vocabulary.pattern("statuses", *RELATIONS)
    for number in lines:
        if said := unmarked(outline.visible[number][:LONGEST]).lstrip("*_"):
            found = relation.match(vocabulary.fold(said))
            field = labels.of(found[0]) if found else "related"
            yield Fact(field, said[found.end() :].lstrip("*_: ") if found else said, Form.SECTION)
