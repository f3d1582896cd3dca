"""What the same call made a moment ago.

MCP has no key for a call, so an agent whose answer was lost can only make it again. A tool that
creates something looks here first. `tools.call` runs one person's writes in turn, so a repeat finds
the work of a first call that was still under way.
"""

from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Max
from django.utils import timezone

from branchwise.accounts.models import User
from branchwise.api.services import comments, decisions, document, options, reviews
from branchwise.catalogue import library
from decisions.domain.graph import ROOT, NodeKind, Origin
from decisions.models import Comment, Decision, Edge, Meeting, Node, Trigger

WITHIN = timedelta(minutes=10)


def decision(actor: User, team_id: int, values: dict[str, Any]) -> int | None:
    fields = decisions.NEW.clean(values)
    must_haves = _plain(*fields.pop("must_haves"))
    topic = fields.pop("topic", "")
    texts = {name: fields[name] for name in ("question", "context", "current", "requirements")}
    own = Decision.objects.filter(team=team_id, decider=actor, created_at__gt=_since(), **texts)
    for each in own:
        if (
            not each.is_frozen
            and fields.get("decision_type") in (None, "", each.decision_type)
            and (not topic or _plain(topic) == _plain(_topic_of(each)))
            and must_haves == _plain(*each.must_haves.values_list("statement", flat=True))
        ):
            return each.pk
    return None


def node(
    actor: User,
    decision_id: int,
    parents: list[int] | None,
    *,
    name: str,
    description: str,
    is_critique: bool = False,
) -> Node | None:
    """An option or a critique."""
    fields = options.CRITIQUE.clean({"name": name, "description": description})
    own = Node.objects.filter(decision=decision_id, author=actor, origin=Origin.AGENT, **fields)
    asked = set(parents or [ROOT])
    for each in own.filter(created_at__gt=_since(), parked_reason=""):
        above = set(Edge.objects.filter(child=each).values_list("parent__number", flat=True))
        # A refinement is asked for under a critique, and gets its option as a parent too.
        is_there = asked <= above if each.kind == NodeKind.REFINED else asked == above
        if is_there and is_critique == (each.kind == NodeKind.CRITIQUE):
            return each
    return None


def comment(actor: User, decision_id: int, text: str, /, **place: int | None) -> int | None:
    own = Comment.objects.filter(decision=decision_id, author=actor, is_by_agent=True, **place)
    if first := place.get("first"):
        # “Done.” means something new once someone else has spoken in its thread.
        others = Comment.objects.filter(first=first).exclude(author=actor, is_by_agent=True)
        own = own.filter(pk__gt=others.aggregate(last=Max("pk", default=0))["last"])
    said = dict(own.filter(written_at__gt=_since()).values_list("text", "id"))
    return said.get(comments.REPLY.clean({"text": text})["text"])


def has_trigger(decision_id: int, values: dict[str, Any]) -> bool:
    terms = asdict(document.TRIGGER.clean(values)["terms"])
    return Trigger.objects.filter(decision=decision_id, is_retired=False, **terms).exists()


def review(actor: User, decision_id: int, values: dict[str, Any]) -> Meeting | None:
    own = Meeting.objects.filter(decision=decision_id, chair=actor, started_at__gt=_since())
    found = own.filter(ended_at=None, deadline__isnull=False).first()
    if found is None:
        return None
    fields = reviews.clean(actor, decision_id, values)
    is_same = (
        fields["note"] == found.note
        and set(fields["reviewers"]) == set(found.asked.all())
        # The usual deadline moves with the clock.
        and ("deadline" not in values or fields["deadline"] == found.deadline)
    )
    return found if is_same else None


def _topic_of(decision: Decision) -> str:
    return library.NONE if decision.topic == "" else decision.topic or ""


def _since() -> datetime:
    return timezone.now() - WITHIN


def _plain(*texts: str) -> set[tuple[str, ...]]:
    return {tuple(each.casefold().split()) for each in texts}
