"""What an approver asks for in return, and on whom it then waits."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from branchwise.accounts.models import Membership, User
from decisions import access, changes
from decisions.changes import Area
from decisions.models import Condition, Proposal, SignOff


@dataclass(frozen=True)
class NewCondition:
    text: str
    owner: str
    due_on: date


def add(sign_off: SignOff, new: NewCondition) -> None:
    """The owner can be anyone. Unless that is a member, the proposal's author sees to it."""
    proposal = sign_off.proposal
    members = access.contributors(proposal.decision.team_id)
    named = list(members.filter(Q(name__iexact=new.owner) | Q(email__iexact=new.owner)))
    member = named[0] if len(named) == 1 else None
    sign_off.conditions.create(
        text=new.text,
        owner=member.name if member else new.owner,
        assignee=member or proposal.submitted_by,
        due_on=new.due_on,
    )


def mark(*, actor: User, decision_id: int, condition_id: int, is_done: bool) -> None:
    with changes.change(decision_id, actor) as change:
        ours = _binding().filter(sign_off__proposal__decision=decision_id)
        condition = get_object_or_404(ours, pk=condition_id)
        if condition.is_done == is_done:
            return
        condition.is_done = is_done
        condition.save()
        state = "met" if is_done else "not met"
        change.note(f"marked a condition as {state}: {condition.text}", Area.PAGE)


def waiting_on(me: Membership) -> QuerySet[Condition]:
    """Those of someone who is no longer a member wait on the admins."""
    mine = Q(assignee=me.user)
    if me.is_admin:
        mine |= Q(assignee__isnull=False) & ~Q(assignee__in=access.contributors(me.team_id))
    unmet = _binding().filter(
        mine,
        is_done=False,
        sign_off__proposal__decision__team=me.team_id,
        sign_off__proposal__decision__is_example=False,
        sign_off__proposal__decision__ending="",
        sign_off__proposal__decision__record__successor=None,
    )
    return unmet.select_related("sign_off__proposal").order_by("due_on", "id")


def _binding() -> QuerySet[Condition]:
    went_through = [Proposal.Status.PASSED, Proposal.Status.ACCEPTED]
    return Condition.objects.filter(sign_off__proposal__status__in=went_through)
