from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render

from accounts import access
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from heuristics import actions
from heuristics.forms import GateForm


def gate(request: Request, team_id: int) -> HttpResponse:
    reach = access.admin if request.method == "POST" else access.membership
    me = reach(request.user, team_id)
    versions = list(
        actions.team_gate(team_id).versions.select_related("published_by").order_by("-number")
    )
    if request.method == "POST":
        changes = cleaned(GateForm(versions[0], request.POST))
        published = actions.publish(actor=request.user, team_id=team_id, **changes)
        messages.success(request, f"Version {published.number} is published.")
        return done(request, request.path)
    context = {"me": me, "versions": versions, "form": GateForm(versions[0])}
    return render(request, "heuristics/gate.html", context)
