"""The Record tab, and a decision's files."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts import audit
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.fields import LineField
from branchwise.common.responses import done, download
from branchwise.formats import markdown, pictures
from decisions import access
from decisions.access import may_decide
from decisions.approval import adr, drafts
from decisions.domain import triggers as domain_triggers
from decisions.domain.adr import layouts
from decisions.domain.adr.contents import Adr
from decisions.domain.adr.layouts import AdrLayout
from decisions.domain.checklist import LABELS, Checklist
from decisions.domain.diagrams import to_dot
from decisions.domain.snapshot import SectionKind
from decisions.exchange.trees import writer
from decisions.log import diagrams
from decisions.models import AdrSection, Record
from decisions.options import sections
from decisions.web import pages
from decisions.web.forms import record as passages
from decisions.web.forms.record import SectionForm, TriggerForm
from decisions.web.presenters import adr as presenter_adr
from decisions.web.views import logged_record

EVENTS_SHOWN = 200
TREE_FORMATS = pictures.FORMATS | writer.EXCHANGE_FORMATS


# The Record tab, and a decision's files.


class OutcomeForm(forms.Form):
    has_held_up = forms.TypedChoiceField(
        choices=[("yes", "Yes"), ("no", "No")], coerce="yes".__eq__
    )
    note = LineField(label="What happened?", required=False, max_length=1000)


def record(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    if page.room.hides_scores:
        return page.scores_hidden_page("document")
    written = _adr(page)
    events = audit.history(page.decision)
    context = {
        **_document(page, written),
        "layouts": list(AdrLayout),
        "outcome_form": OutcomeForm(),
        "formats": TREE_FORMATS,
        "events": events if "all" in request.GET else events[:EVENTS_SHOWN],
        "has_more_events": "all" not in request.GET and events[EVENTS_SHOWN:].exists(),
    }
    if not page.decision.is_frozen:
        context |= _workbench(page, written)
    elif logged := Record.objects.filter(decision=page.decision).first():
        context |= logged_record.record_sidebar(logged, page.me)
    return page.render("document", context)


def moved(request: SignedInRequest, decision_id: int) -> HttpResponse:
    """An address that has gone out in mail and chat."""
    access.decision(request.user, decision_id)
    return redirect(f"{pages.url('document', decision_id)}?{request.GET.urlencode()}".rstrip("?"))


def printable(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = _adr(page)
    context = {"title": written.title, "back": pages.url("document", decision_id)}
    return render(request, "decisions/log/print.html", context | _document(page, written))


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
    content = writer.bundle(page.decision, written, _layout(request))
    return download(content, "application/zip", f"{adr.file_stem(written)}.zip")


def tree_file(request: SignedInRequest, decision_id: int, file_format: str) -> HttpResponse:
    if file_format not in TREE_FORMATS:
        raise Http404
    page = pages.DecisionPage(request, decision_id)
    page.require_totals()
    written = adr.for_decision(page.room)
    if file_format in pictures.FORMATS:
        content = diagrams.proposal_tree(written.snapshot, file_format)
    else:
        content = writer.exchange_file(page.decision, written, file_format)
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
    numbers = {str(each.node.number): each.node.number for each in page.room.ranking.contenders}
    return adr.for_decision(page.room, option=numbers.get(page.request.GET.get("option", "")))


def _layout(request: SignedInRequest) -> AdrLayout:
    return next((each for each in AdrLayout if each == request.GET.get("layout")), AdrLayout.FULL)


def _document(page: pages.DecisionPage, written: Adr) -> dict[str, Any]:
    layout, snapshot = _layout(page.request), written.snapshot
    has_tree = layout == AdrLayout.FULL and snapshot.graph.options
    choice = snapshot.choice if snapshot.decider else None
    files_at = pages.url("find_record", page.decision.team_id)
    return {
        "adr": written,
        "layout": layout,
        "opening": presenter_adr.html(layouts.opening(written, layout), files_at=files_at),
        "rest": presenter_adr.html(layouts.rest(written, layout), files_at=files_at),
        "tree": has_tree and pictures.inline_svg(to_dot(snapshot.ranking, choice=choice)),
    }


def _workbench(page: pages.DecisionPage, written: Adr) -> dict[str, Any]:
    decision, option = page.decision, written.snapshot.choice or 0
    triggers = decision.triggers.filter(is_retired=False)
    return {
        "checklist": Checklist(written.snapshot),
        "may_decide": may_decide(decision, page.me),
        "option": option,
        "passages": passages.section_forms(decision, option),
        "drafting": drafts.latest_run(decision),
        "triggers": triggers,
        "unwatched": domain_triggers.unwatched([each.category for each in triggers]),
        "trigger_form": TriggerForm(auto_id="trigger-%s"),
    }


@require_POST
def write_section(
    request: SignedInRequest, decision_id: int, number: int, part: SectionKind
) -> HttpResponse:
    access.decision(request.user, decision_id)
    fields = cleaned(SectionForm(AdrSection(part=part), request.POST))
    drafts.write(actor=request.user, decision_id=decision_id, option=number, part=part, **fields)
    return done(request, pages.url("document", decision_id))


@require_POST
def preview_section(request: SignedInRequest, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    written = request.POST.get("text", "")[: SectionKind.REFERENCES.longest]
    return HttpResponse(presenter_adr.html(markdown.contained(written)))


@require_POST
def answer_draft(
    request: SignedInRequest, decision_id: int, number: int, part: SectionKind, takes: bool
) -> HttpResponse:
    drafts.answer_draft(
        actor=request.user, decision_id=decision_id, option=number, part=part, takes=takes
    )
    return done(request, pages.url("document", decision_id))


@require_POST
def ask_for_drafts(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    drafts.ask_for_drafts(actor=request.user, decision_id=decision_id, option=number)
    return done(request, pages.url("document", decision_id))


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
