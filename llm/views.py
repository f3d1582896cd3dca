from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import access
from accounts.refusals import Refused, cleaned
from accounts.rendering import Request, done
from llm import actions, endpoints
from llm.builtin import choices, hub, installer
from llm.forms import ServerForm
from llm.models import Installation


def model(request: Request) -> HttpResponse:
    access.server_admin(request.user)
    active = endpoints.active()
    initial = {}
    if active and not active.is_builtin:
        initial = {"provider": active.provider, "url": active.url, "model": active.model}
        initial["judges"] = ", ".join(active.judges)
    context = {
        "active": active,
        "is_fixed": endpoints.is_set_by_environment(),
        "form": ServerForm(initial=initial),
    }
    return render(request, "llm/model.html", context)


def builtin(request: Request) -> HttpResponse:
    """The download's size or its progress. Pages load it apart, since it may ask the hub."""
    installation = Installation.objects.first()
    context: dict[str, Any] = {"installation": installation, "active": endpoints.active()}
    is_under_way = installation and installation.is_under_way
    if "watching" in request.GET and not is_under_way:
        return HttpResponse(status=204, headers={"HX-Trigger": "page:stale"})
    if not is_under_way and access.runs_server(request.user):
        try:
            context["downloaded"] = installer.already_here()
            context["offer"] = None if context["downloaded"] else hub.best_offer()
        except choices.CannotInstall as problem:
            context["problem"] = problem
    return render(request, "llm/builtin.html", context)


@require_POST
def install(request: Request) -> HttpResponse:
    actions.install_builtin(actor=request.user)
    return done(request, reverse("model"))


@require_POST
def connect(request: Request) -> HttpResponse:
    access.server_admin(request.user)
    actions.connect(actor=request.user, **cleaned(ServerForm(request.POST)))
    messages.success(request, "The model passed its test and is now in use.")
    return done(request, reverse("model"))


@require_POST
def test(request: Request) -> HttpResponse:
    access.server_admin(request.user)
    active = endpoints.active()
    if active is None:
        raise Refused("There is no model to test.")
    actions.check(active)
    messages.success(request, "The model answered as asked.")
    return done(request, reverse("model"))


@require_POST
def switch_off(request: Request) -> HttpResponse:
    actions.switch_off(actor=request.user)
    return done(request, reverse("model"))
