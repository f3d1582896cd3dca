"""The one way to write to a record that is in the log."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Max
from django.shortcuts import get_object_or_404

from branchwise.accounts import access as teams
from branchwise.accounts import audit
from branchwise.accounts.models import User
from branchwise.common import locks
from decisions import changes
from decisions.changes import Area
from decisions.log import index
from decisions.models import Record


@dataclass
class Amendment:
    record: Record
    # None is Branchwise itself.
    actor: User | None

    def note(self, summary: str, *, replaced: str = "") -> None:
        subject, team_id = self.record.decision or self.record, self.record.team_id
        audit.append(subject, summary, team_id=team_id, actor=self.actor, replaced=replaced)

    def append(self, text: str) -> None:
        """Adds a dated addendum, and saves the record."""
        self.record.addenda.create(text=text, by=self.actor.name if self.actor else "Branchwise")
        self.note(f"added to the record: {text}")
        index.save(self.record)


@contextmanager
def amend(record_id: int, actor: User | None) -> Iterator[Amendment]:
    found = get_object_or_404(Record.objects.only("team_id", "decision_id"), pk=record_id)
    # Through its decision, so that open pages hear of it.
    outer = changes.change(found.decision_id, actor) if found.decision_id else nullcontext()
    with transaction.atomic(), outer as change:
        if actor:
            teams.contributor(actor, found.team_id)
        lock_log(found.team_id)
        yield Amendment(Record.objects.get(pk=record_id), actor)
        if change:
            change.topics.add(Area.PAGE)


# One writer at a time in a team's log, so that numbers and successors cannot clash.


def lock_log(team_id: int) -> None:
    """Take a decision's lock before this one, never after."""
    locks.hold_until_commit(f"records of team {team_id}")


def next_number(team_id: int) -> int:
    lock_log(team_id)
    return (Record.objects.filter(team_id=team_id).aggregate(last=Max("number"))["last"] or 0) + 1
