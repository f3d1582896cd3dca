"""The meeting's screens."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.rendering import Request, download, site_url
from decisions import pages
from decisions.approval import actions as approval
from decisions.approval import previewing
from decisions.approval.docket import Docket
from decisions.meeting import agenda
from decisions.meeting.forms import ActionForm, ConclusionForm
from decisions.meeting.minutes import Minutes
from decisions.meeting.stage import Stage
from decisions.records import minutes as writing
from decisions.records import showing
from decisions.review.ballot import Kind
from decisions.review.booth import Booth
from formats import values


def meeting(request: Request, decision_id: int, step: str = "") -> HttpResponse:
    """With no step of its own, the page follows the chair."""
    page = pages.Page(request, decision_id)
    if step and step not in agenda.BY_KEY:
        raise Http404
    if (stage := _stage(page, step)) is None:
        return _render_minutes(page)
    me, held = page.me, stage.meeting
    context = {
        "stage": stage,
        "is_following": not step,
        "is_chair": page.can_edit and held.chair_id == me.user_id,
        "has_joined": held.attendees.filter(pk=me.user_id).exists(),
        "booth": Booth(page, Kind.CONSENT if stage.step.key == "positions" else Kind.PICK),
        "next_action": None,
    }
    if stage.step.key == "outcome" and page.can_edit and not page.room.is_veiled:
        context |= previewing.ahead(page) | {
            "may_decide": approval.may_decide(page.decision, me),
            "conclusion_form": ConclusionForm(auto_id="conclusion_%s"),
            "action_form": ActionForm(page.decision.team_id),
        }
    return page.render("review", context, "decisions/meeting/page.html")


def projector(request: Request, decision_id: int) -> HttpResponse:
    """It is rendered with no request, so it can hold nothing of whoever opened it."""
    page = pages.Page(request, decision_id)
    context = {"decision": page.decision, "room": page.room, "stage": _stage(page, "")}
    return render(None, "decisions/meeting/projector.html", context)


def minutes(request: Request, decision_id: int, number: int) -> HttpResponse:
    return _render_minutes(pages.Page(request, decision_id), number)


def minutes_file(request: Request, decision_id: int, number: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    decision = page.decision
    held = get_object_or_404(decision.meetings.exclude(ended_at=None), number=number)
    text = writing.write(values.from_json(Minutes, held.minutes), str(decision))
    return download(text.encode(), "text/markdown; charset=utf-8", f"minutes-{number}.md")


def _stage(page: pages.Page, step: str) -> Stage | None:
    if (held := page.room.meeting) is None:
        return None
    link = site_url(page.request) + pages.url("meeting", page.decision.pk)
    return Stage(page.room, held, agenda.BY_KEY[step or held.step], link)


def _render_minutes(page: pages.Page, number: int | None = None) -> HttpResponse:
    # They hold the totals of a round of scoring.
    if page.room.is_veiled and page.room.minutes:
        return page.veil("review")
    return page.render("review", _ended(page, number), "decisions/meeting/ended.html")


def _ended(page: pages.Page, number: int | None) -> dict[str, Any]:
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
        "minutes_html": showing.html(writing.write(written, str(page.decision))),
        "docket": Docket(proposal) if proposal and is_current else None,
        "may_decide": approval.may_decide(page.decision, page.me),
    }
