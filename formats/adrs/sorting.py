"""Tells records from templates, indexes and a repository's other pages."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from formats.adrs import naming, references, vocabulary
from formats.adrs.entries import Skipped, Status
from formats.adrs.records import Record

BLANK = re.compile(r"\[[^\[\]]*\]|\{.*\}|<[^<>]*>")
INCLUSION = re.compile(r"(?:\.\. )?include::.*")
BLANK_DATE = re.compile(r"\{|YYYY|^DATE$")


def sort(candidates: Sequence[Record]) -> tuple[list[Record], list[Skipped]]:
    causes = {record.file: _cause(record) for record in candidates}
    # Some sites keep each page as both README.md and index.md.
    originals: dict[tuple[str, str], str] = {}
    for record in candidates:
        if naming.is_index(record.file) and not causes[record.file]:
            folder = str(PurePosixPath(record.file).parent)
            first = originals.setdefault((folder, record.source), record.file)
            causes[record.file] = "" if first == record.file else f"it is a copy of {first}"
    clear = {r.file for r in candidates if not causes[r.file] and _is_clear(r)}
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


def _cause(record: Record) -> str:
    if record.is_exported:
        return ""
    if INCLUSION.fullmatch(record.source.strip()):
        return "it only includes another file"
    if _is_template(record):
        return "it is a template"
    is_named = record.number is not None or record.by_file.date
    if not is_named and vocabulary.key(record.by_file.words) in vocabulary.lists("files")["pages"]:
        return "it is one of the repository's own pages, not a record"
    if naming.is_index(record.file):
        is_decided = record.header.status and (record.header.date or "decision" in _labels(record))
        is_record = _is_stated(record) or _is_proposal(record)
        return "" if (is_named and is_record) or is_decided else "it is an index"
    if vocabulary.key(record.by_file.words) in vocabulary.lists("files")["indexes"]:
        return "" if _is_stated(record) else "it is an index"
    return ""


def _is_template(record: Record) -> bool:
    header, path = record.header, PurePosixPath(record.file)
    if record.by_file.number and header.status and header.date:
        return False
    words = vocabulary.lists("files")
    is_worded = record.number or naming.is_index(record.file)
    name = set(vocabulary.key(record.by_file.words if is_worded else path.stem).split())
    is_named_so = bool(name & words["templates"])
    others = {word for word in name - words["templates"] - words["fillers"] if not word.isdecimal()}
    is_blank = (
        BLANK.fullmatch(record.title) or vocabulary.key(record.title) in words["blank_titles"]
    )
    is_unmarked = record.by_file.number is None and not record.by_file.date and not header.date
    is_undated = any(BLANK_DATE.search(each.value) for each in record.facts if each.field == "date")
    # The number 0 is left to the template as often as to a first record.
    is_open = not header.date and header.status != Status.ACCEPTED
    is_unused = (is_unmarked and not header.status) or (record.number == 0 and is_open)
    is_shelved = vocabulary.key(path.parent.name) in words["templates"]
    return bool(
        (is_named_so and (not others or header.is_unfilled or is_unused))
        or (is_blank and not (header.date and header.status))
        or (is_unmarked and (header.is_unfilled or is_undated or is_shelved))
    )


def _labels(record: Record) -> set[str]:
    return {section.label for section in record.outline.sections}


def _is_stated(record: Record) -> bool:
    return bool(record.header.status or "decision" in _labels(record))


def _is_proposal(record: Record) -> bool:
    """A numbered folder's page that repeats the number in its title, or states a problem."""
    is_repeated = record.number is not None and record.by_title.number == record.number
    return is_repeated or "context" in _labels(record)


def _is_clear(record: Record) -> bool:
    labels = _labels(record)
    has_id = record.by_file.has_id or record.by_title.has_id
    is_explained = "decision" in labels and bool(labels & {"context", "consequences"})
    is_numbered = record.number is not None and bool(labels & {"context", "decision"})
    is_dated = bool(record.header.date) and ("context" in labels or record.number is not None)
    has_status = record.header.status and (is_numbered or "decision" in labels or is_dated)
    return bool(record.is_exported or has_id or is_explained or has_status)


def _is_likely(record: Record) -> bool:
    return bool(record.number is not None or record.by_file.date or _is_stated(record))


def _is_filed(record: Record) -> bool:
    folders = map(vocabulary.key, PurePosixPath(record.file).parent.parts)
    return not vocabulary.lists("files")["folders"].isdisjoint(folders)
