"""What people do to options."""

from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Conflict, Refused
from decisions import changes
from decisions.graph import growing
from decisions.graph.state import ROOT, Origin
from decisions.models import Decision, Edge, Node, Phase
from decisions.topics import Topic


def option(decision: Decision, number: int) -> Node:
    return get_object_or_404(decision.nodes.exclude(number=ROOT), number=number)


def add(*, actor: User, decision_id: int, parent: int, name: str, description: str) -> Node:
    with changes.edit(decision_id, actor) as change:
        above = get_object_or_404(change.decision.nodes, number=parent)
        if Edge.objects.filter(parent=above, child__name__iexact=name).exists():
            raise Refused(f"“{name}” is already there. If it is parked, you can restore it.")
        node = growing.add(
            above,
            name=name,
            description=description,
            origin=Origin.PERSON,
            author=actor,
            is_kept=True,
        )
        change.reach(Phase.EXPLORE)
        change.note(f"added “{name}”", Topic.GRAPH)
    return node


def edit(
    *, actor: User, decision_id: int, number: int, version: int, name: str, description: str
) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        if (name, description) == (node.name, node.description):
            return
        before = f"{node.name}\n\n{node.description}".strip()
        # The node's own version: the decision's revision moves with every step of a search.
        if version != node.version:
            raise Conflict(theirs=before, version=node.version)
        node.name, node.description, node.is_kept = name, description, True
        node.version += 1
        node.save()
        change.note(f"edited “{name}”", Topic.GRAPH, Topic.BALLOT, replaced=before)


def park(*, actor: User, decision_id: int, number: int, reason: str) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        node.parked_reason, node.is_pinned = reason, False
        node.save()
        change.note(f"parked “{node.name}”: {reason}", Topic.GRAPH)


def restore(*, actor: User, decision_id: int, number: int) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        node.parked_reason, node.is_kept = "", True
        node.save()
        change.note(f"restored “{node.name}”", Topic.GRAPH)


def pin(*, actor: User, decision_id: int, number: int, is_pinned: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        node.is_pinned = is_pinned
        if is_pinned:
            node.parked_reason, node.is_shortlisted = "", None
        node.save()
        change.note(f"{'pinned' if is_pinned else 'unpinned'} “{node.name}”", Topic.GRAPH)


def shortlist(*, actor: User, decision_id: int, number: int, is_shortlisted: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        node.is_shortlisted = is_shortlisted
        node.is_kept |= is_shortlisted
        node.save()
        summary = "put “{}” on the shortlist" if is_shortlisted else "took “{}” off the shortlist"
        change.note(summary.format(node.name), Topic.GRAPH)
