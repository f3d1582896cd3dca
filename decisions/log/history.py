"""A record as it is now, and as it was before each import that changed it."""

from collections.abc import Iterator
from dataclasses import fields, replace

from branchwise.accounts import audit
from branchwise.formats import serialization
from branchwise.formats.adrs import files, reader
from decisions.log.versions import RecordVersion
from decisions.models import Record


def current(record: Record) -> RecordVersion:
    names = (each.name for each in fields(RecordVersion))
    return RecordVersion(**{name: getattr(record, name) for name in names})


def apply(version: RecordVersion, record: Record) -> None:
    for each in fields(RecordVersion):
        setattr(record, each.name, getattr(version, each.name))


def earlier(record: Record) -> list[RecordVersion]:
    stored = record.import_changes.exclude(before="").values_list("before", flat=True)
    versions = [serialization.from_json(RecordVersion, each) for each in stored]
    return [*versions, *_from_originals(record)]


def _from_originals(record: Record) -> Iterator[RecordVersion]:
    """Imports from before they could be undone left their files, and the texts they replaced."""
    originals = list(record.originals.filter(made_by=None))
    if len(originals) < 2:
        return
    updates = audit.history(record).filter(summary__startswith="updated it from")
    bodies = set(updates.values_list("replaced", flat=True))
    for each in originals:
        for entry in reader.read([files.File(each.path, each.text.encode())]).entries:
            version = replace(current(record), title=entry.title, status=entry.status or "")
            version = replace(version, recorded_on=entry.date, deciders=list(entry.deciders))
            yield from (replace(version, body=body) for body in bodies)
