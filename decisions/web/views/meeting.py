"""The meeting's screens, its minutes, and the views behind its buttons."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, download, go_to, site_url
from branchwise.formats import serialization
from decisions import access
from decisions.approval import outcomes
from decisions.approval.state import ApprovalState
from decisions.changes import Area
from decisions.domain import meetings
from decisions.domain.adr import minutes as writing
from decisions.domain.ballots import BallotKind
from decisions.domain.meetings import Minutes
from decisions.review import meetings as review_meetings
from decisions.review import written as written_reviews
from decisions.web import pages
from decisions.web.forms.review import (
    ActionForm,
    ConclusionForm,
    StartMeetingForm,
    StepForm,
)
from decisions.web.middleware import single_change
from decisions.web.presenters import adr, next_checkpoint
from decisions.web.presenters.review import MeetingScreen, VotePanel


def screen(request: SignedInRequest, decision_id: int, step: str = "") -> HttpResponse:
    """With no step of its own, the page follows the chair."""
    page = pages.DecisionPage(request, decision_id)
    if step and step not in meetings.BY_KEY:
        raise Http404
    if page.room.meeting and page.room.meeting.is_written:
        return redirect(pages.url("decide", decision_id))
    if (stage := _stage(page, step)) is None:
        return _render_minutes(page)
    context = {
        "stage": stage,
        "is_following": not step,
        "is_chair": page.can_edit and page.viewer.is_chair,
        "vote_panel": VotePanel(
            page, BallotKind.CONSENT if stage.step.key == "positions" else BallotKind.PICK
        ),
        "next_action": None,
    }
    if stage.step.key == "outcome" and page.can_edit and not page.room.hides_scores:
        page.redraw_on_votes()
        context |= next_checkpoint.context_for(page) | {
            "may_decide": page.viewer.may_decide,
            "conclusion_form": ConclusionForm(auto_id="conclusion_%s"),
            "action_form": ActionForm(page.decision.team_id),
        }
    return page.render("decide", context, "decisions/meeting/page.html")


def projector(request: SignedInRequest, decision_id: int) -> HttpResponse:
    """It is rendered with no request, so it can hold nothing of whoever opened it."""
    page = pages.DecisionPage(request, decision_id)
    context = {"stage": _stage(page, ""), **page.live_context()}
    return render(None, "decisions/meeting/projector.html", context)


def minutes(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    return _render_minutes(pages.DecisionPage(request, decision_id), number)


def minutes_file(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    decision = page.decision
    held = get_object_or_404(decision.meetings.exclude(ended_at=None), number=number)
    text = writing.write(serialization.from_json(Minutes, held.minutes), str(decision))
    return download(text.encode(), "text/markdown; charset=utf-8", f"minutes-{number}.md")


def _stage(page: pages.DecisionPage, step: str) -> MeetingScreen | None:
    if (held := page.room.meeting) is None or held.is_written:
        return None
    page.redrawn_on |= {Area.GRAPH, Area.MEETING}
    link = site_url(page.request) + pages.url("meeting", page.decision.pk)
    return MeetingScreen(page.room, held, meetings.BY_KEY[step or held.step], link)


def _render_minutes(page: pages.DecisionPage, number: int | None = None) -> HttpResponse:
    # They hold the totals of a round of scoring.
    if page.room.hides_scores and page.room.minutes:
        return page.scores_hidden_page("decide")
    return page.render("decide", _ended(page, number), "decisions/meeting/ended.html")


def _ended(page: pages.DecisionPage, number: int | None) -> dict[str, Any]:
    every = page.room.minutes
    written = next((each for each in reversed(every) if number in (None, each.number)), None)
    if written is None:
        if number is not None:
            raise Http404
        return {}
    proposal = page.decision.proposals.first()
    # After a veto or a withdrawal, another option can be proposed with no meeting.
    choice = written.conclusion.choice
    is_current = written is every[-1] and choice and proposal and proposal.snapshot.choice == choice
    return {
        "minutes": written,
        "minutes_html": adr.html(writing.write(written, str(page.decision))),
        "approval_state": ApprovalState(proposal) if proposal and is_current else None,
    }


@require_POST
def start(request: SignedInRequest, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    if "after_review" in request.POST:
        written_reviews.take_to_meeting(actor=request.user, decision_id=decision_id)
    else:
        fields = cleaned(StartMeetingForm(decision.team_id, request.POST))
        review_meetings.start(actor=request.user, decision_id=decision_id, **fields)
    return go_to(request, pages.url("meeting", decision_id))


@require_POST
@single_change
def join(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return press(request, decision_id, review_meetings.join)


@require_POST
def step(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return press(request, decision_id, review_meetings.go_to, **cleaned(StepForm(request.POST)))


@require_POST
def conclude(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return press(request, decision_id, outcomes.conclude, **cleaned(ConclusionForm(request.POST)))


@require_POST
def add_action(request: SignedInRequest, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    fields = cleaned(ActionForm(decision.team_id, request.POST))
    return press(request, decision_id, review_meetings.add_action, **fields)


@require_POST
def press(
    request: SignedInRequest, decision_id: int, act: Callable[..., None], **more: Any
) -> HttpResponse:
    act(actor=request.user, decision_id=decision_id, **more)
    return done(request, pages.url("meeting", decision_id))
