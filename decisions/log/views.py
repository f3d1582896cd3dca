"""One record's pages, and what is done to it."""

from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts import audit, locks
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download, go_to
from decisions import access, pages
from decisions.log import (
    actions,
    aftermath,
    drawing,
    exporting,
    record_pictures,
    retrospect,
    undoing,
)
from decisions.log.forms import (
    AddendumForm,
    DecidersForm,
    FilingForm,
    RetrospectForm,
    StatusForm,
    SurveyForm,
)
from decisions.models import Record
from decisions.records import showing
from formats import pictures
from formats.adrs import writing


def logged(request: Request, record_id: int) -> HttpResponse:
    record, me = access.record(request.user, record_id)
    if record.decision_id and not record.is_edited:
        return redirect(record)
    context = {
        "me": me,
        "originals": record.originals.defer("text").reverse(),
        "events": audit.history(record),
        "deciders_form": DecidersForm(initial={"deciders": record.deciders}, auto_id="deciders-%s"),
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


def picture(request: Request, record_id: int, digest: str) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    found = record_pictures.find(record, digest)
    if found is None:
        raise Http404
    media_type, content = found
    return HttpResponse(content, media_type, headers=record_pictures.HEADERS)


@require_POST
def remove(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    undoing.remove(actor=request.user, record_id=record_id)
    messages.success(request, f"“{record}” is removed.")
    return go_to(request, pages.url("log", record.team_id))


@require_POST
def correct_deciders(request: Request, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(DecidersForm(request.POST))
    retrospect.correct_deciders(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


def write_down(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        form = RetrospectForm(initial={"deciders": [me.user.name]})
        return render(request, "log/write_down.html", {"me": me, "form": form})
    fields = cleaned(RetrospectForm(request.POST))
    written = retrospect.write_down(actor=request.user, team_id=team_id, **fields)
    if not written.is_new:
        corrected = f" Corrected: {', '.join(written.corrected)}." if written.corrected else ""
        messages.info(request, f"This decision was already in the log.{corrected}")
    return go_to(request, written.record.get_absolute_url())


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
    with locks.held(f"filing of record {record_id}"):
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
    page = exporting.page(record)
    body, own = record_pictures.with_addresses(record, page.body)
    text, files_at = (
        writing.markdown(replace(page, body=body)),
        pages.url("find_record", record.team_id),
    )
    return {
        "opening": showing.html(text, files_at=files_at, own=own),
        "tree": record.options and pictures.inline_svg(drawing.options(record)),
    }
