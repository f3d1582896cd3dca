"""A decision's files, its outcome and its checklist."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts import audit
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.fields import LineField
from branchwise.common.responses import done, download
from branchwise.formats import pictures
from decisions.approval import adr
from decisions.domain.adr import layouts
from decisions.domain.adr.contents import Adr
from decisions.domain.adr.layouts import AdrLayout
from decisions.domain.checklist import LABELS
from decisions.domain.diagrams import to_dot
from decisions.exchange.trees import exporter, writer
from decisions.log import diagrams
from decisions.options import sections
from decisions.web import pages
from decisions.web.presenters.document import rendered

TREE_FORMATS = pictures.FORMATS | writer.EXCHANGE_FORMATS


class OutcomeForm(forms.Form):
    has_held_up = forms.TypedChoiceField(
        choices=[("yes", "Yes"), ("no", "No")], coerce="yes".__eq__
    )
    note = LineField(label="What happened?", required=False, max_length=1000)


def printable(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = _adr(page)
    context = {"title": written.title, "back": pages.url("document", decision_id)}
    return render(
        request, "decisions/log/print.html", context | whole(page, written, _layout(request))
    )


def adr_file(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = _adr(page)
    content = layouts.write(written, _layout(request)).encode()
    return download(content, "text/markdown; charset=utf-8", f"{adr.file_stem(written)}.md")


def bundle(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = _adr(page)
    content = exporter.bundle(page.decision, written, _layout(request))
    return download(content, "application/zip", f"{adr.file_stem(written)}.zip")


def tree_file(request: SignedInRequest, decision_id: int, file_format: str) -> HttpResponse:
    if file_format not in TREE_FORMATS:
        raise Http404
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = adr.for_decision(page.room)
    if file_format in pictures.FORMATS:
        is_whole = "folded" not in request.GET
        content = diagrams.proposal_tree(written.snapshot, file_format, is_whole=is_whole)
    else:
        content = exporter.exchange_file(page.decision, written, file_format)
    return download(content, TREE_FORMATS[file_format], f"{adr.file_stem(written)}.{file_format}")


def history_file(request: SignedInRequest, decision_id: int, file_format: str) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    return audit.file(audit.history(page.decision), file_format)


def team_history_file(request: SignedInRequest, team_id: int, file_format: str) -> HttpResponse:
    team = teams.admin(request.user, team_id).team
    scores_hidden = team.decisions.filter(ballots__closed_at=None, ballots__hides_totals=True)
    return audit.file(team.events.all(), file_format, hidden=scores_hidden)


@require_POST
def outcome(request: SignedInRequest, decision_id: int) -> HttpResponse:
    fields = cleaned(OutcomeForm(request.POST))
    sections.note_outcome(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("document", decision_id))


def _adr(page: pages.DecisionPage) -> Adr:
    return adr.for_decision(page.room, option=asked_option(page))


def asked_option(page: pages.DecisionPage) -> int | None:
    numbers = {str(number): number for number in page.room.ranking.by_number}
    return numbers.get(page.request.GET.get("option", ""))


def asked_layout(request: SignedInRequest) -> AdrLayout | None:
    return next((each for each in AdrLayout if each == request.GET.get("layout")), None)


def _layout(request: SignedInRequest) -> AdrLayout:
    return asked_layout(request) or layouts.DEFAULT


def whole(page: pages.DecisionPage, written: Adr, layout: AdrLayout) -> dict[str, Any]:
    """One of its forms, as the file has it."""
    snapshot = written.snapshot
    has_tree = layout.has_tree and snapshot.graph.options
    choice = snapshot.choice if snapshot.decider else None
    return {
        "layout": layout,
        "opening": rendered(page.decision, layouts.opening(written, layout)),
        "rest": rendered(page.decision, layouts.rest(written, layout)),
        "tree": has_tree and pictures.inline_svg(to_dot(snapshot.ranking, choice=choice)),
    }


class ItemForm(forms.Form):
    item = forms.ChoiceField(choices=list(LABELS.items()))


class WaiverForm(ItemForm):
    reason = LineField(max_length=500)


@require_POST
def waive_item(request: SignedInRequest, decision_id: int) -> HttpResponse:
    sections.waive(actor=request.user, decision_id=decision_id, **cleaned(WaiverForm(request.POST)))
    return done(request, pages.url("document", decision_id))


@require_POST
def restore_item(request: SignedInRequest, decision_id: int) -> HttpResponse:
    sections.restore(actor=request.user, decision_id=decision_id, **cleaned(ItemForm(request.POST)))
    return done(request, pages.url("document", decision_id))
