"""The proposals that wait on one person."""

from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q

from accounts.models import Membership
from decisions.approval.docket import Docket
from decisions.models import Decision, Proposal

Status = Proposal.Status


def on(me: Membership) -> Iterator[tuple[Decision, str]]:
    """Each with the words for its button."""
    newer = Proposal.objects.filter(decision=OuterRef("decision"), number__gt=OuterRef("number"))
    standing = Proposal.objects.filter(
        ~Exists(newer), decision__team=me.team, status__in=[Status.OPEN, Status.VETOED]
    )
    if not (me.signs or me.is_admin):
        standing = standing.filter(Q(signers__user=me.user) | Q(submitted_by=me.user))
    for docket in Docket.of_each(
        list(standing.distinct().select_related("decision").order_by("id"))
    ):
        if label := _label(docket, me):
            yield docket.proposal.decision, label


def _label(docket: Docket, me: Membership) -> str:
    rights = docket.rights(docket.signer(me.user))
    if not docket.is_open:
        # A person's own veto is an answer, and asks for none.
        is_answered = any(each.answer == each.Answer.VETO for each in docket.sign_offs)
        return "See the veto" if rights.waive and not is_answered else ""
    if rights.is_awaited or (rights.approve and docket.is_met):
        return "Answer the proposal"
    if docket.is_met and docket.proposal.submitted_by_id == me.user_id:
        return "Record it"
    is_overdue = any(each.is_overdue for each in docket.positions)
    return "See what is overdue" if is_overdue and me.is_admin else ""
