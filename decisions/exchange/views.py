from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render

from accounts import access as teams
from accounts.refusals import Refused, cleaned
from accounts.rendering import Request, go_to
from decisions import pages
from decisions.exchange import actions, reading
from decisions.graph.state import ROOT
from formats import documents
from formats.documents import LARGEST_TREE


class ImportForm(forms.Form):
    file = forms.FileField(
        label="JSON or YAML file", widget=forms.FileInput({"accept": ".json,.yaml,.yml"})
    )


def import_tree(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    if request.method != "POST":
        return render(request, "decisions/import.html", {"me": me, "form": ImportForm()})
    file = cleaned(ImportForm(request.POST, request.FILES))["file"]
    try:
        content = file.read(LARGEST_TREE + 1)
        imported = reading.read(documents.parse(content, name=file.name, largest=LARGEST_TREE))
    except documents.BadDocument as problem:
        raise Refused(f"{file.name}: {problem}. Nothing was imported.") from None
    decision = actions.store(actor=request.user, team_id=team_id, imported=imported, name=file.name)
    if imported.report:
        return go_to(request, pages.url("tree", decision.pk, ROOT))
    messages.success(request, "It is imported, and its totals agree with ours.")
    return go_to(request, pages.url("tree", decision.pk))
