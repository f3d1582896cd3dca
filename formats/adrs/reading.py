"""Reads a folder's files as records. Each file becomes an entry, or is skipped with a cause."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from formats.adrs import bodies, choices, naming, options, records, references, sidecars, sorting
from formats.adrs.collecting import File
from formats.adrs.entries import OWN_DIALECT, Entry, Reading, Reference, Skipped
from formats.adrs.facts import Form
from formats.adrs.records import Record
from formats.documents import BadDocument

logger = logging.getLogger(__name__)


def read(files: Iterable[File]) -> Reading:
    candidates, skipped = [], []
    files = sidecars.joined(files)
    paths = (file.path for file in files if not file.cause)
    large = {references.series(each) for each in paths if (naming.of_file(each).number or 0) > 999}
    for file in files:
        if file.cause:
            skipped.append(Skipped(file.path, file.cause, file.is_fault))
        else:
            with _skipping(file.path, skipped):
                is_large = references.series(file.path) in large
                candidates.append(records.read(file.path, file.content, is_in_thousands=is_large))
    found, others = sorting.sort(candidates)
    directory = references.Directory(Reference(r.number, r.file, r.title) for r in found)
    orders = defaultdict(set)
    for record in found:
        if record.header.date and record.header.date.is_day_first is not None:
            orders[references.series(record.file)].add(record.header.date.is_day_first)
    entries = []
    for record in found:
        with _skipping(record.file, skipped):
            is_month_first = orders[references.series(record.file)] == {False}
            entries.append(_entry(record, directory, is_month_first=is_month_first))
    return Reading(tuple(entries), tuple(sorted(skipped + others, key=lambda each: each.file)))


def as_json(entry: Entry) -> dict[str, Any]:
    return {
        "file": entry.file,
        "number": entry.number,
        "title": entry.title,
        "status": entry.status.value if entry.status else None,
        "date": entry.date.isoformat() if entry.date else None,
        "superseded_by": entry.superseded_by.number if entry.superseded_by else None,
        "options": len(entry.options) - entry.is_choice_added or None,
        "warnings": list(entry.warnings),
    }


@contextmanager
def _skipping(file: str, skipped: list[Skipped]) -> Iterator[None]:
    try:
        yield
    except BadDocument as error:
        skipped.append(Skipped(file, str(error), is_fault=True))
    except RecursionError:
        skipped.append(Skipped(file, "it is nested too deeply", is_fault=True))
    except Exception as error:
        # Whatever a parser makes of one file, the others are still read.
        logger.exception("Reading the record %r failed", file)
        cause = f"reading it failed ({type(error).__name__})"
        skipped.append(Skipped(file, cause, is_fault=True))


def _entry(record: Record, directory: references.Directory, *, is_month_first: bool) -> Entry:
    header = record.header
    warnings = [*record.warnings, *header.warnings]

    def resolved(mentions: Iterable[Reference]) -> list[Reference]:
        found = (directory.resolve(each, origin=record.file) for each in mentions)
        return list(dict.fromkeys(each for each in found if each.file != record.file))

    successors, predecessors = resolved(header.successors), resolved(header.predecessors)
    successors.sort(key=lambda each: not directory.has(each))
    if successors and not directory.has(successors[0]):
        name = successors[0].file or successors[0].number
        warnings.append(f"Its successor, {name}, is not one of these records.")
    if sum(map(directory.has, successors)) > 1:
        warnings.append("It names several successors; the first is used.")
    related = [
        each
        for each in resolved([*header.related, *successors[1:]])
        if record.is_exported or (directory.has(each) and each not in successors[:1] + predecessors)
    ]
    if record.number is not None:
        namesakes = directory.numbered(record.number, beside=record.file)
        if others := [each.file for each in namesakes[:2] if each.file != record.file]:
            warnings.append(f"{others[0]} has the number {record.number} too.")
    day = _date(record, warnings, is_month_first=is_month_first)
    listed = options.of(record.outline)
    considered = choices.marked(record.outline, listed, header.status)
    return Entry(
        file=record.file,
        number=record.number,
        title=record.title,
        status=header.status,
        date=day,
        source=record.source,
        body=bodies.of(record, lambda each: any(map(directory.has, resolved([each])))),
        dialect=_dialect(record),
        deciders=tuple(header.deciders),
        tags=tuple(header.tags),
        aliases=tuple(header.aliases),
        options=considered,
        is_choice_added=len(considered) > len(listed),
        superseded_by=successors[0] if successors else None,
        supersedes=tuple(predecessors),
        related=tuple(related),
        warnings=tuple(warnings),
    )


def _date(record: Record, warnings: list[str], *, is_month_first: bool) -> date | None:
    found, named = record.header.date, record.by_title.date or record.by_file.date
    if found is None or named in found.readings:
        return named
    day = found.readings[-1 if is_month_first else 0]
    if len(found.readings) > 1:
        warnings.append(
            f"The date “{found.written}” is read as {day}, "
            f"but could be {found.readings[0 if is_month_first else -1]}. Write it as YYYY-MM-DD."
        )
    elif not re.search(r"\d{4}", found.written):
        warnings.append(f"The date “{found.written}” has a short year, and is read as {day}.")
    return day


def _dialect(record: Record) -> str:
    if record.is_exported:
        return OWN_DIALECT
    if record.markup != "Markdown":
        return record.markup
    forms = {fact.form for fact in record.facts if fact.field == "status"}
    headings = {section.heading.lower() for section in record.outline.sections}
    is_madr = bool(headings & {"decision outcome", "context and problem statement"})
    if Form.TABLE in forms:
        return "metadata table"
    if Form.LINE in forms and record.by_file.date and record.number is None:
        return "log4brains"
    if is_madr and not record.settings:
        return "MADR 2"
    if is_madr:
        is_third = "validation" in headings or any(s.key == "deciders" for s in record.settings)
        return "MADR 3" if is_third else "MADR 4"
    return "Nygard" if Form.SECTION in forms else "Markdown"
