from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.graph.actions import option
from decisions.models import Evidence
from decisions.topics import Topic

MOST_ON_A_CELL = 20


def add(
    *,
    actor: User,
    decision_id: int,
    number: int,
    criterion: int,
    text: str,
    source: str = "",
    url: str = "",
    place: str = "",
    is_verified: bool = False,
) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        about = get_object_or_404(change.decision.criteria, pk=criterion)
        if about.is_retired:
            raise Refused(f"The criterion “{about.name}” was removed. Restore it on the Brief tab.")
        if node.evidence.filter(
            criterion=about, text=text, source=source, is_verified=is_verified
        ).exists():
            return
        if node.evidence.filter(criterion=about).count() >= MOST_ON_A_CELL:
            raise Refused(f"A cell holds {MOST_ON_A_CELL} pieces of evidence. Remove one first.")
        node.evidence.create(
            criterion=about,
            text=text,
            source=source,
            url=url,
            place=place,
            is_verified=is_verified,
            added_by=actor,
        )
        change.note(f"added evidence to “{node.name}” on {about.name}", Topic.GRAPH)


def remove(*, actor: User, decision_id: int, evidence_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        found = get_object_or_404(Evidence, node__decision=decision_id, pk=evidence_id)
        said = "\n".join(filter(None, [found.text, found.source, found.place, found.url]))
        summary = f"removed evidence from “{found.node.name}” on {found.criterion.name}"
        change.note(summary, Topic.GRAPH, replaced=said)
        found.delete()
