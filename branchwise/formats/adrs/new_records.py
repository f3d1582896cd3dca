"""Names and writes a new record as a team names and writes its own."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath
from textwrap import indent

import yaml

from branchwise.formats.adrs import (
    dates,
    facts,
    governed,
    headers,
    markups,
    records,
    sections,
    vocabulary,
    writer,
)
from branchwise.formats.adrs.conventions import Conventions
from branchwise.formats.adrs.entries import RecordPage, RecordStatus, RelatedRecord
from branchwise.formats.adrs.headers import Field, Link
from branchwise.formats.adrs.names import ENDINGS, parse_file_name, parse_title
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.front_matter import Setting
from branchwise.formats.markdown import joined, text

# For a folder with nothing to go by. It is adr-tools' form.
USUAL = b"# 1. Title\n\nDate: 2020-01-01\n\n## Status\n\nAccepted\n"
AUTHORS = ("author", "authors")
TABLE_RULE = re.compile(r"\|[\s:|-]+")
DATE_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y")


@dataclass(frozen=True)
class NewRecord:
    number: int
    title: str
    status: RecordStatus
    date: date
    # Markdown, with headings from ## down.
    body: str
    considered: Sequence[str] = ()
    deciders: Sequence[str] = ()
    tags: Sequence[str] = ()
    governs: Sequence[str] = ()
    supersedes: Sequence[Link] = ()
    # Markdown that follows the team's sections as it is.
    appendix: str = ""
    # Of the proposal that it comes from.
    fingerprint: str = ""


def file_name(conventions: Conventions, number: int, title: str, day: date) -> str:
    words = writer.stem(None, title).split("-")
    cased = {"sentence": [words[0].capitalize(), *words[1:]], "title": map(str.capitalize, words)}
    slug = conventions.word_separator.join(cased.get(conventions.case, words))
    counter = f"{number:0{conventions.digits}}" if conventions.digits else ""
    start = conventions.prefix + (day.strftime(conventions.date_format) or counter)
    # Such as 12/index.adoc.
    if counter and conventions.example and not parse_file_name(conventions.example).words:
        return start + conventions.ending
    return f"{start}{conventions.separator * bool(start)}{slug}{conventions.ending}"


def write(record: NewRecord, conventions: Conventions, samples: Sequence[ParsedFile]) -> str:
    """`samples` are the team's latest records, or else its template. The first is followed."""
    markup = ENDINGS.get(PurePosixPath(f"name{conventions.ending}").suffix.lower(), "Markdown")
    usual = records.read("0001-title.md", USUAL)
    writing = _Writing(record, conventions, samples or [usual], markup)
    written = writing.whole()
    return written.replace("\n", "\r\n") if "\r\n" in writing.sample.source else written


