"""A missed deadline reminds and escalates. It never approves."""

from django.utils import timezone

from branchwise.accounts.models import Role
from decisions import changes
from decisions.approval import notifications, signers
from decisions.approval.state import ApprovalState, GatePosition
from decisions.changes import Area
from decisions.models import GateMember, GateReview, Proposal


def chase() -> None:
    late = GateReview.objects.filter(
        proposal__status=Proposal.Status.OPEN, due_at__lt=timezone.now(), is_escalated=False
    )
    for decision_id in set(late.values_list("proposal__decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            for proposal in change.decision.proposals.filter(status=Proposal.Status.OPEN):
                overdue = [p for p in ApprovalState(proposal).positions if p.is_overdue]
                late.filter(proposal=proposal).update(is_escalated=True)
                if fresh := [each for each in overdue if not each.gate_review.is_escalated]:
                    _escalate(change, proposal, fresh)


def _escalate(change: changes.Change, proposal: Proposal, overdue: list[GatePosition]) -> None:
    places = {each.gate_review.place for each in overdue}
    is_covered = [_ask_deputies(proposal, each.gate_review) for each in overdue]
    approval_state = ApprovalState(proposal)
    for signer in approval_state.signers:
        rights = approval_state.rights(signer)
        theirs = {each.gate_review.place for each in rights.approve + rights.waive}
        if rights.is_awaited and places & theirs:
            notifications.ask(signer, notifications.Occasion.REMINDER)
    gates = " and ".join(f"“{each.gate.name}”" for each in overdue)
    news = f"Proposal {proposal.number} missed its deadline at {gates}"
    if not all(is_covered):
        admins = change.decision.team.memberships.filter(role=Role.ADMIN)
        for email in admins.values_list("user__email", flat=True):
            notifications.tell(email, proposal, news)
    notifications.tell_team(proposal, news)
    change.note(f"escalated proposal {proposal.number}, overdue at {gates}", Area.PAGE)


def _ask_deputies(proposal: Proposal, gate_review: GateReview) -> bool:
    """Whether any of them can answer. One may have left, or be the author."""
    note = "It comes to you because the deadline passed."
    named = signers.named_members(signers.members_of(gate_review.gate), GateMember.Duty.ESCALATION)
    deputies = [signers.ask(proposal, e, approves=[gate_review.place], note=note) for e in named]
    approval_state = ApprovalState(proposal)
    positions = (p for each in deputies for p in approval_state.rights(each).approve)
    return any(each.gate_review == gate_review for each in positions)
