"""The Model page."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from branchwise.accounts import access
from branchwise.accounts.access import SignedInRequest
from branchwise.common.database import release_connection
from branchwise.common.errors import Invalid, Refused, cleaned, version_of
from branchwise.common.responses import done
from branchwise.llm import actions, endpoints
from branchwise.llm.builtin import choices, hub, installer
from branchwise.llm.forms import ConnectModelForm, ServerForm
from branchwise.llm.models import Installation


def model(request: SignedInRequest) -> HttpResponse:
    access.server_admin(request.user)
    active = endpoints.active()
    initial: dict[str, Any] = {"version": version_of(actions.described(active))}
    if active and not active.is_builtin:
        initial |= {"provider": active.provider, "url": active.url, "model": active.model}
        initial |= {"judges": ", ".join(active.judges), "effort": active.effort}
    context = {
        "active": active and endpoints.with_traits(active),
        "is_fixed": endpoints.is_set_by_environment(),
        "form": ConnectModelForm(initial=initial),
    }
    return render(request, "llm/model.html", context)


def builtin(request: SignedInRequest) -> HttpResponse:
    """The download's size or its progress. Pages load it apart, since it may ask the hub."""
    installation = Installation.objects.first()
    context: dict[str, Any] = {"installation": installation, "active": endpoints.active()}
    is_under_way = installation and installation.is_under_way
    if "watching" in request.GET and not is_under_way:
        return HttpResponse(status=204, headers={"HX-Trigger": "page:stale"})
    if not is_under_way and access.runs_server(request.user):
        try:
            context["downloaded"] = installer.already_here()
            release_connection()
            context["offer"] = None if context["downloaded"] else hub.best_offer()
        except choices.CannotInstall as problem:
            context["problem"] = problem
    return render(request, "llm/builtin.html", context)


@require_POST
def install(request: SignedInRequest) -> HttpResponse:
    actions.install_builtin(actor=request.user)
    return done(request, reverse("model"))


@require_POST
def connect(request: SignedInRequest) -> HttpResponse:
    access.server_admin(request.user)
    actions.connect(actor=request.user, **cleaned(ConnectModelForm(request.POST)))
    messages.success(request, "The model passed its test and is now in use.")
    return done(request, reverse("model"))


@require_POST
def names(request: SignedInRequest) -> HttpResponse:
    """A POST, since the form holds a key."""
    access.server_admin(request.user)
    context: dict[str, Any] = {}
    try:
        server = cleaned(ServerForm(request.POST))
        context["names"] = actions.list_models(actor=request.user, **server)
    except Invalid as invalid:
        context["problem"] = " ".join(str(each[0]) for each in invalid.form.errors.values())
    except Refused as refusal:
        context["problem"] = str(refusal)
    return render(request, "llm/names.html", context)


@require_POST
def test(request: SignedInRequest) -> HttpResponse:
    actions.test(actor=request.user)
    messages.success(request, "The model answered as asked.")
    return done(request, reverse("model"))


@require_POST
def switch_off(request: SignedInRequest) -> HttpResponse:
    actions.switch_off(actor=request.user)
    return done(request, reverse("model"))
