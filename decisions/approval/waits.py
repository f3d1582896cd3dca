"""Which proposals wait on someone, and for what."""

from collections.abc import Iterator

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When

from branchwise.accounts.models import CONTRIBUTORS, Membership
from decisions.approval.state import Answer, ApprovalState, Status
from decisions.models import Checkpoint, Decision, Proposal, Signer

# For one person's home page. Later ones come up as these are settled.
MOST_EXAMINED = 300

RETURNED: dict[str, str] = {
    Status.VETOED: "See why it was vetoed",
    Status.SENT_BACK: "See why it was sent back",
}


def pending() -> QuerySet[Proposal]:
    """Each decision's latest, if it is open, or has come back and the decision still lies there."""
    newer = Proposal.objects.filter(decision=OuterRef("decision"), number__gt=OuterRef("number"))
    waits = Q(status=Status.OPEN)
    for each in Checkpoint:
        waits |= Q(
            status__in=[Status.VETOED, Status.SENT_BACK],
            checkpoint=each,
            decision__phase=each.phase_before,
            decision__ending="",
        )
    return Proposal.objects.filter(waits, ~Exists(newer)).select_related("decision", "submitted_by")


def waiting_on(me: Membership) -> Iterator[tuple[Decision, str]]:
    """The decisions that wait on this person, each with the words for its button."""
    is_signer = Exists(Signer.objects.filter(proposal=OuterRef("pk"), user=me.user))
    current = pending().filter(decision__team=me.team).alias(is_signer=is_signer)
    if not (me.signs or me.is_admin):
        current = current.filter(Q(is_signer=True) | Q(submitted_by=me.user))
    own_first = Case(When(is_signer=True, then=0), When(submitted_by=me.user, then=1), default=2)
    found = list(current.order_by(own_first, "id")[:MOST_EXAMINED])
    for approval_state in ApprovalState.for_each(found):
        if label := _label(approval_state, me):
            yield approval_state.proposal.decision, label


def has_author(approval_state: ApprovalState) -> bool:
    """Once its author can no longer act, what waits on them waits on the admins."""
    return approval_state.role_of(approval_state.proposal.submitted_by_id) in CONTRIBUTORS


def why_asked(approval_state: ApprovalState, signer: Signer) -> str:
    rights = approval_state.rights(signer)
    said = [signer.note]
    if rights.is_named:
        said.append("This decision names you as an approver.")
    if gates := " and ".join(f"“{each.gate.name}”" for each in rights.gate_members):
        said.append(f"You answer for {gates}.")
    if approval_state.is_met and rights.may_approve:
        needs = "has its signatures" if approval_state.is_signed else "needs no signature"
        said.append(f"It {needs}, so yours is optional.")
    return " ".join(filter(None, said))


def _label(approval_state: ApprovalState, me: Membership) -> str:
    proposal = approval_state.proposal
    rights = approval_state.rights(approval_state.signer(me.user))
    is_mine = proposal.submitted_by_id == me.user_id if has_author(approval_state) else me.is_admin
    if not approval_state.is_open:
        if is_mine:
            return RETURNED[proposal.status]
        # A person's own veto is an answer, and asks for none.
        is_answered = any(each.answer == Answer.VETO for each in approval_state.sign_offs)
        return "See the veto" if rights.waive and not is_answered else ""
    if is_mine and approval_state.open_questions:
        return "Answer a question"
    if rights.is_awaited:
        return "Answer the proposal"
    if approval_state.is_met and proposal.decision.is_quick:
        # Its clock accepts it.
        return ""
    if approval_state.is_met:
        return "Record it" if is_mine else "Sign it, if you wish" if rights.approve else ""
    if approval_state.is_overdue and me.is_admin:
        return "See what is overdue"
    if approval_state.is_stranded and (is_mine or me.is_admin):
        return "Find an approver"
    # It can be accepted without them, and they may get no mail.
    has_spoken = approval_state.has_approved(approval_state.signer(me.user))
    is_named = any(not (p.is_met or p.gate_review.stakeholders_veto) for p in rights.veto)
    return "Veto it, if you object" if is_named and not has_spoken else ""
