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
    places, told = {each.hearing.place for each in overdue}, set()
    for hearing in (each.hearing for each in overdue):
        deputies = convening.seated(convening.seats_of(hearing.gate), Seat.Duty.ESCALATION)
        for person in deputies:
            note = "It comes to you because the deadline passed."
            convening.ask(proposal, person, approves=[hearing.place], note=note)
        if not deputies:
            admins = change.decision.team.memberships.filter(role=Role.ADMIN)
            told |= set(admins.values_list("user__email", flat=True))
    docket = Docket(proposal)
    for signer in docket.signers:
        rights = docket.rights(signer)
        if rights.is_awaited and places & {p.hearing.place for p in rights.approve + rights.waive}:
            notices.ask(signer, notices.Occasion.REMINDER)
    gates = " and ".join(f"“{each.gate.name}”" for each in overdue)
    news = f"Proposal {proposal.number} missed its deadline at {gates}"
    for email in sorted(told):
        notices.tell(email, proposal, news)
    notices.tell_team(proposal, news)
    change.note(f"escalated proposal {proposal.number}, overdue at {gates}", Topic.PAGE)
