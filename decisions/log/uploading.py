"""Importing ADR files in the browser: upload, preview, confirm."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from accounts import access as teams
from accounts.refusals import Refused
from accounts.rendering import Request, go_to
from decisions import pages
from decisions.log import importing
from decisions.log.matching import Fate
from decisions.models import Upload
from formats import values
from formats.adrs import collecting, reading
from formats.adrs.entries import Reading
from formats.documents import BadDocument

KEPT_FOR = timedelta(days=1)
LARGEST = 100 * 2**20
ROWS = 200


def upload(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        return render(request, "log/upload.html", {"me": me})
    try:
        read = reading.read(collecting.from_uploads(_files(request)))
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
        placed = importing.store(actor=request.user, team_id=team_id, reading=read)
        messages.success(request, importing.summary(placed))
        return go_to(request, pages.url("log", team_id))
    placed = importing.plan(team_id, read)
    doubts_first = sorted(placed, key=lambda each: (not each.entry.warnings, each.number))
    counts = Counter(each.fate for each in placed)
    context = {
        "me": me,
        "rows": Paginator(doubts_first, ROWS).get_page(request.GET.get("page")),
        "counts": {fate.value: counts[fate] for fate in Fate},
        "skipped": sorted(read.skipped, key=lambda each: not each.is_fault),
        "faults": sum(each.is_fault for each in read.skipped),
    }
    return render(request, "log/preview.html", context)


def _files(request: Request) -> Iterator[tuple[str, bytes]]:
    loose, of_folder = request.FILES.getlist("files"), request.FILES.getlist("folder")
    if not (loose or of_folder):
        raise Refused("Choose a folder, a zip, or some files.")
    if sum(each.size or 0 for each in (*loose, *of_folder)) > LARGEST:
        raise Refused(f"Send {LARGEST // 2**20} MB at most. Leave out the pictures.")
    # Django drops the folders from a file's name, so static/js/folder.js sends them beside it.
    paths = request.POST.get("paths", "").splitlines()
    names = paths if len(paths) == len(of_folder) else [each.name or "" for each in of_folder]
    yield from ((each.name or "", each.read()) for each in loose)
    yield from ((name, each.read()) for name, each in zip(names, of_folder, strict=True))
