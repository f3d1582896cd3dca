"""The Document tab, and editing its parts."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from branchwise.accounts import audit
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.middleware import counts_wrong_links
from branchwise.common import locks, paging
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, site_url
from branchwise.formats import markdown
from decisions import access
from decisions.approval import drafts
from decisions.domain import limits
from decisions.domain.adr.layouts import AdrLayout
from decisions.domain.graph import ROOT
from decisions.domain.snapshot import SectionKind
from decisions.knowledge import records
from decisions.models import Record
from decisions.options import briefs, nodes, pictures, reasons
from decisions.web import pages
from decisions.web.forms import document as forms
from decisions.web.forms.document import EditTextForm, PictureForm, SettingsForm, TextForm
from decisions.web.forms.tree import NewOptionForm, OptionForm
from decisions.web.presenters.adr import picture_response
from decisions.web.presenters.document import DocumentPresenter, rendered
from decisions.web.views import logged_record, record

EVENTS_SHOWN = 200


def document(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page = pages.DecisionPage(request, decision_id)
    decision = page.decision
    shown = DocumentPresenter(page.room, record.asked_option(page))
    context: dict[str, Any] = {
        "document": shown,
        "settings_form": SettingsForm(decision),
        "similar": records.similar_to(decision),
    }
    if not page.room.hides_scores:
        history = paging.page(request, audit.history(decision), "history", EVENTS_SHOWN)
        context |= {"history": history, "layouts": list(AdrLayout), "formats": record.TREE_FORMATS}
        if layout := record.asked_layout(request):
            context |= record.whole(page, shown.adr, layout)
    if decision.is_frozen and (logged := Record.objects.filter(decision=decision).first()):
        context |= logged_record.record_sidebar(logged, page.me)
        context["outcome_form"] = record.OutcomeForm()
    return page.render("document", context)


def _done(request: SignedInRequest, decision_id: int) -> HttpResponse:
    return done(request, pages.url("document", decision_id))


def _read(request: SignedInRequest, decision_id: int, form: Any) -> dict[str, Any]:
    """The arguments of an action. An outsider is not told what is wrong with the form."""
    access.decision(request.user, decision_id)
    return {"actor": request.user, "decision_id": decision_id, **cleaned(form)}


@require_POST
def write_brief(request: SignedInRequest, decision_id: int, field: str) -> HttpResponse:
    if field not in forms.BRIEF:
        raise Http404
    form = EditTextForm(forms.BRIEF[field], request.POST)
    briefs.write(field=field, **_read(request, decision_id, form))
    return _done(request, decision_id)


@require_POST
def write_section(
    request: SignedInRequest, decision_id: int, number: int, part: SectionKind
) -> HttpResponse:
    form = EditTextForm(forms.section_kind(part), request.POST)
    drafts.write(option=number, part=part, **_read(request, decision_id, form))
    return _done(request, decision_id)


@require_POST
def change_settings(request: SignedInRequest, decision_id: int) -> HttpResponse:
    with locks.held(f"settings of decision {decision_id}"):
        decision, _ = access.decision(request.user, decision_id)
        fields = cleaned(SettingsForm(decision, request.POST))
        briefs.change_settings(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def preview(request: SignedInRequest, decision_id: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    written = request.POST.get("text", "")[: limits.CONTEXT]
    return HttpResponse(rendered(decision, markdown.contained(written)))


@require_POST
def answer_draft(
    request: SignedInRequest, decision_id: int, number: int, part: SectionKind, takes: bool
) -> HttpResponse:
    drafts.answer_draft(
        actor=request.user, decision_id=decision_id, option=number, part=part, takes=takes
    )
    return _done(request, decision_id)


@require_POST
def ask_for_drafts(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    drafts.ask_for_drafts(
        actor=request.user, decision_id=decision_id, option=number, site_url=site_url(request)
    )
    return _done(request, decision_id)


@require_POST
def add_option(request: SignedInRequest, decision_id: int) -> HttpResponse:
    nodes.add(parent=ROOT, **_read(request, decision_id, NewOptionForm(request.POST)))
    return _done(request, decision_id)


@require_POST
def edit_option(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    nodes.edit(number=number, **_read(request, decision_id, OptionForm(request.POST)))
    return _done(request, decision_id)


@require_POST
def add_reason(
    request: SignedInRequest, decision_id: int, number: int, is_for: bool
) -> HttpResponse:
    form = TextForm(forms.REASON, request.POST)
    reasons.add_reason(number=number, is_for=is_for, **_read(request, decision_id, form))
    return _done(request, decision_id)


@require_POST
def edit_reason(request: SignedInRequest, decision_id: int, reason_id: int) -> HttpResponse:
    form = EditTextForm(forms.REASON, request.POST)
    reasons.edit_reason(reason_id=reason_id, **_read(request, decision_id, form))
    return _done(request, decision_id)


@require_POST
def remove_reason(request: SignedInRequest, decision_id: int, reason_id: int) -> HttpResponse:
    reasons.remove_reason(actor=request.user, decision_id=decision_id, reason_id=reason_id)
    return _done(request, decision_id)


@require_POST
def write_why_not(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    form = EditTextForm(forms.WHY_NOT, request.POST)
    reasons.set_why_not(number=number, **_read(request, decision_id, form))
    return _done(request, decision_id)


@require_POST
def add_picture(request: SignedInRequest, decision_id: int) -> HttpResponse:
    """It answers with the picture's path, which the editor puts into the text."""
    given = _read(request, decision_id, PictureForm(request.POST, request.FILES))
    path = pictures.add(content=given.pop("picture").read(), **given)
    return HttpResponse(path, "text/plain")


def picture(request: SignedInRequest, decision_id: int, name: str) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    return picture_response(get_object_or_404(decision.pictures, path=f"pictures/{name}"))


@login_not_required
@counts_wrong_links
def picture_by_link(request: HttpRequest, token: str, name: str) -> HttpResponse:
    """A signer from outside sees only those of the proposal."""
    try:
        proposal = access.link(token).proposal
    except Http404:
        # Only a 404 that is returned counts as a wrong link.
        return HttpResponse(status=404)
    shown = pictures.shown_in(proposal.snapshot.to_json(), proposal.decision_id)
    return picture_response(get_object_or_404(shown, path=f"pictures/{name}"))
