"""The pages of research."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify

from accounts import access as teams
from accounts import audit
from accounts.rendering import Request, download
from decisions import pages
from llm import endpoints
from research import access, forms, library, report, settings
from research.method.notebook import Place
from research.models import Study
from research.presenting import Dossier
from research.work import driving
from runs.models import Run, Step

MATCHES_SHOWN = 10


def studies(request: Request, team_id: int) -> HttpResponse:
    me = teams.membership(request.user, team_id)
    context = {
        "me": me,
        "studies": me.team.studies.select_related("decision", "owner").for_lists(),
        "facts": me.team.facts.filter(is_retired=False).select_related("accepted_by"),
        "start_form": forms.StartForm(),
    }
    return render(request, "research/studies.html", context)


def tab(request: Request, decision_id: int) -> HttpResponse:
    """`?cell=` names an option and a criterion to check."""
    page = pages.Page(request, decision_id)
    graph = page.room.graph
    initial: dict[str, Any] = {"decision_id": decision_id, "question": graph.brief.question}
    for node in graph.options:
        for each in (
            c for c in graph.criteria if request.GET.get("cell") == f"{node.number}-{c.id}"
        ):
            question = f"How well does {node.name} do on {each.name.lower()}? {each.description}"
            initial |= {
                "option": node.number,
                "criterion": each.id,
                "question": question.strip()[:500],
            }
    context = {
        "studies": page.decision.studies.select_related("owner").for_lists(),
        "start_form": forms.StartForm(initial=initial),
    }
    return page.render("research", context, "research/tab.html")


def study(request: Request, team_id: int, study_id: int) -> HttpResponse:
    found, me = access.study(request.user, team_id, study_id)
    notebook, run = found.notebook, driving.open_run(found)
    context = {
        "study": found,
        "notebook": notebook,
        "dossier": Dossier.of(found),
        "can_write": me.contributes and notebook.place != Place.CLOSED,
        "sources": found.sources.all(),
        "errands": found.errands.all(),
        "has_external_source": any(each.is_external for each in found.sources.all()),
        "searches_web": settings.engine() is not None and notebook.limits.web_queries > 0,
        "run": run,
        "doing": _doing(run),
        "model": endpoints.active(),
        "sources_form": forms.SourcesForm(auto_id="sources_%s"),
        "finding_form": forms.FindingForm(found),
        "trusts": forms.AnswerForm.base_fields["trust"].choices,  # type: ignore[attr-defined]
        "events": audit.history(found),
    }
    return _framed(request, found, "research/study.html", context | {"me": me})


def sources(request: Request, team_id: int, study_id: int, source_id: int = 0) -> HttpResponse:
    """A stored copy, or the passages of all that match a search."""
    found, me = access.study(request.user, team_id, study_id)
    query = request.GET.get("q", "").replace("\x00", "")[:300]
    source = get_object_or_404(found.sources, pk=source_id) if source_id else None
    passages = (
        source.passages.defer("words") if source else library.search(found, query)[:MATCHES_SHOWN]
    )
    context = {"me": me, "study": found, "source": source, "query": query, "passages": passages}
    return render(request, "research/source.html", context)


def report_file(request: Request, team_id: int, study_id: int) -> HttpResponse:
    found, _ = access.study(request.user, team_id, study_id)
    name = f"study-{slugify(found.question)[:60].strip('-_') or found.pk}.md"
    return download(report.write(found).encode(), "text/markdown; charset=utf-8", name)


def _doing(run: Run | None) -> str:
    active = run.steps.filter(status__in=Step.ACTIVE).order_by("id").first() if run else None
    return active.title if active else ""


def _framed(request: Request, found: Study, template: str, context: dict[str, Any]) -> HttpResponse:
    """Inside its decision's Research tab, where it has one."""
    if found.decision_id is None:
        return render(request, template, context | {"frame": "base.html"})
    page = pages.Page(request, found.decision_id)
    shortlist = sorted((each.node for each in page.room.ranking.finalists), key=lambda n: n.number)
    if found.option and found.option.number not in (each.number for each in shortlist):
        shortlist.append(page.room.graph.nodes[found.option.number])
    more: dict[str, Any] = {"frame": "decisions/decision.html", "shortlist": shortlist}
    if found.notebook.place != Place.CLOSED:
        more["next_action"] = None
    return page.render("research", context | more, template)
