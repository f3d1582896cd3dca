from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.rendering import Request, done
from catalogue import choices, library
from decisions import pages
from decisions.grounding import actions, writing
from decisions.grounding.lookup import Lookup

NEAREST = "*"


def context(page: pages.Page) -> dict[str, Any]:
    graph = page.room.graph
    lookup = Lookup(page.decision, graph)
    shelf, stated = lookup.shelf, {each.statement for each in graph.must_haves}
    near = [each.topic.topic for each in lookup.nearest]
    others = sorted(library.topics(page.me.team_id).keys() - near)
    shown = {"near_topics": near, "other_topics": others}
    if shelf is None:
        return shown
    topic = shelf.topic
    return shown | {
        "topic": topic,
        "offers": [(e, writing.is_there(e.entry, topic, graph)) for e in shelf.offers],
        "must_have_choices": [
            each for each in choices.for_topic(topic) if not any(map(each.is_stated_by, stated))
        ],
    }


def offers(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    shared = {"decision": page.decision, "me": page.me, "can_edit": page.can_edit}
    return render(request, "decisions/grounding/menu.html", shared | context(page))


@require_POST
def choose_topic(request: Request, decision_id: int) -> HttpResponse:
    name = request.POST.get("topic", NEAREST)
    chosen = None if name == NEAREST else name
    actions.choose_topic(actor=request.user, decision_id=decision_id, name=chosen)
    return done(request, pages.url("brief", decision_id))


@require_POST
def take_option(request: Request, decision_id: int) -> HttpResponse:
    topic, name = request.POST.get("topic", ""), request.POST.get("name", "")
    actions.take_option(actor=request.user, decision_id=decision_id, topic=topic, name=name)
    return done(request, pages.url("tree", decision_id))


@require_POST
def take_criteria(request: Request, decision_id: int) -> HttpResponse:
    topic = request.POST.get("topic", "")
    actions.take_criteria(actor=request.user, decision_id=decision_id, topic=topic)
    return done(request, pages.url("brief", decision_id))


@require_POST
def take_must_have(request: Request, decision_id: int) -> HttpResponse:
    topic, statement = request.POST.get("topic", ""), request.POST.get("statement", "")
    actions.take_must_have(
        actor=request.user, decision_id=decision_id, topic=topic, statement=statement
    )
    return done(request, pages.url("brief", decision_id))
