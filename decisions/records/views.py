"""The Record tab, and a decision's files."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts import audit
from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download
from decisions import pages
from decisions.approval.actions import may_decide
from decisions.graph import dot
from decisions.log import aftermath
from decisions.models import Record
from decisions.prose import actions as prose
from decisions.prose import forms as passages
from decisions.quality.checklist import Checklist
from decisions.records import actions, adr, exports, showing
from decisions.records.adr import Layout
from decisions.records.contents import Adr
from decisions.triggers import terms
from decisions.triggers.forms import TriggerForm
from formats import pictures

EVENTS_SHOWN = 200
TREE_FORMATS = pictures.FORMATS | exports.EXCHANGE_FORMATS


class OutcomeForm(forms.Form):
    has_held_up = forms.TypedChoiceField(
        choices=[("yes", "Yes"), ("no", "No")], coerce="yes".__eq__
    )
    note = Line(label="What happened?", required=False, max_length=1000)


def record(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("record")
    written = _adr(page)
    events = audit.history(page.decision)
    context = {
        **_document(page, written),
        "layouts": list(Layout),
        "outcome_form": OutcomeForm(),
        "formats": TREE_FORMATS,
        "events": events if "all" in request.GET else events[:EVENTS_SHOWN],
        "has_more_events": "all" not in request.GET and events[EVENTS_SHOWN:].exists(),
    }
    if not page.decision.is_frozen:
        context |= _workbench(page, written)
    elif logged := Record.objects.filter(decision=page.decision).first():
        context |= aftermath.context(logged, page.me)
    return page.render("record", context)


def printable(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = _adr(page)
    context = {"title": written.title, "back": pages.url("record", decision_id)}
    return render(request, "log/print.html", context | _document(page, written))


def adr_file(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = _adr(page)
    content = adr.write(written, _layout(request)).encode()
    return download(content, "text/markdown; charset=utf-8", f"{exports.file_stem(written)}.md")


def bundle(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = _adr(page)
    content = exports.bundle(page.decision, written, _layout(request))
    return download(content, "application/zip", f"{exports.file_stem(written)}.zip")


def tree_file(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    if file_format not in TREE_FORMATS:
        raise Http404
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = exports.adr(page.room)
    if file_format in pictures.FORMATS:
        content = exports.tree(written.snapshot, file_format)
    else:
        content = exports.exchange_file(page.decision, written, file_format)
    return download(
        content, TREE_FORMATS[file_format], f"{exports.file_stem(written)}.{file_format}"
    )


def history_file(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    return audit.file(audit.history(page.decision), file_format)


def team_history_file(request: Request, team_id: int, file_format: str) -> HttpResponse:
    team = teams.admin(request.user, team_id).team
    veiled = team.decisions.filter(ballots__closed_at=None, ballots__hides_totals=True)
    return audit.file(team.events.all(), file_format, hidden=veiled)


@require_POST
def outcome(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(OutcomeForm(request.POST))
    actions.note_outcome(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("record", decision_id))


def _adr(page: pages.Page) -> Adr:
    numbers = {str(each.node.number): each.node.number for each in page.room.ranking.contenders}
    return exports.adr(page.room, option=numbers.get(page.request.GET.get("option", "")))


def _layout(request: Request) -> Layout:
    return next((each for each in Layout if each == request.GET.get("layout")), Layout.FULL)


def _document(page: pages.Page, written: Adr) -> dict[str, Any]:
    layout, snapshot = _layout(page.request), written.snapshot
    has_tree = layout == Layout.FULL and snapshot.graph.options
    choice = snapshot.choice if snapshot.decider else None
    files_at = pages.url("find_record", page.decision.team_id)
    return {
        "adr": written,
        "layout": layout,
        "opening": showing.html(adr.opening(written, layout), files_at=files_at),
        "rest": showing.html(adr.rest(written, layout), files_at=files_at),
        "tree": has_tree and pictures.inline_svg(dot.source(snapshot.ranking, choice=choice)),
    }


def _workbench(page: pages.Page, written: Adr) -> dict[str, Any]:
    decision, option = page.decision, written.snapshot.choice or 0
    triggers = decision.triggers.filter(is_retired=False)
    return {
        "checklist": Checklist(written.snapshot),
        "may_decide": may_decide(decision, page.me),
        "option": option,
        "passages": passages.of(decision, option),
        "drafting": prose.latest_run(decision),
        "triggers": triggers,
        "unwatched": terms.unwatched([each.category for each in triggers]),
        "trigger_form": TriggerForm(auto_id="trigger-%s"),
    }
