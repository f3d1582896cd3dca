from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.forms import Line
from accounts.refusals import Refused, cleaned
from accounts.rendering import Request, go_to
from heuristics import access, actions, comparing
from heuristics.editor import buttons
from heuristics.editor.form import Editor
from heuristics.editor.page import Page
from heuristics.editor.sheet import MOST_ROWS, Sheet

NOT_FIELDS = ("csrfmiddlewaretoken", "button")


class PublishForm(forms.Form):
    based_on = forms.IntegerField(required=False, widget=forms.HiddenInput)
    note = Line(label="Why this version?", required=False, max_length=1000)


@require_POST
def new(request: Request, team_id: int) -> HttpResponse:
    return go_to(request, actions.begin(actor=request.user, team_id=team_id).get_absolute_url())


@require_POST
def revise(request: Request, team_id: int, heuristic_id: int) -> HttpResponse:
    draft = actions.revise(actor=request.user, team_id=team_id, heuristic_id=heuristic_id)
    return go_to(request, draft.get_absolute_url())


@require_POST
def go_back(request: Request, team_id: int, heuristic_id: int, number: int) -> HttpResponse:
    ids = {"team_id": team_id, "heuristic_id": heuristic_id}
    draft = actions.go_back(actor=request.user, number=number, **ids)
    return go_to(request, reverse("publish", args=[team_id, draft.pk]))


def edit(request: Request, team_id: int, draft_id: int) -> HttpResponse:
    draft, me = access.draft(request.user, team_id, draft_id)
    newest = ""
    if request.method == "POST":
        sheet = Sheet(
            {
                name.replace("\0", ""): [each.replace("\0", "") for each in sent]
                for name, sent in request.POST.lists()
                if name not in NOT_FIELDS
            }
        )
        if sheet.size > MOST_ROWS:
            raise Refused(f"The editor holds {MOST_ROWS:,} rows at most. Import this as a file.")
        buttons.press(sheet, request.POST.get("button", "").replace("\0", ""))
        draft.fields, newest = sheet.fields, sheet.newest
        actions.save(draft)
    editor = Editor.of(draft)
    context = {"me": me, "draft": draft, "editor": editor, "page": Page(editor), "newest": newest}
    return render(request, "heuristics/editor/page.html", context)


def publish(request: Request, team_id: int, draft_id: int) -> HttpResponse:
    draft, me = access.draft(request.user, team_id, draft_id)
    if request.method == "POST":
        fields = cleaned(PublishForm(request.POST))
        version = actions.publish_draft(actor=request.user, draft=draft, **fields)
        messages.success(request, f"Version {version.number} is published.")
        return go_to(request, version.heuristic.get_absolute_url())
    definition = Editor.of(draft).definition
    if definition is None:
        messages.error(request, "Correct the marked steps first.")
        return redirect(draft)
    latest = draft.based_on.heuristic.latest if draft.based_on else None
    context = {
        "me": me,
        "draft": draft,
        "latest": latest,
        "differences": comparing.between(latest.definition if latest else None, definition),
        "form": PublishForm(initial={"based_on": latest and latest.number}),
    }
    return render(request, "heuristics/publish.html", context)


@require_POST
def discard(request: Request, team_id: int, draft_id: int) -> HttpResponse:
    actions.discard(access.draft(request.user, team_id, draft_id)[0])
    return go_to(request, reverse("team_gates", args=[team_id]))
