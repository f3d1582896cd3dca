"""Superseding is one relation: the old record's `successor`. The caller holds the log's lock."""

from accounts.models import User
from accounts.refusals import Refused
from decisions.log.changes import Amendment
from decisions.models import Record
from decisions.models.log import WAS_ACCEPTED
from formats.adrs.entries import Status


def may_end(record: Record) -> bool:
    """Superseding can be taken back, which would accept a decision that its gates never did."""
    return record.origin == Record.Origin.IMPORTED or record.status in WAS_ACCEPTED


def supersede(old: Record, new: Record, actor: User | None, why: str = "") -> None:
    if new.status != Status.ACCEPTED:
        raise Refused(f"Only an accepted record can supersede another, and “{new}” is not.")
    if new == old:
        raise Refused("A record cannot supersede itself.")
    if not may_end(old):
        raise Refused(f"“{old}” was never accepted, so nothing can supersede it.")
    # An accepted record has no successor, so no cycle can form.
    old.successor, old.status = new, Status.SUPERSEDED
    Amendment(old, actor).append(f"Superseded by “{new}”. {why}".strip())
    old.triggers.update(fired_on=None)
