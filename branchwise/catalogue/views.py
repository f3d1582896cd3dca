from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from branchwise.accounts import access, audit
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.models import Team
from branchwise.catalogue import actions, files, library, vectors
from branchwise.catalogue.matcher import Query
from branchwise.catalogue.topics import CatalogueTopic
from branchwise.common.errors import cleaned
from branchwise.common.fields import TextField
from branchwise.common.responses import done, download, go_to
from branchwise.formats import documents
from branchwise.formats.documents import BadDocument

LONGEST_QUESTION = 300

LARGEST = 50_000
EXAMPLE = """\
topic: Office plant watering
type: technology_selection
asks:
  - What should water the office plants?
  - The ferns die over every holiday. What would keep them alive?
criteria:
  Upkeep: How little work is it each week?
options:
  - name: Drip irrigation
    aliases: [Drip line]
    what: A timer lets water through a thin hose to each pot.
    fits: There are many pots near a tap.
    misfits: The pots are often moved.
  - name: A rota
    what: People take turns with a watering can.
must_haves:
  - says:
      - It must work while the office is closed
    cues: [closed, holiday]
    fails: [A rota]
"""


@require_safe
def catalogue(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = access.membership(request.user, team_id)
    question = " ".join(request.GET.get("q", "").split())[:LONGEST_QUESTION]
    matches = library.nearest(team_id, Query(question)) if question else ()
    own = {each.topic for each in library.own(team_id)}
    every = library.topics(team_id).values()
    topics = sorted(every, key=lambda each: (each.topic not in own, each.topic.casefold()))
    context = {
        "me": me,
        "question": question,
        "fitting": [each.topic for each in matches if each.fits],
        "others": [each.topic for each in matches if not each.fits],
        "is_by_meaning": vectors.is_ready(),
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
def topic(request: SignedInRequest, team_id: int) -> HttpResponse:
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
def export(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = access.membership(request.user, team_id)
    found = _named(request, team_id)
    name = f"{slugify(found.topic) or 'topic'}.yaml"
    return download(_text(me.team, found).encode(), "application/yaml", name)


def write(request: SignedInRequest, team_id: int) -> HttpResponse:
    """Adds a topic or, given a name, edits the team's own or adapts a shipped one."""
    me = access.contributor(request.user, team_id)
    name = request.GET.get("name", "")
    if request.method == "POST":
        given = cleaned(TopicForm(request.POST, request.FILES))
        saved = actions.save(actor=request.user, team_id=team_id, name=name, **given)
        messages.success(request, "The topic is saved.")
        return go_to(request, reverse("topic", args=[team_id], query={"name": saved.name}))
    # The version before the text, so that an edit between the two is a conflict.
    row = actions.stored(me.team, name)
    text = _text(me.team, _named(request, team_id)) if name else EXAMPLE
    context = {
        "me": me,
        "name": name,
        "is_own": row and not row.is_retired,
        "address": reverse("write_topic", args=[team_id], query={"name": name}),
        "form": TopicForm(initial={"text": text, "version": row.version if row else 0}),
        "types": files.TYPES,
    }
    return render(request, "catalogue/write.html", context)


@require_POST
def remove(request: SignedInRequest, team_id: int) -> HttpResponse:
    name = request.POST.get("name", "")
    actions.set_retired(actor=request.user, team_id=team_id, name=name, is_retired=True)
    messages.success(request, f"“{name}” is removed. You can restore it at the foot of this page.")
    return go_to(request, reverse("catalogue", args=[team_id]))


@require_POST
def restore(request: SignedInRequest, team_id: int) -> HttpResponse:
    name = request.POST.get("name", "")
    actions.set_retired(actor=request.user, team_id=team_id, name=name, is_retired=False)
    return done(request, reverse("catalogue", args=[team_id]))


def _named(request: SignedInRequest, team_id: int) -> CatalogueTopic:
    found = library.topics(team_id).get(request.GET.get("name", ""))
    if found is None:
        raise Http404
    return found


def _text(team: Team, found: CatalogueTopic) -> str:
    """A team's own is given as it was typed, with its comments."""
    row = actions.stored(team, found.topic)
    return row.text if row and not row.is_retired else files.write(found)


class TopicForm(forms.Form):
    text = TextField(label="The topic, in YAML", required=False, strip=False, rows=20)
    file = forms.FileField(
        label="Or a YAML file",
        required=False,
        help_text="If you choose one, it is used instead of the text above.",
        widget=forms.FileInput({"accept": ".yaml,.yml"}),
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["text"].widget.attrs |= {"spellcheck": "false", "autocapitalize": "off"}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        file = given.pop("file")
        try:
            given["text"] = _checked(file.read(LARGEST + 1) if file else given["text"].encode())
        except BadDocument as problem:
            self.add_error("file" if file else "text", f"{problem}.")
        return given


def _checked(content: bytes) -> str:
    if len(content) > LARGEST:
        raise BadDocument("", f"it is over {LARGEST // 1000} kB")
    text = documents.decode(content)
    files.read(text)
    return text
