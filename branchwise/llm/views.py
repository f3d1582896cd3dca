"""The Model page."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from branchwise.accounts import access
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import Refused, cleaned
from branchwise.common.fields import LineField
from branchwise.common.responses import done
from branchwise.llm import actions, endpoints
from branchwise.llm.builtin import choices, hub, installer
from branchwise.llm.models import Installation, Provider

MOST_JUDGES = 4
LONGEST_NAME = 200
USUAL_URLS = {
    Provider.OPENAI: "https://api.openai.com/v1",
    Provider.ANTHROPIC: "https://api.anthropic.com",
}


def model(request: SignedInRequest) -> HttpResponse:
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
    actions.connect(actor=request.user, **cleaned(ServerForm(request.POST)))
    messages.success(request, "The model passed its test and is now in use.")
    return done(request, reverse("model"))


@require_POST
def test(request: SignedInRequest) -> HttpResponse:
    access.server_admin(request.user)
    active = endpoints.active()
    if active is None:
        raise Refused("There is no model to test.")
    actions.check(active)
    messages.success(request, "The model answered as asked.")
    return done(request, reverse("model"))


@require_POST
def switch_off(request: SignedInRequest) -> HttpResponse:
    actions.switch_off(actor=request.user)
    return done(request, reverse("model"))


class ServerForm(forms.Form):
    provider = forms.TypedChoiceField(
        label="Kind of server",
        coerce=Provider,
        choices=[
            (Provider.OPENAI, "OpenAI-compatible: OpenAI, Ollama, vLLM, llama.cpp, OpenRouter"),
            (Provider.ANTHROPIC, "Anthropic"),
        ],
    )
    url = LineField(
        label="Address",
        required=False,
        max_length=500,
        placeholder="http://localhost:11434/v1",
        help_text="Leave it empty for OpenAI's or Anthropic's own service.",
    )
    model = LineField(
        label="Model name", max_length=LONGEST_NAME, help_text="As the server spells it."
    )
    key = forms.RegexField(
        r"^[!-~]*\Z",
        label="API key",
        required=False,
        strip=True,
        max_length=2000,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Stored encrypted and never shown again. Leave it empty to keep the stored one.",
        error_messages={"invalid": "A key has no spaces or accents. Copy it again."},
    )

    judges = LineField(
        label="Other models there, for a second opinion",
        required=False,
        max_length=1000,
        help_text="Names with commas between. A search can have them score its finalists too.",
    )

    def clean_judges(self) -> list[str]:
        names = dict.fromkeys(map(str.strip, self.cleaned_data["judges"].split(",")))
        judges = [name for name in names if name not in ("", self.cleaned_data.get("model"))]
        if len(judges) > MOST_JUDGES or any(len(name) > LONGEST_NAME for name in judges):
            raise forms.ValidationError(f"Give the names of {MOST_JUDGES} models at most.")
        return judges

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"].rstrip("/").removesuffix("/chat/completions")
        try:
            parts = urlsplit(url)
            is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_sound = False
        if url and (not is_sound or " " in url):
            raise forms.ValidationError("Give an address that starts with http:// or https://.")
        if url and (parts.username or parts.query):
            raise forms.ValidationError("Put the key in its own field, where it is encrypted.")
        return url

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            data["url"] = data["url"] or USUAL_URLS[data["provider"]]
            if data["provider"] == Provider.ANTHROPIC:
                data["url"] = data["url"].removesuffix("/v1")
        return data
