"""The page on which admins set the modes, the limits and the way to the web."""

from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from branchwise.accounts import access
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import EditForm, VersionField, WholeNumber
from branchwise.common import locks
from branchwise.common.errors import cleaned, version_of
from branchwise.common.fields import LineField, TextField
from branchwise.common.responses import done
from research import settings
from research.forms import one_of
from research.method.limits import Limits, Mode, Rigour
from research.sources.websearch import SearchProvider


def number(label: str, lowest: int, highest: int) -> WholeNumber:
    return WholeNumber(label=label, min_value=lowest, max_value=highest)


class LimitsForm(EditForm):
    default_mode = one_of(Mode)
    questions = number("Questions to you at a time", 0, 10)
    passes = number("Passes through all the stages", 1, 10)
    web_queries = number("Web searches in a stage", 0, 50)
    sources = number("Sources read in a stage", 1, 100)


class RigourForm(EditForm):
    loops = number("Loops before a stage stops", 1, 10)
    turns = number("Runs of a stage, with Dig deeper", 1, 10)
    conclusions = number("Conclusions that a stage needs", 0, 10)
    hypotheses = number("Hypotheses that a stage must test", 0, 10)
    cross_checks = number("Sources that settle a claim", 1, 5)
    seeks_counter_evidence = forms.BooleanField(
        label="Every stage seeks counter-evidence", required=False
    )


class WebForm(EditForm):
    provider = forms.ChoiceField(
        label="Web search",
        choices=[
            ("", "Off"),
            (SearchProvider.SEARXNG, "SearXNG"),
            (SearchProvider.BRAVE, "Brave Search API"),
        ],
        required=False,
    )
    url = LineField(
        label="Its address", required=False, max_length=500, help_text="Brave needs none."
    )
    key = forms.CharField(
        label="API key",
        required=False,
        max_length=500,
        widget=forms.PasswordInput({"autocomplete": "off"}),
        help_text="Leave it empty to keep the one that is stored for this address.",
    )
    allowed_hosts = TextField(
        label="Private hosts that may be fetched",
        required=False,
        rows=2,
        max_length=5000,
        help_text="One on each line, such as wiki.internal. Every team can then read them.",
        show_hidden_initial=True,
    )
    version = VersionField()

    def __init__(self, data: Any = None) -> None:
        web = settings.web_access()
        hosts = "\n".join(web.allowed_hosts)
        initial = {"provider": web.provider, "url": web.url, "allowed_hosts": hosts}
        super().__init__(data, initial=initial | {"version": version_of(settings.service(web))})

    def clean_url(self) -> str:
        url = self.cleaned_data["url"]
        try:
            urlsplit(url)
        except ValueError:
            raise forms.ValidationError("That is not a web address.") from None
        return url

    def clean_allowed_hosts(self) -> list[str]:
        hosts = self.cleaned_data["allowed_hosts"].lower().replace(",", " ").split()
        for each in hosts:
            if "/" in each or each.count(":") == 1 or len(each) > 255:
                raise forms.ValidationError(
                    f"Give “{each[:80]}” as a bare host name, with no port or path."
                )
        return list(dict.fromkeys(hosts))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("provider") == SearchProvider.SEARXNG and given.get("url") == "":
            self.add_error("url", "SearXNG needs its address.")
        elif given.get("url") and not given["url"].startswith(("http://", "https://")):
            self.add_error("url", "Start it with http:// or https://.")
        return given


def page(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = access.admin(request.user, team_id)
    if request.method == "POST":
        with locks.held(f"research limits of team {team_id}"):
            form, modes = _limits_forms(team_id, request.POST)
            rigours: dict[str, Any] = {mode.value: Rigour(**cleaned(modes[mode])) for mode in Mode}
            limits = Limits(**cleaned(form), **rigours)
            settings.set_limits(actor=request.user, team_id=team_id, limits=limits)
        return done(request, request.path)
    form, modes = _limits_forms(team_id)
    context = {"me": me, "form": form, "modes": modes, "web_form": WebForm()}
    return render(request, "research/settings.html", context)


def _limits_forms(team_id: int, sent: Any = None) -> tuple[LimitsForm, dict[Mode, RigourForm]]:
    stored = asdict(settings.limits(team_id))
    modes = {each: RigourForm(sent, initial=stored[each], prefix=each) for each in Mode}
    return LimitsForm(sent, initial=stored), modes


@require_POST
def web(request: SignedInRequest, team_id: int) -> HttpResponse:
    access.admin(request.user, team_id)
    with locks.held("web access"):
        settings.set_web_access(actor=request.user, **cleaned(WebForm(request.POST)))
    return done(request, reverse("research_settings", args=[team_id]))
