"""One record's pages, and what is done to it."""

from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch, Window
from django.db.models.functions import RowNumber
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts import audit
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.models import Membership
from branchwise.common import locks, paging
from branchwise.common.errors import cleaned, version_of
from branchwise.common.responses import done, download, go_to, site_url
from branchwise.formats import pictures
from branchwise.formats.adrs import bodies, writer
from decisions import access
from decisions.log import (
    actions,
    diagrams,
    exporter,
    past_decisions,
    successors,
    surveys,
    triggers,
    undo,
)
from decisions.models import Confidence, Measurement, Record
from decisions.web import pages
from decisions.web.forms.log import (
    AddendumForm,
    DecidersForm,
    FilingForm,
    PathsForm,
    RetrospectForm,
    StatusForm,
    SurveyForm,
)
from decisions.web.forms.record import ReadingForm, StandByForm, TriggerForm
from decisions.web.presenters import adr

READINGS_SHOWN = 5
MENTIONS_SHOWN = 50


def logged(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, me = access.record(request.user, record_id)
    if record.decision_id and not record.is_edited:
        return redirect(record)
    originals = record.originals.defer("text").annotate(version=Window(RowNumber(), order_by="id"))
    context = {
        "me": me,
        "has_file": any(not each.is_deleted for each in record.git_files),
        "is_on_its_way": actions.is_on_its_way(record),
        "originals": paging.page(request, originals.order_by("-id"), "files"),
        "history": paging.page(request, audit.history(record), "history"),
        "deciders_form": DecidersForm(record),
    }
    shown = context | _document(record) | record_sidebar(record, me)
    return render(request, "decisions/log/record.html", shown)


def printable(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    context = {"title": record.title, "back": record.get_absolute_url()}
    return render(request, "decisions/log/print.html", context | _document(record))


def file(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    content = writer.markdown(exporter.page(record)).encode()
    name = f"{writer.stem(record.number, record.title)}.md"
    return download(content, "text/markdown; charset=utf-8", name)


def original(request: SignedInRequest, record_id: int, original_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    found = get_object_or_404(record.originals, pk=original_id)
    name = " ".join(PurePosixPath(found.path).name.split())
    return download(found.text.encode(), "text/plain; charset=utf-8", name)


def picture(request: SignedInRequest, record_id: int, digest: str) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    found = adr.find_picture(record, digest)
    if found is None:
        raise Http404
    media_type, content = found
    return HttpResponse(content, media_type, headers=adr.HEADERS)


@require_POST
def remove(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    undo.remove(actor=request.user, record_id=record_id)
    messages.success(request, f"“{record}” is removed.")
    return go_to(request, pages.url("log", record.team_id))


@require_POST
def correct_deciders(request: SignedInRequest, record_id: int) -> HttpResponse:
    with locks.held(f"deciders of record {record_id}"):
        record, _ = access.record(request.user, record_id)
        fields = cleaned(DecidersForm(record, request.POST))
        past_decisions.correct_deciders(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


def write_down(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        form = RetrospectForm(zone=me.user.time_zone, initial={"deciders": [me.user.name]})
        return render(request, "decisions/log/write_down.html", {"me": me, "form": form})
    fields = cleaned(RetrospectForm(request.POST, zone=me.user.time_zone))
    written = past_decisions.write_down(actor=request.user, team_id=team_id, **fields)
    if not written.is_new:
        corrected = f" Corrected: {', '.join(written.corrected)}." if written.corrected else ""
        messages.info(request, f"This decision was already in the log.{corrected}")
    return go_to(request, written.record.get_absolute_url())


@require_POST
def add_addendum(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(AddendumForm(request.POST))
    actions.add_addendum(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def set_status(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(StatusForm(record, request.POST))
    actions.set_status(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def file_under(request: SignedInRequest, record_id: int) -> HttpResponse:
    with locks.held(f"filing of record {record_id}"):
        record, _ = access.record(request.user, record_id)
        fields = cleaned(FilingForm(record, request.POST))
        actions.file_under(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def set_governed_paths(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(PathsForm(request.POST))
    actions.set_governed_paths(
        actor=request.user,
        record_id=record_id,
        patterns=fields["text"].splitlines(),
        version=fields["version"],
    )
    return done(request, record.get_absolute_url())


@require_POST
def send_to_repository(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    actions.send_to_repository(actor=request.user, record_id=record_id)
    return done(request, record.get_absolute_url())


@require_POST
def answer_survey(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(SurveyForm(request.POST))
    actions.answer_survey(actor=request.user, record_id=record_id, **fields)
    return done(request, record.get_absolute_url())


def _document(record: Record) -> dict[str, Any]:
    page = exporter.page(record)
    was_read = record.originals.exists()
    settings, body = bodies.split_settings(page.body) if was_read else ("", page.body)
    body, own = adr.with_addresses(record, body)
    text = writer.for_reading(replace(page, body=body))
    files_at = pages.url("find_record", record.team_id)
    return {
        "front_matter": settings,
        "opening": adr.html(text, files_at=files_at, own=own),
        "tree": record.options and pictures.inline_svg(diagrams.options(record)),
    }


def record_sidebar(record: Record, me: Membership) -> dict[str, Any]:
    """Its triggers, survey, relations and filing."""
    latest = Prefetch("readings", Measurement.objects.all()[:READINGS_SHOWN], to_attr="latest")
    paths = "\n".join(record.governs)
    mentions = record.mentioned_by.defer("body", "words").order_by("-number")
    return {
        "record": record,
        "triggers": record.triggers.filter(is_retired=False).prefetch_related(latest),
        "owner": lambda: record.owner if record.owner in triggers.answerable(record) else None,
        "revision": successors.under_way().filter(revisits=record).first(),
        "mentions": Paginator(mentions, MENTIONS_SHOWN).page(1),
        "levels": Confidence.Level.choices,
        "my_confidence": record.confidences.filter(user=me.user).first(),
        "survey": surveys.total(Record.objects.filter(pk=record.pk)),
        "trigger_form": TriggerForm(auto_id="trigger-%s"),
        "addendum_form": AddendumForm(auto_id="addendum-%s"),
        "status_form": StatusForm(record) if actions.statuses(record) else None,
        "may_be_sent": actions.may_be_sent(record),
        "filing_form": FilingForm(record),
        "paths_form": PathsForm(
            initial={"text": paths, "version": version_of(paths)}, auto_id="paths-%s"
        ),
    }


@require_POST
def plan_trigger(request: SignedInRequest, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    terms, site = cleaned(TriggerForm(request.POST))["terms"], site_url(request)
    triggers.plan(actor=request.user, decision_id=decision_id, terms=terms, site_url=site)
    return done(request, pages.url("document", decision_id))


@require_POST
def drop_trigger(request: SignedInRequest, decision_id: int, trigger_id: int) -> HttpResponse:
    triggers.drop(actor=request.user, decision_id=decision_id, trigger_id=trigger_id)
    return done(request, pages.url("document", decision_id))


@require_POST
def add_trigger(request: SignedInRequest, record_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    terms = cleaned(TriggerForm(request.POST))["terms"]
    triggers.add(actor=request.user, record_id=record_id, terms=terms, site_url=site_url(request))
    return done(request, record.get_absolute_url())


@require_POST
def retire_trigger(request: SignedInRequest, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    triggers.retire(actor=request.user, record_id=record_id, trigger_id=trigger_id)
    return done(request, record.get_absolute_url())


@require_POST
def add_reading(request: SignedInRequest, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(ReadingForm(request.POST))
    triggers.add_reading(actor=request.user, record_id=record_id, trigger_id=trigger_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def stand_by(request: SignedInRequest, record_id: int, trigger_id: int) -> HttpResponse:
    record, _ = access.record(request.user, record_id)
    fields = cleaned(StandByForm(request.POST))
    triggers.stand_by(actor=request.user, record_id=record_id, trigger_id=trigger_id, **fields)
    return done(request, record.get_absolute_url())


@require_POST
def revisit(request: SignedInRequest, record_id: int) -> HttpResponse:
    decision = successors.open_successor(actor=request.user, record_id=record_id)
    return go_to(request, pages.url("document", decision.pk))
