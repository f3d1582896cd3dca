"""What people are told of a proposal, by mail and in chat."""

from enum import StrEnum

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from branchwise.accounts import notifications
from decisions.approval.state import ApprovalState
from decisions.models import Proposal, Signer


class Occasion(StrEnum):
    """Why someone is sent their link, as the subject line says it."""

    ANSWER = "Your answer is needed"
    VETO = "You can veto"
    REMINDER = "Overdue"


def ask_those_awaited(approval_state: ApprovalState) -> None:
    for signer in approval_state.signers:
        rights = approval_state.rights(signer)
        if rights.is_awaited:
            ask(signer)
        elif not all(each.is_met for each in rights.veto):
            ask(signer, Occasion.VETO)


def ask(signer: Signer, occasion: Occasion = Occasion.ANSWER) -> None:
    if not settings.SENDS_MAIL:
        return
    proposal = signer.proposal
    context = {
        "signer": signer,
        "proposal": proposal,
        "occasion": occasion.name,
        "link": signer.issue_link() if signer.may_have_link and notifications.mails_links() else "",
    }
    notifications.mail(
        proposal.decision.team_id,
        signer.user.email if signer.user else signer.email,
        subject=f"{occasion}: {_title(proposal)}",
        body=render_to_string("mail/ask.txt", context),
    )


def tell_team(
    proposal: Proposal, news: str, *, comment: str = "", with_author: bool = False
) -> None:
    decision, author = proposal.decision, proposal.submitted_by
    notifications.post(
        decision.team_id, f"{_title(proposal)}: {news}. {comment}".strip(), link=_page(proposal)
    )
    if with_author and author and author.memberships.filter(team_id=decision.team_id).exists():
        tell(author.email, proposal, news, comment)


def tell(email: str, proposal: Proposal, news: str, more: str = "") -> None:
    body = "\n\n".join(filter(None, [f"{news}.", more, _page(proposal)]))
    notifications.mail(
        proposal.decision.team_id, email, subject=f"{news}: {_title(proposal)}", body=body
    )


def _title(proposal: Proposal) -> str:
    return f"{proposal.decision}{' (an example)' * proposal.decision.is_example}"


def _page(proposal: Proposal) -> str:
    site = settings.PUBLIC_URL or proposal.site_url
    return site + reverse("decide", args=[proposal.decision_id])
