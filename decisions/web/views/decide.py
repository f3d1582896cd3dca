"""The Decide tab."""

from typing import Any

from django.http import HttpResponse

from branchwise.accounts import notifications
from branchwise.accounts.access import SignedInRequest
from decisions.approval import links
from decisions.approval.state import ApprovalState
from decisions.models import Signer
from decisions.web import pages
from decisions.web.forms.approvers import ApproversForm
from decisions.web.presenters import approval, next_checkpoint, quick
from decisions.web.presenters.decide import DecidePresenter, DecideStep
from decisions.web.presenters.review import VotePanel


def decide(request: SignedInRequest, decision_id: int, **shown: object) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    deciding = DecidePresenter(page)
    context: dict[str, Any] = {
        "deciding": deciding,
        "may_decide": lambda: deciding.may_decide,
        "vote_panel": VotePanel(page),
        "approvers_form": ApproversForm(page.decision.team_id),
        **shown,
    }
    if deciding.proposal and deciding.shows_proposal:
        state = ApprovalState(deciding.proposal)
        answer_url, party = pages.url("sign", decision_id), page.viewer.party
        signer = state.signer(party) if party else Signer(proposal=state.proposal)
        mails_links = notifications.mails_links()
        context |= {
            "sheet": approval.ProposalPresenter(state, signer, answer_url),
            "questions_url": pages.url("ask_team", decision_id),
            "may_take_links": links.may_take(party, state.proposal) if party else not mails_links,
            "mails_links": mails_links,
        }
    if deciding.step == DecideStep.PROPOSE and not page.room.hides_scores:
        page.redraw_on_votes()
        context |= next_checkpoint.context_for(page)
    page.redrawn_on |= deciding.redrawn_on
    if page.decision.is_quick:
        context |= quick.page_context(page.decision, page.me)
        return page.render("decide", context, "decisions/quick/page.html")
    return page.render("decide", context)