class _Writing:
    def __init__(
        self, record: NewRecord, conventions: Conventions, used: Sequence[ParsedFile], markup: str
    ) -> None:
        self.record, self.conventions, self.used, self.markup = record, conventions, used, markup
        # A few of a team's records may leave their status out.
        self.sample = next((each for each in used if each.header.status), used[0])
        self.lines = self.sample.source.lstrip("\ufeff").replace("\r", "").split("\n")
        self.keys = {headers.label_of(each.key) for each in self.sample.settings}
        last = self.sample.settings[-1] if self.sample.settings else None
        start = last.line + last.written.count("\n") + 1 if last else 0
        found = headers.fields(self.lines, start)
        self.sections = {each.name: each for each in found if each.is_section}
        self.fields = [each for each in found if not each.is_section]

    def whole(self) -> str:
        record = self.record
        title = self.conventions.title_format.format(number=record.number, title=text(record.title))
        has_title = self.sample.heading or "title" not in self.keys
        parts = [
            self._front_matter(),
            self._converted(f"# {title}") if has_title else "",
            *self._header(),
            self._converted(joined([self._sections(), record.appendix])),
        ]
        return joined(parts) + "\n"

    def _converted(self, markdown: str) -> str:
        return markups.convert(markdown, self.markup, like="\n".join(self.lines))

    def _value(self, name: str, like: str) -> str:
        """In Markdown."""
        record = self.record
        values = {
            "status": headers.status_word(record.status, like, self.used),
            **dict.fromkeys(facts.DATES, _written_like(record.date, like)),
            "title": text(record.title),
            "number": _renumbered(like, record.number),
            "deciders": ", ".join(map(text, record.deciders)),
            "tags": ", ".join(map(text, record.tags)),
            "supersedes": ", ".join(each.markdown for each in record.supersedes),
        }
        return values.get(name, "")

    def _header(self) -> Iterator[str]:
        stated = {*self.keys, *self.sections, *(each.name for each in self.fields)}
        stated.update(map(vocabulary.label_of, self.conventions.headings))
        lines = list(self._field_lines())
        is_apart = (
            any(not self.lines[each.line - 1].strip() for each in self.fields[1:])
            or not self.fields
        )
        yield ("\n\n" if is_apart else "\n").join(lines)
        # Otherwise nothing would tell a proposal from a decision.
        if "status" not in stated and not self._has_yaml:
            yield f"Status: {self._value('status', '')}"
        if not self._has_yaml:
            yield governed.line(self.record.governs)
        has_section = "status" in {*self.sections, *map(vocabulary.label_of, self._headings)}
        if not has_section and "supersedes" not in {each.name for each in self.fields}:
            yield self._converted(self._supersedes("Supersedes: "))

    def _field_lines(self) -> Iterator[str]:
        if self.fields and self.fields[0].lead.startswith("|"):
            above = self.lines[: self.fields[0].line]
            rules = [n for n, line in enumerate(above) if n and TABLE_RULE.fullmatch(line)]
            yield from above[rules[-1] - 1 : rules[-1] + 1] if rules else ()
        for each in self.fields:
            if value := self._value(each.name, each.value):
                yield each.saying(self._converted(value))
                if TABLE_RULE.fullmatch(below := "".join(self.lines[each.line + 1 :][:1])):
                    yield below

    def _supersedes(self, label: str) -> str:
        return joined(label + each.markdown for each in self.record.supersedes)

    @property
    def _headings(self) -> list[str]:
        known = set(map(vocabulary.label_of, self.conventions.headings))
        own = (each for each in self.sample.outline.sections if each.label in self.sections)
        return [*(e.heading for e in own if e.label not in known), *self.conventions.headings]

    def _sections(self) -> str:
        stated = {}
        for name in facts.FIELDS:
            like = self.sections.get(name, Field(name, 0, "", "", ""))
            value = self._value(name, like.value)
            is_copied = value and self.markup == "Markdown"
            stated[name] = like.saying(value).rstrip() if is_copied else value
        stated["status"] = joined([stated["status"], self._supersedes("Supersedes ")])
        record = self.record
        return sections.arranged(
            record.body,
            self._headings,
            required=self.conventions.required_headings,
            considered=record.considered,
            stated=stated,
        )

    @property
    def _has_yaml(self) -> bool:
        return bool(self.sample.settings) and self.lines[0].strip() == "---"

    def _front_matter(self) -> str:
        if not self.sample.settings:
            return ""
        if {"id", "affects"} <= {each.key for other in self.used for each in other.settings}:
            return self._for_adrkit()
        written = [self._setting(each) for each in self.sample.settings if each.key]
        is_stated = "status" in {*self.keys, *self.sections, *(e.name for e in self.fields)}
        if self._has_yaml and not is_stated:
            written.append(f"status: {self.record.status}")
        if self._has_yaml and self.record.governs:
            affects = yaml.safe_dump(governed.affects(self.record.governs), sort_keys=False)
            written.append(f"affects:\n{indent(affects, '  ').rstrip()}")
        fence = self.lines[0].strip() * (self.lines[0].strip() in ("---", "+++"))
        return "\n".join(filter(None, [fence, *written, fence]))

    def _for_adrkit(self) -> str:
        new = self.record
        older = tuple(RelatedRecord(each.number or 0, each.title) for each in new.supersedes)
        page = RecordPage(new.number, new.title, new.status, new.date, "", supersedes=older)
        page = replace(page, governs=tuple(new.governs))
        return writer.adrkit_front_matter(page, fingerprint=new.fingerprint or str(new.number))

    def _setting(self, like: Setting) -> str:
        record, name = self.record, headers.label_of(like.key)
        found = re.match(r"(.*?[:=])[ \t]*([\"']?)", like.written)
        lead, is_quoted, old = (found[1], found[2], like.values()) if found else ("", "", [])
        lists = {"deciders": record.deciders, "tags": record.tags}
        lists["supersedes"] = [f"{e.number:04}" for e in record.supersedes if e.number is not None]
        if name in lists or like.key.lower() in AUTHORS:
            values = lists.get(name, record.deciders)
            return f"{lead} {json.dumps(list(values), ensure_ascii=False)}" if values else ""
        first = "".join(old[:1])
        is_number = first.isdecimal() and int(first) == self.sample.number
        if name == "title":
            is_numbered = parse_title(first, self.sample.number).number is not None
            pattern = self.conventions.title_format if is_numbered else "{title}"
            title = pattern.format(number=record.number, title=record.title)
            return f"{lead} {json.dumps(title, ensure_ascii=False)}"
        if name in ("status", "number", *facts.DATES) or is_number:
            value = self._value("number" if is_number else name, first)
            return f"{lead} {json.dumps(value, ensure_ascii=False) if is_quoted else value}"
        # Such as a site's layout. Anything else is about the other record.
        others = ({each.written for each in other.settings} for other in self.used)
        is_constant = all(like.written in each for each in others)
        is_telling = len(self.used) > 1 or vocabulary.key(like.key) in ("schemaversion", "layout")
        is_kept = is_constant and is_telling and not name and like.key != "affects"
        return like.written if is_kept and "\n" not in like.written else ""


def _renumbered(like: str, number: int) -> str:
    found = re.fullmatch(r"([\w -]*?)(\d+)", like)
    return f"{found[1]}{number:0{len(found[2])}}" if found else str(number)


def _written_like(day: date, like: str) -> str:
    """In any other form, the day and the month could be taken for each other."""
    found = dates.find(like)
    pairs = ((old, form) for old in (found.readings if found else ()) for form in DATE_FORMATS)
    return day.strftime(next((f for old, f in pairs if old.strftime(f) in like), DATE_FORMATS[0]))
