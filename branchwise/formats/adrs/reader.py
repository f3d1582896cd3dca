"""Reads a folder's files as records. Each file becomes an entry, or is skipped with a cause."""

import logging
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from pathlib import PurePosixPath
from typing import Any

from branchwise.formats import front_matter
from branchwise.formats.adrs import (
    bodies,
    choices,
    facts,
    governed,
    names,
    options,
    records,
    references,
    vocabulary,
)
from branchwise.formats.adrs.entries import (
    OWN_DIALECT,
    FolderContents,
    RecordEntry,
    RecordStatus,
    Reference,
    Skipped,
)
from branchwise.formats.adrs.facts import FactSource
from branchwise.formats.adrs.files import NOT_READ, File
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.documents import BadDocument, decode

logger = logging.getLogger(__name__)

# Passes the files on one by one, and so learns how far the reading has come.
Watch = Callable[[Sequence[File]], Iterable[File]]

TEMPLATE = "it is a template"
INDEX = "it is an index"

BLANK = re.compile(r"\[[^\[\]]*\]|\{.*\}|<[^<>]*>")
INCLUSION = re.compile(r"(?:\.\. )?include::.*")
BLANK_DATE = re.compile(r"\{|YYYY|^DATE$")

DOCUMENT_MARK = re.compile(r"(?m)^(?:---|\.\.\.)[ \t]*$")


def read(files: Iterable[File], *, watch: Watch = iter) -> FolderContents:
    candidates, skipped = [], []
    files = with_sidecars(files)
    paths = (file.path for file in files if not file.cause)
    large = {
        references.series(each) for each in paths if (names.parse_file_name(each).number or 0) > 999
    }
    for file in watch(files):
        if file.cause:
            skipped.append(Skipped(file.path, file.cause, file.is_fault))
        else:
            with _skipping(file.path, skipped):
                is_large = references.series(file.path) in large
                candidates.append(records.read(file.path, file.content, is_in_thousands=is_large))
    found, others = sort_files(candidates)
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
    unread = sorted(skipped + others, key=lambda each: each.file)
    return FolderContents(tuple(entries), tuple(unread))


def as_json(entry: RecordEntry) -> dict[str, Any]:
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


def _entry(
    record: ParsedFile, directory: references.Directory, *, is_month_first: bool
) -> RecordEntry:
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
    listed = options.extract(record.outline)
    considered = choices.marked(record.outline, listed, header.status)
    governs = _governs(record, warnings)
    return RecordEntry(
        file=record.file,
        number=record.number,
        title=record.title,
        status=header.status,
        date=day,
        source=record.source,
        body=bodies.extract(record, lambda each: any(map(directory.has, resolved([each])))),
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
        governs=governs,
    )


def _governs(record: ParsedFile, warnings: list[str]) -> tuple[str, ...]:
    try:
        return governed.declared(record.source)
    except BadDocument as error:
        warnings.append(f"The paths that it governs cannot be read: {error}.")
        return ()


def _date(record: ParsedFile, warnings: list[str], *, is_month_first: bool) -> date | None:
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


def _dialect(record: ParsedFile) -> str:
    if record.is_exported:
        return OWN_DIALECT
    if record.markup != "Markdown":
        return record.markup
    forms = {fact.form for fact in record.facts if fact.field == "status"}
    headings = {section.heading.lower() for section in record.outline.sections}
    is_madr = bool(headings & {"decision outcome", "context and problem statement"})
    if FactSource.TABLE in forms:
        return "metadata table"
    if FactSource.LINE in forms and record.by_file.date and record.number is None:
        return "log4brains"
    if is_madr and not record.settings:
        return "MADR 2"
    if is_madr:
        is_third = "validation" in headings or any(s.key == "deciders" for s in record.settings)
        return "MADR 3" if is_third else "MADR 4"
    return "Nygard" if FactSource.SECTION in forms else "Markdown"


def sort_files(candidates: Sequence[ParsedFile]) -> tuple[list[ParsedFile], list[Skipped]]:
    causes = {record.file: _cause(record) for record in candidates}
    # Some sites keep each page as both README.md and index.md.
    originals: dict[tuple[str, str], str] = {}
    for record in candidates:
        if names.is_index(record.file) and not causes[record.file]:
            folder = str(PurePosixPath(record.file).parent)
            first = originals.setdefault((folder, record.source), record.file)
            causes[record.file] = "" if first == record.file else f"it is a copy of {first}"
    clear = {r.file for r in candidates if not causes[r.file] and is_clear(r)}
    homes = {references.series(file) for file in clear}
    for record in candidates:
        if causes[record.file] or record.file in clear:
            continue
        # A number or a date also opens the names of chapters and blog posts.
        is_at_home = not clear or references.series(record.file) in homes or _is_filed(record)
        if not _is_likely(record):
            causes[record.file] = "it has no number, status or decision, so it is not a record"
        elif not is_at_home:
            causes[record.file] = "it is outside the folders of records, and does not read like one"
    return (
        [record for record in candidates if not causes[record.file]],
        [Skipped(file, cause) for file, cause in causes.items() if cause],
    )


