"""Importing ADR files in the browser: upload, preview, confirm and undo."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts.access import SignedInRequest
from branchwise.common import paging, progress
from branchwise.common.errors import Refused
from branchwise.common.responses import go_to
from branchwise.formats import serialization
from branchwise.formats.adrs import loader
from branchwise.formats.adrs.entries import FolderContents
from branchwise.formats.documents import BadDocument
from decisions.log import changes, importer
from decisions.log import undo as log_undo
from decisions.log.matcher import Choices, ImportAction, Placed
from decisions.models import Upload
from decisions.web import pages

LARGEST = 100_000_000
ROWS = 200
IMPORTS = 20


def upload(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        imports = paging.page(request, log_undo.imports(team_id), size=IMPORTS)
        return render(request, "decisions/log/upload.html", {"me": me, "imports": imports})
    try:
        read = loader.from_uploads(
            _files(request), watch=partial(progress.counting, doing="Reading file")
        )
    except BadDocument as problem:
        raise Refused(f"{problem}. Nothing was imported.") from None
    kept = me.team.uploads.create(by=request.user, reading=serialization.to_json(read))
    return go_to(request, pages.url("preview_adrs", team_id, kept.pk))


def preview(request: SignedInRequest, team_id: int, upload_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    kept = get_object_or_404(me.team.uploads, pk=upload_id, by=request.user)
    if not kept.reading:
        return _already_imported(request, team_id)
    read = serialization.from_json(FolderContents, kept.reading)
    if request.method == "POST":
        return _confirm(request, kept, read)
    placed = importer.plan(team_id, read)
    doubts_first = sorted(placed, key=_urgency)
    counts = Counter(each.fate for each in placed)
    context = {
        "me": me,
        "files": paging.page(request, doubts_first, size=ROWS),
        "counts": {fate.value: counts[fate] for fate in ImportAction},
        "shown": importer.digest_of_updates(placed),
        "has_work": any(each.fate != ImportAction.KNOWN or each.is_unread for each in placed),
        "skipped": sorted(read.skipped, key=lambda each: not each.is_fault),
        "faults": sum(each.is_fault for each in read.skipped),
    }
    return render(request, "decisions/log/preview.html", context)


@require_POST
def undo(request: SignedInRequest, team_id: int, import_id: int) -> HttpResponse:
    undone = log_undo.undo(actor=request.user, team_id=team_id, import_id=import_id)
    messages.success(request, f"The import is undone. {undone}")
    return go_to(request, pages.url("import_adrs", team_id))


@transaction.atomic
def _confirm(request: SignedInRequest, kept: Upload, read: FolderContents) -> HttpResponse:
    team_id, unconfirmed = kept.team_id, Upload.objects.filter(pk=kept.pk).exclude(reading="")
    changes.lock_log(team_id)
    if not unconfirmed.exists():
        return _already_imported(request, team_id)
    progress.say("Checking the files against the log")
    now = importer.digest_of_updates(importer.plan(team_id, read))
    if now and now != request.POST.get("shown", now):
        said = "The log has changed since that preview, so nothing was imported. Look again."
        messages.warning(request, said)
        return go_to(request, request.path)
    as_new, preferred = (frozenset(request.POST.getlist(e)) for e in ("as_new", "preferred"))
    choices = Choices(as_new, preferred)
    progress.say("Storing the records")
    placed = importer.store(actor=request.user, team_id=team_id, reading=read, choices=choices)
    # The row stays for a day, to answer a second press or the Back button.
    unconfirmed.update(reading="")
    messages.success(request, importer.summary(placed))
    return go_to(request, pages.url("log", team_id))


def _already_imported(request: SignedInRequest, team_id: int) -> HttpResponse:
    messages.info(request, "Those files have already been imported.")
    return go_to(request, pages.url("log", team_id))


def _urgency(placed: Placed) -> tuple[bool, bool, int]:
    has_choice = placed.namesake or placed.fate not in (ImportAction.NEW, ImportAction.KNOWN)
    return not has_choice, not (placed.entry.warnings or placed.notes), placed.number or 0


def _files(request: SignedInRequest) -> Iterator[tuple[str, bytes]]:
    loose, of_folder = request.FILES.getlist("files"), request.FILES.getlist("folder")
    if not (loose or of_folder):
        raise Refused("Choose a folder, a zip, or some files.")
    if sum(each.size or 0 for each in (*loose, *of_folder)) > LARGEST:
        raise Refused(f"Send {LARGEST // 1_000_000} MB at most. Send the ADR folder alone.")
    # Django drops the folders from a file's name, so static/js/folder.js sends them beside it.
    paths = request.POST.get("paths", "").splitlines()
    names = paths if len(paths) == len(of_folder) else [each.name or "" for each in of_folder]
    yield from ((each.name or "", each.read()) for each in loose)
    yield from ((name, each.read()) for name, each in zip(names, of_folder, strict=True))
