"""The studies that wait on one person."""

from collections.abc import Iterator

from django.db.models import Q

from branchwise.accounts.models import CONTRIBUTORS, Membership
from decisions.web.presenters.inbox import InboxItem
from research.method.notebook import Place
from research.models import Study

LABELS = {
    Place.MODE: "Choose a mode",
    Place.BRIEFING: "Read the briefing",
    Place.FINAL: "Make the final check",
    Place.CLOSURE: "Close the study",
}


def waiting_on(me: Membership) -> Iterator[InboxItem]:
    """Those of someone who has left, or may no longer write, wait on the team's admins."""
    if not me.contributes:
        return
    is_mine = Q(owner=me.user)
    if me.is_admin:
        is_mine |= ~Q(owner__in=me.team.memberships.filter(role__in=CONTRIBUTORS).values("user"))
    mine = Study.objects.for_lists().filter(is_mine, team=me.team)
    for study in mine.filter(Q(is_waiting=True) | Q(has_failed=True)):
        label = LABELS.get(Place(study.place), "Answer the checkpoint")
        label = label if study.is_waiting else "See what failed"
        yield InboxItem(study.question, label, study.get_absolute_url())
