"""Superseding is one relation: the old record's `successor`. The caller holds the log's lock."""

from accounts.models import User
from accounts.refusals import Refused
from decisions.log.changes import Amendment
from decisions.models import Record
from formats.adrs.entries import Status


def supersede(old: Record, new: Record, actor: User | None, why: str = "") -> None:
    if new.status != Status.ACCEPTED:
        raise Refused(f"Only an accepted record can supersede another, and “{new}” is not.")
    if new == old:
        raise Refused("A record cannot supersede itself.")
    # An accepted record has no successor, so no cycle can form.
    old.successor, old.status = new, Status.SUPERSEDED
    Amendment(old, actor).append(f"Superseded by “{new}”. {why}".strip())
    old.triggers.update(fired_on=None)


def latest(record: Record) -> Record:
    seen = {record}
    while record.successor and record.successor not in seen:
        seen.add(record := record.successor)
    return record
