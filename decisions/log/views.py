"""One record's pages, and what is done to it."""

from pathlib import PurePosixPath
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts import audit
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download, go_to
from decisions import access, pages
from decisions.log import actions, aftermath, drawing, exporting, retrospect
from decisions.log.forms import AddendumForm, FilingForm, RetrospectForm, StatusForm, SurveyForm
from decisions.models import Record
from decisions.records import showing
from formats import pictures
from formats.adrs import writing


def logged(request: Request, record_id: int) -> HttpResponse:
    record, me = access.record(request.user, record_id)
    if record.decision_id:
        return redirect(record)
    context = {
        "me": me,
        "originals": record.originals.defer("text").reverse(),
        "events": audit.history(record),
    }
    shown = context | _document(record) | aftermath.context(record, me)
    return render(request, "log/record.html", shown)


def printable(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    context = {"title": record.title, "back": record.get_absolute_url()}
    return render(request, "log/print.html", context | _document(record))


def file(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    content = writing.markdown(exporting.page(record)).encode()
    name = f"{writing.stem(record.number, record.title)}.md"
    return download(content, "text/markdown; charset=utf-8", name)


def original(request: Request, record_id: int, original_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    found = get_object_or_404(record.originals, pk=original_id)
    name = " ".join(PurePosixPath(found.path).name.split())
    return download(found.text.encode(), "text/plain; charset=utf-8", name)


def write_down(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        form = RetrospectForm(initial={"deciders": [me.user.name]})
        return render(request, "log/write_down.html", {"me": me, "form": form})
    fields = cleaned(RetrospectForm(request.POST))
    record = retrospect.write_down(actor=request.user, team_id=team_id, **fields)
    return go_to(request, record.get_absolute_url())


@require_POST
def add_addendum(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(AddendumForm(request.POST))
    actions.add_addendum(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def set_status(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(StatusForm(record, request.POST))
    actions.set_status(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def file_under(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(FilingForm(record, request.POST))
    actions.file_under(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def answer_survey(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(SurveyForm(request.POST))
    actions.answer_survey(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


def _document(record: Record) -> dict[str, Any]:
    text = writing.markdown(exporting.page(record))
    return {
        "opening": showing.html(text, files_at=pages.url("find_record", record.team_id)),
        "tree": record.options and pictures.inline_svg(drawing.options(record)),
    }
