"""Finds a record's header in the file's own lines, to copy its form or to change its status."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from branchwise.formats import front_matter, markdown
from branchwise.formats.adrs import facts, governed, markups, records, statuses, vocabulary
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.adrs.inline import plain
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.documents import BadDocument

# Such as “- **Status:** Accepted”, “| Status | Accepted |” or “:status: Accepted”.
FIELD = re.compile(
    r"(?P<lead>[\s>*+|:_-]{0,12}(?P<label>[^\W_][^:：|*]{0,40}?)[\s*_]{0,40}[:：|]{1,2}"
    r"(?:[*_]{1,2}(?=\s))?\s{0,40}\|?\s{0,40})(?P<value>.{0,1000}?)(?P<tail>\s{0,200}[|\\]?\s{0,9})"
)
UNDERLINE = re.compile(r"([=#*^~\"'+-])\1{2,}\s*")
BOLD_END = re.compile(r"\.?\*\*")
EMPHASIS = re.compile(r"(?P<lead>(?:[-*+] )?(?P<mark>[*_`]{0,3}))(.{0,1000}?)((?P=mark)\s{0,200})")


@dataclass(frozen=True)
class Field:
    """A line that states one fact. Its parts make the whole line."""

    name: str
    line: int
    lead: str
    value: str
    tail: str
    # It stands under a heading of its own.
    is_section: bool = False
    # What the line goes on to say, as after “**Status: accepted.**”.
    rest: str = ""

    def saying(self, value: str) -> str:
        return f"{self.lead}{value}{self.tail}"


@dataclass(frozen=True)
class Link:
    """To another record."""

    title: str
    path: str
    number: int | None

    @property
    def markdown(self) -> str:
        number = "" if self.number is None else f"{self.number}. "
        return f"[{number}{markdown.text(self.title)}]({self.path})"


def parsed(path: str, content: bytes) -> ParsedFile | None:
    with suppress(BadDocument, RecursionError):
        return records.read(path, content)
    return None


def fields(lines: Sequence[str], start: int) -> list[Field]:
    """A fact may stand in a line and in a section. Any later one is about something else."""
    firsts: dict[tuple[str, bool], Field] = {}
    for each in _until_prose(lines, start):
        firsts.setdefault((each.name, each.is_section), each)
    return list(firsts.values())


def _until_prose(lines: Sequence[str], start: int) -> Iterator[Field]:
    awaited = ""
    for number, line in islice(enumerate(lines), start, start + facts.MOST_LINES):
        if not line.strip() or UNDERLINE.fullmatch(line):
            continue
        is_heading = line.startswith(("#", "=")) or UNDERLINE.fullmatch(_at(lines, number + 1))
        found = FIELD.fullmatch(line)
        name = label_of(found["label"]) if found else ""
        if is_heading:
            awaited = vocabulary.label_of(line.strip("#= \r"))
            if awaited in vocabulary.PROSE and number > start + 2:
                return
        elif found and name in facts.FIELDS:
            yield _within_bold(Field(name, number, found["lead"], found["value"], found["tail"]))
        elif awaited in facts.FIELDS and (said := EMPHASIS.fullmatch(line)):
            yield Field(awaited, number, said[1], said[3], said[4], is_section=True)
            awaited = ""


def _within_bold(field: Field) -> Field:
    """Bold type that opens before the label, and closes after the value, ends the value."""
    end = BOLD_END.search(field.value) if field.lead.count("**") % 2 else None
    if not end:
        return field
    value, rest = field.value[: end.start()], field.value[end.end() :] + field.tail
    return replace(field, value=value, tail=end[0], rest=rest)


def label_of(key: str) -> str:
    return vocabulary.label_of(re.sub("(?<=[a-z])(?=[A-Z])", " ", key))


def status_word(status: RecordStatus, like: str, used: Sequence[ParsedFile] = ()) -> str:
    """The word that the records in `used` have for it, or else ours in the case of `like`."""
    for value in (plain(e.value) for record in used for e in record.facts if e.field == "status"):
        if vocabulary.meanings("statuses").get(vocabulary.key(value)) == status:
            return _cased(value, like)
    return _cased(status, like)


def with_status(path: str, content: bytes, status: RecordStatus, successor: Link | None) -> bytes:
    """Only the lines that state its status change. One that states none gets a line for it."""
    before = parsed(path, content)
    if before is None or _says(before, status, successor):
        return content
    text = content.decode(errors="surrogateescape")
    for edit in (_in_place, _wherever_stated, _added):
        lines = text.split("\n")
        edit(lines, before, status, successor)
        changed = "\n".join(lines).encode(errors="surrogateescape")
        if (after := parsed(path, changed)) and after.header.status == status:
            return changed
    return content


def with_governed(content: bytes, patterns: Sequence[str]) -> bytes:
    """Only the lines that name its paths change."""
    text = content.decode(errors="surrogateescape")
    mark, ending = "\ufeff" * text.startswith("\ufeff"), "\r\n" if "\r\n" in text else "\n"
    with suppress(BadDocument):
        if list(governed.declared(text)) != list(patterns):
            changed = governed.restated(text.removeprefix(mark).replace(ending, "\n"), patterns)
            if list(governed.declared(changed)) == list(patterns):
                return (mark + changed.replace("\n", ending)).encode(errors="surrogateescape")
    return content


def _says(record: ParsedFile, status: RecordStatus, successor: Link | None) -> bool:
    named = {e.file.rpartition("/")[2] or e.number for e in record.header.successors}
    is_named = not successor or named & {successor.path.rpartition("/")[2], successor.number}
    return record.header.status == status and bool(is_named)


def _in_place(
    lines: list[str], record: ParsedFile, status: RecordStatus, successor: Link | None
) -> None:
    believed = {vocabulary.key(e.value) for e in record.facts if e.field == "status"}
    for each in fields(lines, _end_of_settings(lines)):
        said = {vocabulary.key(each.value), vocabulary.key(f"{each.value} {each.rest}")}
        if each.name == "status" and said & believed:
            lines[each.line] = _restated(each, record, status, successor)
        elif each.name == "superseded_by" and successor and vocabulary.is_nothing(each.value):
            lines[each.line] = each.saying(markups.convert(successor.markdown, record.markup))
    settings = {label_of(each.key): each for each in record.settings}
    if "status" not in settings:
        return
    stated = settings["status"]
    found = re.fullmatch(r"(.*?[:=]\s*[\"']?)(.*?)([\"']?(?:\s+#.*)?\s*)", lines[stated.line - 1])
    if not found:
        return
    word = status_word(status, found[2])
    # Tools that give each record an id check its status against a list.
    has_key = "superseded_by" in settings or "number" in settings
    if successor and successor.number is not None and not has_key:
        word += f" by ADR-{successor.number:04}"
    lines[stated.line - 1] = found[1] + word + found[3]
    if successor and successor.number is not None and has_key:
        is_camel = any(re.search("[a-z][A-Z]|^affects$", each.key) for each in record.settings)
        old = settings.get("superseded_by")
        key = old.key if old else "supersededBy" if is_camel else "superseded_by"
        assignment = ": " if ":" in found[1] else " = "
        line = f'{key}{assignment}"{successor.number:04}"' + "\r" * found[3].endswith("\r")
        start = old.line - 1 if old else stated.line
        lines[start : start + (old.written.count("\n") + 1 if old else 0)] = [line]


def _restated(
    field: Field, record: ParsedFile, status: RecordStatus, successor: Link | None
) -> str:
    said = status_word(status, field.value)
    if successor:
        said += f" by {markups.convert(successor.markdown, record.markup)}"
        if field.is_section:
            field = replace(field, lead=field.lead.rstrip("*_`"), tail=field.tail.lstrip("*_`"))
    # What else the line says, such as a date, is not lost.
    old = statuses.read(field.value)
    has_more = old.date or old.predecessors or (field.value and not old.is_bare)
    return field.saying(f"{said} (earlier: {field.value})" if has_more else said) + field.rest


def _wherever_stated(
    lines: list[str], record: ParsedFile, status: RecordStatus, successor: Link | None
) -> None:
    """Such as in a table's column, or among other facts on one line."""
    for value in {each.value for each in record.facts if each.field == "status" and each.value}:
        for number in [n for n, line in enumerate(lines) if value in line][:1]:
            lead, _, tail = lines[number].partition(value)
            field = Field("status", number, lead, value, tail)
            lines[number] = _restated(field, record, status, successor)


def _added(
    lines: list[str], record: ParsedFile, status: RecordStatus, successor: Link | None
) -> None:
    start, ending = _end_of_settings(lines), "\r" * lines[0].endswith("\r")
    if record.heading:
        start = next((n + 1 for n in range(start, len(lines)) if re.search(r"\w", lines[n])), start)
        start += bool(UNDERLINE.fullmatch(_at(lines, start)))
    said = _restated(Field("status", start, "Status: ", "", ending), record, status, successor)
    lines[start:start] = [ending, said, *[ending] * bool(_at(lines, start).strip())]


def _end_of_settings(lines: Sequence[str]) -> int:
    text = "\n".join(lines).replace("\r", "").lstrip("\ufeff")
    found = front_matter.FENCED.match(text)
    return found[0].count("\n") if found else 0


def _cased(word: str, like: str) -> str:
    letters = like.lstrip("*_`[")
    if letters.isupper():
        return word.upper()
    return word.lower() if letters[:1].islower() else word[:1].upper() + word[1:]


def _at(lines: Sequence[str], number: int) -> str:
    return lines[number] if number < len(lines) else ""
