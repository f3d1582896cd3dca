from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from accounts import access, audit
from accounts.models import Team
from accounts.refusals import cleaned
from accounts.rendering import Request, done, download, go_to
from catalogue import actions, files, forms, library, prepared
from catalogue.matching import Asked
from catalogue.topics import Topic

LONGEST_QUESTION = 300


@require_safe
def catalogue(request: Request, team_id: int) -> HttpResponse:
    me = access.membership(request.user, team_id)
    question = " ".join(request.GET.get("q", "").split())[:LONGEST_QUESTION]
    matches = library.nearest(team_id, Asked(question)) if question else ()
    own = {each.topic for each in library.own(team_id)}
    topics = sorted(
        library.topics(team_id).values(),
        key=lambda each: (each.topic not in own, each.topic.casefold()),
    )
    context = {
        "me": me,
        "question": question,
        "fitting": [each.topic for each in matches if each.fits],
        "others": [each.topic for each in matches if not each.fits],
        "is_by_meaning": prepared.is_ready(),
        "own": own,
        "own_topics": [each for each in topics if each.topic in own],
        "types": {
            label: [each for each in topics if each.type == key]
            for key, label in files.TYPES.items()
        },
        "removed": me.team.topics.filter(is_retired=True).defer("text"),
    }
    return render(request, "catalogue/catalogue.html", context)


@require_safe
def topic(request: Request, team_id: int) -> HttpResponse:
    me = access.membership(request.user, team_id)
    found = _named(request, team_id)
    row = actions.stored(me.team, found.topic)
    context = {
        "me": me,
        "topic": found,
        "type": files.TYPES[found.type],
        # In a template, `criteria.items` would find a criterion of that name.
        "criteria": list(found.criteria.items()),
        "is_own": row and not row.is_retired,
        "is_shipped": any(each.topic == found.topic for each in files.shipped()),
        "events": audit.history(row)[:50] if row else (),
    }
    return render(request, "catalogue/topic.html", context)


@require_safe
def export(request: Request, team_id: int) -> HttpResponse:
    me = access.membership(request.user, team_id)
    found = _named(request, team_id)
    name = f"{slugify(found.topic) or 'topic'}.yaml"
    return download(_text(me.team, found).encode(), "application/yaml", name)


def write(request: Request, team_id: int) -> HttpResponse:
    """Adds a topic or, given a name, edits the team's own or adapts a shipped one."""
    me = access.contributor(request.user, team_id)
    name = request.GET.get("name", "")
    if request.method == "POST":
        given = cleaned(forms.TopicForm(request.POST, request.FILES))
        saved = actions.save(actor=request.user, team_id=team_id, name=name, **given)
        messages.success(request, "The topic is saved.")
        return go_to(request, _address("topic", team_id, saved.name))
    # The version before the text, so that an edit between the two is a conflict.
    row = actions.stored(me.team, name)
    text = _text(me.team, _named(request, team_id)) if name else forms.EXAMPLE
    context = {
        "me": me,
        "name": name,
        "is_own": row and not row.is_retired,
        "address": _address("write_topic", team_id, name),
        "form": forms.TopicForm(initial={"text": text, "version": row.version if row else 0}),
        "types": files.TYPES,
    }
    return render(request, "catalogue/write.html", context)


@require_POST
def remove(request: Request, team_id: int) -> HttpResponse:
    name = request.POST.get("name", "")
    actions.set_retired(actor=request.user, team_id=team_id, name=name, is_retired=True)
    messages.success(request, f"“{name}” is removed. You can restore it at the foot of this page.")
    return go_to(request, reverse("catalogue", args=[team_id]))


@require_POST
def restore(request: Request, team_id: int) -> HttpResponse:
    name = request.POST.get("name", "")
    actions.set_retired(actor=request.user, team_id=team_id, name=name, is_retired=False)
    return done(request, reverse("catalogue", args=[team_id]))


def _named(request: Request, team_id: int) -> Topic:
    found = library.topics(team_id).get(request.GET.get("name", ""))
    if found is None:
        raise Http404
    return found


def _text(team: Team, found: Topic) -> str:
    """A team's own is given as it was typed, with its comments."""
    row = actions.stored(team, found.topic)
    return row.text if row and not row.is_retired else files.write(found)


def _address(route: str, team_id: int, name: str) -> str:
    return f"{reverse(route, args=[team_id])}?{urlencode({'name': name})}"
