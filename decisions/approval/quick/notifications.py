"""What people are told of a quick proposal, by mail and in chat."""

from collections.abc import Iterable
from dataclasses import replace

from django.conf import settings
from django.urls import reverse

from branchwise.accounts.messages import Message
from branchwise.accounts.models import User
from decisions import notifications
from decisions.approval.quick.state import QuickState, names
from decisions.approval.state import ApprovalState
from decisions.models import Proposal

OBJECT_BY = "Object by"


def ask(state: QuickState, people: Iterable[User], news: str = "") -> None:
    news = news or f"{state.proposer} asks whether you object"
    message = _message(state, news)
    message, people = replace(message, lead=f"{message.lead} {_terms(state)}"), set(people)
    request = replace(message, is_request=True, button="Read and answer")
    _mail(state, people - {state.proposer}, request)
    _mail(state, people & {state.proposer}, _for_proposer(message))


def post(state: QuickState, news: str) -> None:
    message = _message(state, news)
    lead = f"{message.lead} {_terms(state)}"
    notifications.post(state.decision, replace(message, lead=lead))


def tell_proposer(state: QuickState, news: str) -> None:
    _mail(state, [state.proposer], _for_proposer(_message(state, news)))


def tell_everyone(state: QuickState, news: str, *, by: User | None, said: str = "") -> None:
    """That the clock has stopped."""
    message = replace(_message(state, news, said), deadline=None)
    _mail(state, {state.proposer, *state.asked, *state.objectors} - {by}, message)
    notifications.post(state.decision, message)


def tell_accepted(state: QuickState) -> None:
    message = _message(state, "Accepted")
    message = replace(message, lead=state.quick.outcome, deadline=None, button="Open it")
    _mail(state, [state.proposer, *state.asked], message)
    notifications.post(state.decision, message)


def _for_proposer(message: Message) -> Message:
    return replace(message, deadline_label="Others can object until")


def _terms(state: QuickState) -> str:
    if state.objections:
        return f"The clock stays stopped by the objection of {names(state.objectors)}."
    if state.proposal.status == Proposal.Status.VETOED:
        return "A gate has vetoed it. If that is waived, it is accepted unless someone objects."
    if state.awaits_confirmation:
        return "Nobody else could be asked, so it is accepted only once a person confirms it."
    if not ApprovalState(state.proposal).is_met:
        return "Once it has its approvals, it is accepted unless someone objects."
    return "It is accepted unless someone objects."


def _message(state: QuickState, news: str, said: str = "") -> Message:
    decision = state.decision
    site = settings.PUBLIC_URL or state.quick.site_url
    return Message(
        subject=f"{news}: {decision}",
        lead=f"{news}.",
        proposal=decision.title,
        details=(("Why", decision.context), ("Objection", said)),
        deadline=None if state.objections else state.quick.accepts_at,
        deadline_label=OBJECT_BY,
        link=site + reverse("decide", args=[decision.pk]),
    )


def _mail(state: QuickState, people: Iterable[User], message: Message) -> None:
    decision = state.decision
    team = User.objects.filter(memberships__team=decision.team_id)
    for person in team.filter(pk__in=[each.pk for each in people]).order_by("id"):
        notifications.tell(decision, person, message)
