import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import groupby

from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.rendering import Request
from decisions import pages
from decisions.graph import dot, loading
from decisions.matrix.ranking import Ranking
from decisions.search import progress
from decisions.search.forms import ALGORITHMS, SCORINGS
from decisions.search.history import appraisal, summary
from decisions.search.mandate import Mandate
from formats import pictures
from llm import schemas
from runs.models import Run, Step


def report(request: Request, decision_id: int, search: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("tree")
    run = _run(page, search)
    mandate = Mandate.from_json(run.params)
    # Those that were dropped before any call say nothing.
    taken = run.steps.exclude(status=Step.Status.SHELVED, calls=0)
    steps = list(taken.order_by(F("finished_at").asc(nulls_last=True), "id").defer("request_json"))
    ended = max((step.finished_at for step in steps if step.finished_at), default=run.created_at)
    ranking = Ranking(loading.load(page.decision, until=None if run.is_open else ended))
    context = {
        "run": run,
        "mandate": mandate,
        "algorithm": ALGORITHMS[mandate.settings.algorithm],
        "scoring": SCORINGS[mandate.settings.scoring],
        "summary": summary.of(ranking, mandate.settings, search),
        "appraisal": appraisal.of(ranking, search, run.reason),
        "on_the_tree": {node.name for node in page.room.graph.options},
        "steps": steps,
        "numbers": sorted(progress.runs(page.decision).values_list("params__number", flat=True)),
    }
    return page.render("tree", context, "decisions/search/report.html")


def step(request: Request, decision_id: int, search: int, step_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    found = get_object_or_404(_run(page, search).steps, pk=step_id)
    asked = found.next_request
    # In the order that the model wrote it: PostgreSQL sorts a stored object's keys.
    reply = found.reply and schemas.fitted(found.reply, asked.schema)
    context = {
        "step": found,
        "asked": asked,
        "schema": json.dumps(asked.schema, indent=2),
        "reply": json.dumps(reply, indent=2, ensure_ascii=False) if reply else "",
    }
    return render(request, "decisions/search/step.html", context)


def replay(request: Request, decision_id: int, search: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("tree")
    run = _run(page, search)
    done = run.steps.filter(status=Step.Status.DONE).order_by("finished_at", "id")
    frames = [
        ("Before the search", run.created_at),
        *_frames(done.only("run", "title", "finished_at")),
    ]
    at = 0
    with suppress(ValueError):
        at = max(0, min(int(request.GET.get("step", 0)), len(frames) - 1))
    title, moment = frames[at]
    ranking = Ranking(loading.load(page.decision, until=moment))
    context = {
        "search": search,
        "at": at,
        "last": len(frames) - 1,
        "title": title,
        "drawing": pictures.inline_svg(dot.source(ranking)),
    }
    return page.render("tree", context, "decisions/search/replay.html")


def _frames(steps: Iterable[Step]) -> Iterator[tuple[str, datetime | None]]:
    """Replies that arrived together were drawn together."""
    for moment, together in groupby(steps, lambda step: step.finished_at):
        first, *others = together
        yield first.title + (f" and {len(others)} more" if others else ""), moment


def _run(page: pages.Page, search: int) -> Run:
    return get_object_or_404(progress.runs(page.decision), params__number=search)