def _cause(record: ParsedFile) -> str:
    if record.is_exported:
        return ""
    if INCLUSION.fullmatch(record.source.strip()):
        return "it only includes another file"
    if _is_template(record):
        return TEMPLATE
    is_named = record.number is not None or record.by_file.date
    if not is_named and vocabulary.key(record.by_file.words) in vocabulary.lists("files")["pages"]:
        return "it is one of the repository's own pages, not a record"
    if names.is_index(record.file):
        is_decided = record.header.status and (record.header.date or "decision" in _labels(record))
        is_record = _is_stated(record) or _is_proposal(record)
        return "" if (is_named and is_record) or is_decided else INDEX
    if vocabulary.key(record.by_file.words) in vocabulary.lists("files")["indexes"]:
        return "" if _is_stated(record) else INDEX
    return ""


def _is_template(record: ParsedFile) -> bool:
    header, path = record.header, PurePosixPath(record.file)
    if record.by_file.number and header.status and header.date:
        return False
    words = vocabulary.lists("files")
    is_worded = record.number or names.is_index(record.file)
    name = set(vocabulary.key(record.by_file.words if is_worded else path.stem).split())
    is_named_so = bool(name & words["templates"])
    others = {word for word in name - words["templates"] - words["fillers"] if not word.isdecimal()}
    # What stands before a number may be the project's own prefix.
    last_words = vocabulary.key(re.split(r"\d+", path.stem)[-1])
    is_only_named_so = not others or (last_words in words["templates"] and not header.date)
    is_blank = (
        BLANK.fullmatch(record.title) or vocabulary.key(record.title) in words["blank_titles"]
    )
    is_unmarked = record.by_file.number is None and not record.by_file.date and not header.date
    is_undated = any(BLANK_DATE.search(each.value) for each in record.facts if each.field == "date")
    # The number 0 is left to the template as often as to a first record.
    is_open = not header.date and header.status != RecordStatus.ACCEPTED
    is_unused = (is_unmarked and not header.status) or (record.number == 0 and is_open)
    is_shelved = vocabulary.key(path.parent.name) in words["templates"]
    return bool(
        (is_named_so and (is_only_named_so or header.is_unfilled or is_unused))
        or (is_blank and not (header.date and header.status))
        or (is_unmarked and (header.is_unfilled or is_undated or is_shelved))
    )


def _labels(record: ParsedFile) -> set[str]:
    return {section.label for section in record.outline.sections}


def _is_stated(record: ParsedFile) -> bool:
    return bool(record.header.status or "decision" in _labels(record))


def _is_proposal(record: ParsedFile) -> bool:
    """A numbered folder's page that repeats the number in its title, or states a problem."""
    is_repeated = record.number is not None and record.by_title.number == record.number
    return is_repeated or "context" in _labels(record)


def is_clear(record: ParsedFile) -> bool:
    labels = _labels(record)
    has_id = record.by_file.has_id or record.by_title.has_id
    is_explained = "decision" in labels and bool(labels & {"context", "consequences"})
    is_numbered = record.number is not None and bool(labels & {"context", "decision"})
    is_dated = bool(record.header.date) and ("context" in labels or record.number is not None)
    has_status = record.header.status and (is_numbered or "decision" in labels or is_dated)
    return bool(record.is_exported or has_id or is_explained or has_status)


def _is_likely(record: ParsedFile) -> bool:
    return bool(record.number is not None or record.by_file.date or _is_stated(record))


def _is_filed(record: ParsedFile) -> bool:
    folders = map(vocabulary.key, PurePosixPath(record.file).parent.parts)
    return not vocabulary.lists("files")["folders"].isdisjoint(folders)


# Joins a record to the YAML file that holds its header, as kep.yaml does for a README.md.


def with_sidecars(files: Iterable[File]) -> list[File]:
    """The page gets it as front matter, so that a change to either file changes the record."""
    by_path = {file.path: file for file in files}
    readable = [path for path, file in by_path.items() if not file.cause]
    # By their path without its ending, and an index by its folder too.
    pages: dict[str, list[str]] = defaultdict(list)
    for path in readable:
        if not names.may_be_sidecar(path):
            pages[posixpath.splitext(path)[0]].append(path)
            if names.is_index(path):
                pages[f"{posixpath.dirname(path)}/"].append(path)
    taken = set()
    for path in filter(names.may_be_sidecar, readable):
        cause = NOT_READ
        beside = pages[posixpath.splitext(path)[0]] or pages[f"{posixpath.dirname(path)}/"]
        with suppress(BadDocument):
            if beside and beside[0] not in taken and (header := _header(by_path[path].content)):
                for page in (by_path[each] for each in beside):
                    content = (header + decode(page.content)).encode(errors="replace")
                    by_path[page.path] = replace(page, content=content)
                taken.update(beside)
                cause = f"it is read as the header of {beside[0]}"
        by_path[path] = File(path, cause=cause)
    return list(by_path.values())


def _header(content: bytes) -> str:
    """Nothing, if it is other YAML, such as an example's."""
    text = DOCUMENT_MARK.sub("", "\n".join(decode(content).splitlines())).strip()
    header = f"---\n{text}\n---\n"
    stated = {fact.field for fact in facts.from_settings(front_matter.split(header)[0])}
    return header if len(stated & {"title", "number", "status", *facts.DATES}) > 1 else ""
