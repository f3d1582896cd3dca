"""What a changed file makes of its record, given the text that the file had before."""

from dataclasses import dataclass, replace

from branchwise.formats import serialization
from branchwise.formats.adrs import files, reader
from branchwise.formats.adrs.entries import RecordEntry, RecordStatus
from decisions.log import actions, history
from decisions.log.matcher import Placed
from decisions.log.versions import RecordVersion
from decisions.models import KnownFile, Record


@dataclass(frozen=True)
class Merge:
    """`version` has the file's way wherever both sides changed."""

    version: RecordVersion
    has_conflict: bool


def merge(placed: Placed, record: Record, known: KnownFile | None) -> Merge:
    """`known` is None for a file that was never seen in this repository."""
    ours, entry = history.current(record), placed.entry
    made = placed.after or ours
    base = read_entry(entry.file, known.text) if known else None
    is_text_same = base and (base.title, base.body) == (entry.title, entry.body)
    # What was signed stays, and the change is told beside it.
    if record.decision_id or is_text_same:
        made = _with_text_of(ours, made)
    is_reworded = (made.title, made.lines) != (ours.title, ours.lines)
    has_conflict = is_reworded and _was_reworded(record, known)
    if base:
        made = with_status(made, record, entry if entry.status != base.status else None)
        paths = ours.governs if entry.governs == base.governs else list(entry.governs)
        made = replace(_with_untouched_facts(ours, made, base, entry), governs=paths)
        has_conflict |= made.status != ours.status != (base.status or "")
        has_conflict |= made.governs != ours.governs != list(base.governs)
    return Merge(made, has_conflict)


def as_in_file(placed: Placed, record: Record) -> RecordVersion:
    """All that the file says and may change."""
    ours = history.current(record)
    made = placed.after or ours
    made = _with_text_of(ours, made) if record.decision_id else made
    return with_status(replace(made, governs=list(placed.entry.governs)), record, placed.entry)


def with_status(version: RecordVersion, record: Record, entry: RecordEntry | None) -> RecordVersion:
    """The entry's, if a person could give it in the log. So no file accepts a decision."""
    status = entry.status if entry and entry.status in actions.statuses(record) else record.status
    successor = record.successor_id if status == RecordStatus.SUPERSEDED else None
    return replace(version, status=status or "", successor_id=successor)


def _with_text_of(ours: RecordVersion, made: RecordVersion) -> RecordVersion:
    made = replace(made, title=ours.title, body=ours.body, is_edited=ours.is_edited)
    return replace(made, options=ours.options, pictures=ours.pictures, links=ours.links)


def _with_untouched_facts(
    ours: RecordVersion, made: RecordVersion, base: RecordEntry, entry: RecordEntry
) -> RecordVersion:
    """What the edit left alone in the file stays as people have set it in the log."""
    return replace(
        made,
        deciders=ours.deciders if entry.deciders == base.deciders else made.deciders,
        tags=[each for each in made.tags if each in ours.tags or each not in base.tags],
    )


def read_entry(path: str, text: str) -> RecordEntry | None:
    return next(iter(reader.read([files.File(path, text.encode())]).entries), None)


def _was_reworded(record: Record, known: KnownFile | None) -> bool:
    """By an upload or another repository, since it last agreed with this file or its folder."""
    changes = record.import_changes.exclude(before="")
    if agreed := known or record.known_files.order_by("synced_at").last():
        changes = changes.filter(made_by__made_at__gt=agreed.synced_at)
    now = history.current(record)
    earlier = (serialization.from_json(RecordVersion, each.before) for each in changes)
    return any((each.title, each.lines) != (now.title, now.lines) for each in earlier)
