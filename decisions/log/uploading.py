"""Importing ADR files in the browser: upload, preview, confirm."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts.refusals import Refused
from accounts.rendering import Request, go_to
from decisions import pages
from decisions.log import importing, locking, undoing
from decisions.log.matching import Choices, Fate, Placed
from decisions.models import Upload
from formats import values
from formats.adrs import loading
from formats.adrs.entries import Reading
from formats.documents import BadDocument

KEPT_FOR = timedelta(days=1)
LARGEST = 100 * 2**20
ROWS = 200
IMPORTS = 20


def upload(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        imports = Paginator(undoing.imports(team_id), IMPORTS).get_page(request.GET.get("page"))
        return render(request, "log/upload.html", {"me": me, "imports": imports})
    try:
        read = loading.from_uploads(_files(request))
    except BadDocument as problem:
        raise Refused(f"{problem}. Nothing was imported.") from None
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    kept = me.team.uploads.create(by=request.user, reading=values.to_json(read))
    return go_to(request, pages.url("preview_adrs", team_id, kept.pk))


def preview(request: Request, team_id: int, upload_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    kept = get_object_or_404(me.team.uploads, pk=upload_id, by=request.user)
    read = values.from_json(Reading, kept.reading)
    if request.method == "POST":
        return _confirm(request, team_id, read)
    placed = importing.plan(team_id, read)
    doubts_first = sorted(placed, key=_urgency)
    counts = Counter(each.fate for each in placed)
    context = {
        "me": me,
        "rows": Paginator(doubts_first, ROWS).get_page(request.GET.get("page")),
        "counts": {fate.value: counts[fate] for fate in Fate},
        "shown": importing.digest_of_updates(placed),
        "has_work": any(each.fate != Fate.KNOWN or each.is_unread for each in placed),
        "skipped": sorted(read.skipped, key=lambda each: not each.is_fault),
        "faults": sum(each.is_fault for each in read.skipped),
    }
    return render(request, "log/preview.html", context)


@require_POST
def undo(request: Request, team_id: int, import_id: int) -> HttpResponse:
    undone = undoing.undo(actor=request.user, team_id=team_id, import_id=import_id)
    messages.success(request, f"The import is undone. {undone}")
    return go_to(request, pages.url("import_adrs", team_id))


@transaction.atomic
def _confirm(request: Request, team_id: int, read: Reading) -> HttpResponse:
    locking.hold(team_id)
    now = importing.digest_of_updates(importing.plan(team_id, read))
    if now and now != request.POST.get("shown", now):
        said = "The log has changed since that preview, so nothing was imported. Look again."
        messages.warning(request, said)
        return go_to(request, request.path)
    choices = Choices(*(frozenset(request.POST.getlist(e)) for e in ("as_new", "preferred")))
    placed = importing.store(actor=request.user, team_id=team_id, reading=read, choices=choices)
    messages.success(request, importing.summary(placed))
    return go_to(request, pages.url("log", team_id))


def _urgency(placed: Placed) -> tuple[bool, bool, int]:
    has_choice = placed.namesake or placed.fate not in (Fate.NEW, Fate.KNOWN)
    return not has_choice, not (placed.entry.warnings or placed.notes), placed.number or 0


def _files(request: Request) -> Iterator[tuple[str, bytes]]:
    loose, of_folder = request.FILES.getlist("files"), request.FILES.getlist("folder")
    if not (loose or of_folder):
        raise Refused("Choose a folder, a zip, or some files.")
    if sum(each.size or 0 for each in (*loose, *of_folder)) > LARGEST:
        raise Refused(f"Send {LARGEST // 2**20} MB at most. Send the ADR folder alone.")
    # Django drops the folders from a file's name, so static/js/folder.js sends them beside it.
    paths = request.POST.get("paths", "").splitlines()
    names = paths if len(paths) == len(of_folder) else [each.name or "" for each in of_folder]
    yield from ((each.name or "", each.read()) for each in loose)
    yield from ((name, each.read()) for name, each in zip(names, of_folder, strict=True))
