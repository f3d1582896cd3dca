"""A missed deadline reminds and escalates. It never approves."""

from django.utils import timezone

from accounts.models import Role
from decisions import changes
from decisions.approval import convening, notices
from decisions.approval.docket import Docket, Position
from decisions.models import Hearing, Proposal, Seat
from decisions.topics import Topic


def chase() -> None:
    late = Hearing.objects.filter(
        proposal__status=Proposal.Status.OPEN, due_at__lt=timezone.now(), is_escalated=False
    )
    for decision_id in set(late.values_list("proposal__decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for proposal in change.decision.proposals.filter(status=Proposal.Status.OPEN):
                overdue = [p for p in Docket(proposal).positions if p.is_overdue]
                late.filter(proposal=proposal).update(is_escalated=True)
                if fresh := [each for each in overdue if not each.hearing.is_escalated]:
                    _escalate(change, proposal, fresh)


def _escalate(change: changes.Change, proposal: Proposal, overdue: list[Position]) -> None:
    places = {each.hearing.place for each in overdue}
    is_covered = [_ask_deputies(proposal, each.hearing) for each in overdue]
    docket = Docket(proposal)
    for signer in docket.signers:
        rights = docket.rights(signer)
        if rights.is_awaited and places & {p.hearing.place for p in rights.approve + rights.waive}:
            notices.ask(signer, notices.Occasion.REMINDER)
    gates = " and ".join(f"“{each.gate.name}”" for each in overdue)
    news = f"Proposal {proposal.number} missed its deadline at {gates}"
    if not all(is_covered):
        admins = change.decision.team.memberships.filter(role=Role.ADMIN)
        for email in admins.values_list("user__email", flat=True):
            notices.tell(email, proposal, news)
    notices.tell_team(proposal, news)
    change.note(f"escalated proposal {proposal.number}, overdue at {gates}", Topic.PAGE)


def _ask_deputies(proposal: Proposal, hearing: Hearing) -> bool:
    """Whether any of them can answer. One may have left, or be the author."""
    note = "It comes to you because the deadline passed."
    deputies = [
        convening.ask(proposal, person, approves=[hearing.place], note=note)
        for person in convening.seated(convening.seats_of(hearing.gate), Seat.Duty.ESCALATION)
    ]
    docket = Docket(proposal)
    return any(p.hearing == hearing for each in deputies for p in docket.rights(each).approve)
