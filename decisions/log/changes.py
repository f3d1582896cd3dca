"""The one way to write to a record that is in the log."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts import audit
from accounts.models import User
from decisions import changes
from decisions.log import index, locking
from decisions.models import Record
from decisions.topics import Topic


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
        locking.hold(found.team_id)
        yield Amendment(Record.objects.get(pk=record_id), actor)
        if change:
            change.topics.add(Topic.PAGE)
