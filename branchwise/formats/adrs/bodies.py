"""Gives a record's text without what an export's header says again."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from branchwise.formats import markdown
from branchwise.formats.adrs import facts, names, vocabulary
from branchwise.formats.adrs.entries import Reference
from branchwise.formats.adrs.facts import StatedFact
from branchwise.formats.adrs.inline import LINK, plain
from branchwise.formats.adrs.outline import Outline, Section, cells
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.adrs.writer import ADDED_HEADING
from branchwise.formats.front_matter import Setting

# adr-tools takes any heading that starts with “Status” for its own.
STATUS_NOTES = "Notes on the status"
# As `extract` puts it.
SETTINGS = re.compile(r"(`{3,})\n((?:#.*\n)*[\w\"' -]+[:=].*\n(?:.*\n)*?)\1(?:\n+|\Z)")


def split_settings(body: str) -> tuple[str, str]:
    """What it keeps of its file's front matter, and the text below that."""
    found = SETTINGS.match(body)
    return (found[2].rstrip(), body[found.end() :]) if found else ("", body)


def extract(record: ParsedFile, is_linked: Callable[[Reference], bool]) -> str:
    page = record.outline
    places = _repeated(record, is_linked)
    lines: dict[int, str] = {n: line for n, line in enumerate(page.lines) if n not in places}
    _mend_tables(page, lines)
    kept = [each for each in page.sections if not _remove_if_spent(record, each, lines)]
    if record.is_exported:
        return _exported(page, kept, lines)
    # A heading that differs from the title stays, but the sections need not move down for it.
    shift = 2 - min((each.level for each in kept if each is not record.heading), default=2)
    for section in kept:
        _remove(lines, range(section.start + 1, section.own.start))
        text = STATUS_NOTES if section.label == "status" else section.markdown
        lines[section.start] = f"{'#' * min(max(section.level + shift, 2), 6)} {text}"
    settings = "\n".join(each.written for each in record.settings if each not in places)
    return markdown.joined([settings and markdown.code(settings), _joined(lines)])


def _repeated(record: ParsedFile, is_linked: Callable[[Reference], bool]) -> set[int | Setting]:
    verdicts: dict[int | Setting, list[bool]] = defaultdict(list)
    for fact in record.facts:
        if fact.place is not None:
            verdicts[fact.place].append(_is_repeated(record, fact, is_linked))
    places = {place for place, each in verdicts.items() if all(each)}
    # A label that stands alone stays with the values below it.
    for fact, following in zip(record.facts, record.facts[1:], strict=False):
        if not fact.value and following.field == fact.field and following.place not in places:
            places -= {fact.place}
    return places


def _is_repeated(
    record: ParsedFile, fact: StatedFact, is_linked: Callable[[Reference], bool]
) -> bool:
    if fact.field == "title":
        return _is_title(record, fact.value)
    if fact.field == "governs":
        return record.is_exported
    if fact.field == "number":
        return fact.value.isdecimal() and fact.value.lstrip("0") == str(record.number).lstrip("0")
    others = record.header.repeated.get(fact)
    return others is not None and (record.is_exported or all(map(is_linked, others)))


def _is_title(record: ParsedFile, written: str) -> bool:
    text = plain(written).removeprefix("Title: ")
    name = names.parse_title(text, record.number)
    is_whole = not LINK.search(written) and "~~" not in written
    return is_whole and name.words in (record.title, "") and name.number in (record.number, None)


def _remove_if_spent(record: ParsedFile, section: Section, lines: dict[int, str]) -> bool:
    if section is record.heading:
        is_spent = record.is_exported or _is_title(record, section.markdown)
    elif record.is_exported and section is not record.outline.sections[1]:
        is_spent = False
    else:
        is_empty = not any(lines.get(line, "").strip() for line in section.whole)
        is_field = section.label in (*facts.FIELDS, "metadata")
        is_spent = section.start not in lines or (is_field and is_empty)
    if is_spent:
        _remove(lines, range(section.start, section.own.start))
    return is_spent


def _exported(page: Outline, kept: list[Section], lines: dict[int, str]) -> str:
    if page.sections[1] in kept:
        lines[page.sections[1].start] = f"## {STATUS_NOTES}"
    elif len(page.sections) > 2 and page.lines[page.sections[2].start] == ADDED_HEADING:
        del lines[page.sections[2].start]
    return _joined(lines)


def _mend_tables(page: Outline, lines: dict[int, str]) -> None:
    for table in page.tables:
        if all(line in lines for line in table):
            continue
        heading = lines.get(table.start, "")
        if not any(line in lines for line in table[2:]) and not vocabulary.key(heading):
            _remove(lines, table)
        elif not heading:
            first = page.lines[table.start]
            lines[table.start] = "> " * first.startswith(">") + "|" + " |" * len(cells(first))


def _remove(lines: dict[int, str], numbers: Iterable[int]) -> None:
    for number in numbers:
        lines.pop(number, None)


def _joined(lines: dict[int, str]) -> str:
    kept: list[str] = []
    is_after_gap = False
    for number in sorted(lines):
        is_after_gap |= number - 1 not in lines
        is_blank = not lines[number].strip()
        if not (is_blank and is_after_gap and (not kept or not kept[-1].strip())):
            kept.append(lines[number])
        is_after_gap &= is_blank
    return "\n".join(kept).rstrip()
