"""The log's pages: the list, the timeline, the map and the measures."""

from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlencode

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts import access as teams
from accounts.rendering import Request, download
from decisions import pages
from decisions.log import exporting, loosening, mapping, metrics
from decisions.log.forms import FilterForm
from decisions.log.searching import Filters, Search
from formats.adrs import writing

VIEWS = {"log": "List", "timeline": "Timeline", "log_map": "Map", "measures": "Measures"}
LAST_PAGE = 10_000


def listed(request: Request, team_id: int, by_date: bool = False) -> HttpResponse:
    search, context = _search(request, team_id)
    asked = request.GET.get("page", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 6 else 1
    found = search.page(min(number or 1, LAST_PAGE), by_date=by_date)
    template = "log/timeline.html" if by_date else "log/list.html"
    return render(request, template, context | {"found": found})


def mapped(request: Request, team_id: int) -> HttpResponse:
    search, context = _search(request, team_id)
    return render(request, "log/map.html", context | {"map": mapping.of(search.matches)})


def measures(request: Request, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    context = {"me": me, "views": VIEWS, "metrics": metrics.of(team_id)}
    return render(request, "log/measures.html", context)


def folder(request: Request, team_id: int) -> HttpResponse:
    team = teams.membership(request.user, team_id).team
    return download(writing.zipped(exporting.folder(team)), "application/zip", "adrs.zip")


def find(request: Request, team_id: int) -> HttpResponse:
    """Where a link from one record's file to another's leads."""
    records = teams.membership(request.user, team_id).team.records
    path = PurePosixPath(request.GET.get("file", "").replace("\x00", ""))
    digits = path.name.partition("-")[0]
    for record in records.filter(number=digits) if digits.isdecimal() and len(digits) < 7 else ():
        if writing.stem(record.number, record.title) == path.stem:
            return redirect(record)
    name = "/".join(path.parts[-2:]) if path.stem.lower() in ("index", "readme") else path.name
    by_file = Q(originals__path=name) | Q(originals__path__endswith=f"/{name}")
    if imported := records.filter(by_file).order_by("-id").first():
        return redirect(imported)
    return redirect(f"{pages.url('log', team_id)}?{urlencode({'q': path.stem})}")


def _search(request: Request, team_id: int) -> tuple[Search, dict[str, Any]]:
    me = teams.membership(request.user, team_id)
    form = FilterForm(team_id, request.GET)
    asked = Search(team_id, Filters(**form.cleaned_data))
    search = loosening.closest(asked)
    return search, {"me": me, "views": VIEWS, "form": form, "asked": asked, "search": search}
