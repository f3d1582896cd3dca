"""Mends the scores that the first release stored. A recorded decision stays as it was signed."""

import re
from typing import Any

from django.db import migrations

JUDGEMENTS = ("vote", "run-off", "impression", "synergy", "verification")


def recount(apps: Any, schema_editor: Any) -> None:
    ballots = apps.get_model("decisions", "Ballot").objects
    ballots.filter(closed_at=None, is_anonymous=True).update(is_blind=True)
    for decision in apps.get_model("decisions", "Decision").objects.exclude(phase="recorded"):
        events = apps.get_model("accounts", "Event").objects.filter(
            subject=f"decision:{decision.pk}"
        )
        scores, checks, annotations = (
            apps.get_model("decisions", name).objects.filter(node__decision=decision)
            for name in ("Score", "Check", "Annotation")
        )
        count_voters(scores)
        void_thin_rounds(decision, scores, events)
        if edit := last_rewording(decision, events):
            for said in (scores, checks):
                estimates = said.exclude(origin__in=("person", "catalogue"))
                estimates.filter(created_at__lt=edit.at).update(is_outdated=True)
            annotations.filter(kind__in=JUDGEMENTS, created_at__lt=edit.at).update(is_outdated=True)


def count_voters(scores: Any) -> None:
    medians = scores.filter(origin="person", assessor=None, signed="The anonymous vote")
    for reason in set(medians.values_list("reason", flat=True)):
        if stated := re.match(r"The median of (\d{1,4}),", reason):
            medians.filter(reason=reason).update(voters=int(stated[1]))


def void_thin_rounds(decision: Any, scores: Any, events: Any) -> None:
    """A round wrote its scores between its close and the line about it, under one lock."""
    for ballot in decision.ballots.filter(kind="score").exclude(closed_at=None):
        line = events.filter(summary__startswith=f"closed round {ballot.number}. ").first()
        if line and ballot.votes.filter(answer__isnull=False).count() < ballot.quorum:
            written = scores.filter(origin="person", created_at__range=(ballot.closed_at, line.at))
            written.update(is_void=True)


def last_rewording(decision: Any, events: Any) -> Any:
    """An edit's line holds the texts that it replaced, and then a paragraph of settings."""
    texts = (decision.question, decision.title, decision.context, decision.current)
    words = " ".join([*texts, decision.requirements]).split()
    edits = events.filter(summary="edited the brief").order_by("-id")
    return next((e for e in edits if e.replaced.rpartition("\n\n")[0].split() != words), None)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_append_only_events"),
        ("decisions", "0002_rulings_and_rounds"),
    ]

    operations = [migrations.RunPython(recount, migrations.RunPython.noop)]
