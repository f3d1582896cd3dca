"""What people are told of a proposal, by mail and in chat."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from django.conf import settings
from django.urls import reverse
from django.utils.text import Truncator

from branchwise.accounts.messages import Message
from branchwise.accounts.models import Role, User
from branchwise.accounts.notifications import mails_links
from decisions import notifications
from decisions.approval import waits
from decisions.approval.state import Answer, ApprovalState, GatePosition, Status
from decisions.domain import reasons
from decisions.domain.graph import Origin
from decisions.domain.option_details import Reason
from decisions.domain.snapshot import SectionKind, Snapshot
from decisions.models import Proposal, Signer, SignerQuestion

# In characters. The page has the rest.
LONGEST_DETAIL = 400


class Occasion(StrEnum):
    """Why someone is sent their link, as the subject line says it."""

    ANSWER = "Your answer is needed"
    WAIVER = "You can waive a veto"
    VETO = "You can veto"
    REMINDER = "Overdue"


LEADS = {
    Occasion.ANSWER: "{author} asks for your approval.",
    Occasion.WAIVER: "A veto has stopped {author}'s proposal. You can waive it, or let it stand.",
    Occasion.VETO: "You can veto this until others have approved it. "
    "If you have no objection, there is nothing to do.",
    Occasion.REMINDER: "The deadline has passed, and this still waits for you.",
}
OUTCOMES: dict[str, str] = {
    Status.VETOED: "It now waits on you: mend it and propose again, or ask for a waiver.",
    Status.SENT_BACK: "It now waits on you: mend it and propose again.",
    Status.PASSED: "It has passed its checkpoint, and can go on.",
    Status.ACCEPTED: "It is accepted and recorded.",
}


# To those who are asked.


def ask_those_awaited(approval_state: ApprovalState) -> None:
    proposal = approval_state.proposal
    waived = [e.signer for e in approval_state.sign_offs if e.answer == Answer.WAIVE]
    for signer in asked(approval_state):
        # Whoever has just waived a veto need not hear that they can veto.
        if signer not in waived or approval_state.rights(signer).is_awaited:
            _ask(approval_state, signer)
    if proposal.status == Status.VETOED:
        gates = _names(each.gate.name for each in approval_state.positions if each.is_vetoed)
        mends = (
            step
            for each in approval_state.positions
            if each.is_vetoed
            for step in (*each.gate.verdict.grounds, *each.gate.verdict.next_steps)
        )
        tell_author(approval_state, f"{gates} vetoed proposal {proposal.number}", " ".join(mends))
    elif approval_state.is_stranded:
        news = f"Too few people can answer proposal {proposal.number}"
        tell_admins(approval_state, news, besides=proposal.submitted_by)


def asked(approval_state: ApprovalState) -> list[Signer]:
    """Those who are awaited, and those who could veto at a gate that waits."""
    rights = ((each, approval_state.rights(each)) for each in approval_state.signers)
    return [each for each, r in rights if r.is_awaited or not all(p.is_met for p in r.veto)]


def ask(signer: Signer, occasion: Occasion | None = None) -> None:
    _ask(ApprovalState(signer.proposal), signer, occasion)


def _ask(approval_state: ApprovalState, signer: Signer, occasion: Occasion | None = None) -> None:
    proposal, rights = approval_state.proposal, approval_state.rights(signer)
    if occasion is None and rights.waive:
        occasion = Occasion.WAIVER
    occasion = occasion or (Occasion.ANSWER if rights.may_approve else Occasion.VETO)
    lead = LEADS[occasion].format(author=proposal.submitted_by or "Branchwise")
    why_asked = ("Why you are asked", waits.why_asked(approval_state, signer))
    message = replace(
        _message(proposal, occasion.value, lead, *_case(proposal.snapshot), why_asked),
        deadline=approval_state.deadline_of(signer),
        is_request=True,
        button="Read and answer",
    )
    # The chance to veto ends as soon as others have approved, whatever the deadline.
    can_be_passed_over = any(
        each.missing and _others_suffice(approval_state, signer, each) for each in rights.veto
    )
    _send_with_link(signer, message, is_urgent=can_be_passed_over)


def _others_suffice(approval_state: ApprovalState, signer: Signer, position: GatePosition) -> bool:
    others = (approval_state.rights(each) for each in approval_state.signers if each != signer)
    return sum(position in each.approve for each in others) >= position.missing


def tell_answer(question: SignerQuestion) -> None:
    proposal, signer = question.proposal, question.signer
    approval_state, news = ApprovalState(proposal), f"{question.answered_by} answered your question"
    is_awaited = approval_state.rights(signer).is_awaited
    said = (("You asked", question.text), ("The answer", question.answer))
    message = replace(
        _message(proposal, news, f"{news}." + " The proposal waits for you." * is_awaited, *said),
        deadline=approval_state.deadline_of(signer),
        button="Read and answer" if is_awaited else "See the proposal",
    )
    if not approval_state.has_left(signer):
        _send_with_link(signer, message)


def release(proposal: Proposal, signers: Iterable[Signer], news: str) -> None:
    """Tells them that their answer is no longer needed."""
    lead = f"{news}. Nothing waits on you now. If there is a new proposal for you, you will hear."
    message = replace(_message(proposal, news, lead), button="See what happened")
    for signer in signers:
        _send_with_link(signer, message)


def _send_with_link(signer: Signer, message: Message, *, is_urgent: bool = False) -> None:
    decision = signer.proposal.decision
    if decision.is_example or not settings.SENDS_MAIL:
        return
    link = signer.issue_link() if signer.may_have_link and mails_links() else ""
    message = replace(
        message,
        link=link or (message.link if signer.user_id else ""),
        note=_about_link(signer, link),
    )
    recipient = signer.user or signer.email
    notifications.tell(decision, recipient, message, is_urgent=is_urgent)


def _about_link(signer: Signer, link: str) -> str:
    author = signer.proposal.submitted_by or "the team"
    if link:
        return "This link is yours alone, and needs no account."
    if signer.user_id:
        return "Sign in to Branchwise to open it."
    if not signer.may_have_link:
        return f"Your link no longer works. Ask {author} for a new one."
    if signer.has_live_link:
        return "Open it with the link that was passed on to you."
    return f"Ask {author} to have your link passed on to you."


# To the team.


def tell_team(proposal: Proposal, news: str, *, comment: str = "") -> None:
    message = _message(proposal, news, f"{news}. {comment}".strip())
    if proposal.status == Status.OPEN:
        message = replace(message, deadline=ApprovalState(proposal).due_at)
    notifications.post(proposal.decision, message)


def tell_question(approval_state: ApprovalState, question: SignerQuestion) -> None:
    proposal, news = approval_state.proposal, f"{question.signer} has a question"
    lead = f"{news} before they answer proposal {proposal.number}."
    message = replace(
        _message(proposal, news, lead, ("They ask", question.text)),
        deadline=approval_state.deadline_of(question.signer),
        button="Answer the question",
    )
    _tell(proposal, _authors(approval_state), message)
    notifications.post(proposal.decision, message)


def tell_author(approval_state: ApprovalState, news: str, comment: str = "") -> None:
    proposal = approval_state.proposal
    lead = f"{news}. {OUTCOMES.get(proposal.status, '')}".strip()
    _tell(proposal, _authors(approval_state), _message(proposal, news, lead, ("Details", comment)))


def tell_admins(approval_state: ApprovalState, news: str, *, besides: User | None = None) -> None:
    proposal = approval_state.proposal
    lead = (
        f"{news}. It needs an admin to chase those who are awaited, to invite a stakeholder, or "
        "to name other people for the next proposal."
    )
    awaited = ", ".join(each.name for each in approval_state.awaited)
    message = _message(proposal, news, lead, ("Awaited", awaited))
    admins = [each for each in _admins(proposal) if each != besides]
    message = replace(message, deadline=approval_state.due_at, deadline_label="Deadline")
    _tell(proposal, admins, message)


def _authors(approval_state: ApprovalState) -> list[User]:
    author = approval_state.proposal.submitted_by
    if author and waits.has_author(approval_state):
        return [author]
    return _admins(approval_state.proposal)


def _admins(proposal: Proposal) -> list[User]:
    team_id = proposal.decision.team_id
    return list(User.objects.filter(memberships__team=team_id, memberships__role=Role.ADMIN))


def _tell(proposal: Proposal, recipients: Iterable[User], message: Message) -> None:
    for each in recipients:
        notifications.tell(proposal.decision, each, message)


# What every message says.


def _message(proposal: Proposal, news: str, lead: str, *details: tuple[str, str]) -> Message:
    decision, snapshot = proposal.decision, proposal.snapshot
    checkpoint = "" if proposal.is_final else proposal.get_checkpoint_display()
    site = settings.PUBLIC_URL or proposal.site_url
    return Message(
        subject=f"{news}: {decision}",
        lead=lead,
        # A quick proposal's question has the same words as its option.
        question="" if decision.is_quick else snapshot.graph.brief.question,
        proposal=snapshot.chosen.node.name if snapshot.chosen else "",
        details=(("Checkpoint", checkpoint), *details),
        link=site + reverse("decide", args=[decision.pk]),
    )


def _case(snapshot: Snapshot) -> list[tuple[str, str]]:
    if (chosen := snapshot.chosen) is None:
        return []
    why = _short(snapshot.rationale) or _passage(snapshot, SectionKind.DECISION)
    cost = _short(snapshot.grounds.trade_offs) or _passage(snapshot, SectionKind.CONSEQUENCES)
    return [
        ("Why", why or _first(reasons.reasons_for(chosen))),
        ("What it costs", cost or _first(reasons.reasons_against(chosen))),
    ]


def _passage(snapshot: Snapshot, part: SectionKind) -> str:
    written, agent = _short(snapshot.passage(part)), snapshot.agent_of(part)
    return f"{written} ({agent})" if written and agent else written


def _first(given: list[Reason]) -> str:
    if not given:
        return ""
    first = given[0]
    if first.origin == Origin.AGENT:
        return f"{_short(first.text)} ({first.by})"
    return _short(first.text) + " (written by a model)" * first.is_from_model


def _short(text: str) -> str:
    return Truncator(text).chars(LONGEST_DETAIL)


def _names(gates: Iterable[str]) -> str:
    return " and ".join(f"“{each}”" for each in gates)
