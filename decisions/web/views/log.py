"""The log's pages: the list, the timeline, the map and the measures."""

from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlencode

from django.db.models import Prefetch, Q, prefetch_related_objects
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render

from branchwise.accounts import access as teams
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, download
from branchwise.formats.adrs import writer
from branchwise.llm import endpoints
from decisions.log import answers, diagrams, exporter, metrics
from decisions.log.answers import CitedAnswer
from decisions.log.search import Filters, RecordSearch
from decisions.models import FileConflict, KnownFile, PullRequest
from decisions.web import pages
from decisions.web.forms.log import LogFilterForm
from decisions.web.presenters import open_decisions

VIEWS = {"log": "List", "timeline": "Timeline", "log_map": "Map", "measures": "Measures"}
LAST_PAGE = 10_000
OPEN_SHOWN = 10


def listed(request: SignedInRequest, team_id: int, by_date: bool = False) -> HttpResponse:
    search, context = _search(request, team_id)
    asked = request.GET.get("page", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 6 else 1
    found = search.page(min(number or 1, LAST_PAGE), by_date=by_date)
    prefetch_related_objects(
        [each.record for each in found.hits],
        Prefetch("known_files", KnownFile.in_repositories(), to_attr="git_files"),
        Prefetch("conflicts", FileConflict.objects.defer("entry")),
        Prefetch("pull_requests", PullRequest.objects.shown().reverse()[:1], "latest_pulls"),
    )
    if by_date:
        return render(request, "decisions/log/timeline.html", context | {"found": found})
    filters = search.filters
    if found.number == 1 and not filters.are_narrowing:
        matches = list(open_decisions.matching(team_id, filters.q)[:OPEN_SHOWN])
        if found.hits and search.is_a_question and endpoints.active():
            context |= {"has_answer": True, "answer": answers.answer_to(search)}
        context["still_open"] = open_decisions.with_waits(matches)
    return render(request, "decisions/log/list.html", context | {"found": found})


def answer(request: SignedInRequest, team_id: int) -> HttpResponse:
    """A POST asks the model, and a GET says how far it has come."""
    me = teams.membership(request.user, team_id)
    given = request.POST if request.method == "POST" else request.GET
    question = cleaned(LogFilterForm(team_id, QueryDict(urlencode({"q": given.get("q", "")}))))["q"]
    if request.method == "POST":
        answers.ask(actor=request.user, team_id=team_id, question=question)
        return done(request, f"{pages.url('log', team_id)}?{urlencode({'q': question})}")
    search = RecordSearch(team_id, Filters(question))
    found = answers.answer_to(search) or CitedAnswer(problem="The log has changed meanwhile.")
    context = {"me": me, "search": search, "answer": found}
    return render(request, "decisions/log/parts/answer.html", context)


def mapped(request: SignedInRequest, team_id: int) -> HttpResponse:
    search, context = _search(request, team_id)
    return render(
        request, "decisions/log/map.html", context | {"map": diagrams.choose_map(search.matches)}
    )


def measures(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    context = {"me": me, "views": VIEWS, "metrics": metrics.for_team(team_id)}
    return render(request, "decisions/log/measures.html", context)


def folder(request: SignedInRequest, team_id: int) -> HttpResponse:
    team = teams.membership(request.user, team_id).team
    return download(writer.zipped(exporter.folder(team)), "application/zip", "adrs.zip")


def find(request: SignedInRequest, team_id: int) -> HttpResponse:
    """Where a link from one record's file to another's leads."""
    records = teams.membership(request.user, team_id).team.records
    path = PurePosixPath(request.GET.get("file", "").replace("\x00", ""))
    digits = path.name.partition("-")[0]
    for record in records.filter(number=digits) if digits.isdecimal() and len(digits) < 7 else ():
        if writer.stem(record.number, record.title) == path.stem:
            return redirect(record)
    name = "/".join(path.parts[-2:]) if path.stem.lower() in ("index", "readme") else path.name
    by_file = Q(originals__path=name) | Q(originals__path__endswith=f"/{name}")
    if imported := records.filter(by_file).order_by("-id").first():
        return redirect(imported)
    return redirect(f"{pages.url('log', team_id)}?{urlencode({'q': path.stem})}")


def _search(request: SignedInRequest, team_id: int) -> tuple[RecordSearch, dict[str, Any]]:
    me = teams.membership(request.user, team_id)
    form = LogFilterForm(team_id, request.GET)
    search = RecordSearch(team_id, Filters(**form.cleaned_data))
    return search, {"me": me, "views": VIEWS, "form": form, "search": search}
