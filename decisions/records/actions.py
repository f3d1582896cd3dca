"""What can still be said of a decision once it is recorded."""

from django.shortcuts import get_object_or_404

from accounts.models import User
from decisions import changes
from decisions.models import Record
from decisions.topics import Topic


def note_outcome(*, actor: User, decision_id: int, has_held_up: bool, note: str) -> None:
    with changes.change(decision_id, actor) as change:
        record = get_object_or_404(Record, decision=decision_id)
        record.has_held_up, record.outcome_note = has_held_up, note
        record.save()
        said = "has held up" if has_held_up else "has not held up"
        change.note(f"said that it {said}. {note}".strip(), Topic.PAGE)
