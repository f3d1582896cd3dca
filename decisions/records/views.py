from django import forms
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from accounts import audit
from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download
from decisions import pages
from decisions.records import actions, adr, exports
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
    written = exports.adr(page.room)
    events = audit.history(page.decision)
    context = {
        "adr": written,
        "adr_html": exports.html(adr.write(written)),
        "outcome_form": OutcomeForm(),
        "formats": TREE_FORMATS,
        "events": events if "all" in request.GET else events[:EVENTS_SHOWN],
        "has_more_events": "all" not in request.GET and events[EVENTS_SHOWN:].exists(),
    }
    return page.render("record", context)


def adr_file(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = exports.adr(page.room)
    name = f"{exports.file_stem(written)}.md"
    return download(adr.write(written).encode(), "text/markdown; charset=utf-8", name)


def tree_file(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    if file_format not in TREE_FORMATS:
        raise Http404
    page = pages.Page(request, decision_id)
    page.require_totals()
    written = exports.adr(page.room)
    if file_format in pictures.FORMATS:
        content = exports.tree(written, file_format)
    else:
        content = exports.exchange_file(page.decision, written, file_format)
    return download(
        content, TREE_FORMATS[file_format], f"{exports.file_stem(written)}.{file_format}"
    )


def history_file(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    return audit.file(audit.history(page.decision), file_format)


@require_POST
def outcome(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(OutcomeForm(request.POST))
    actions.note_outcome(actor=request.user, decision_id=decision_id, **fields)
    return done(request, pages.url("record", decision_id))
