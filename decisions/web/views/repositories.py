"""A team's repositories in Settings, their webhook, and choosing between a file and its record."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from branchwise.accounts import access as teams
from branchwise.accounts.access import SignedInRequest
from branchwise.common import encryption, locks
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, go_to, site_url
from decisions import access
from decisions.models import Repository
from decisions.repositories import conflicts, connections, previews, schedule, webhooks
from decisions.web import pages
from decisions.web.forms.repositories import (
    ConnectRepositoryForm,
    CredentialsForm,
    PlaceForm,
    RepositorySettingsForm,
)

CONFLICTS_SHOWN = 20


def listed(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.admin(request.user, team_id)
    if request.method == "POST":
        fields = cleaned(ConnectRepositoryForm(request.POST))
        previews.start(actor=request.user, team_id=team_id, site=site_url(request), **fields)
        return go_to(request, pages.url("repository_preview", team_id))
    tried = previews.load(request.user.pk, team_id)
    context = {
        "me": me,
        "repositories": [(each, schedule.last_check(each)) for each in me.team.repositories.all()],
        "form": ConnectRepositoryForm(initial={"url": tried.repository.url if tried else ""}),
    }
    return render(request, "decisions/repositories/list.html", context)


def preview(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = teams.admin(request.user, team_id)
    if request.method == "POST":
        connected = previews.confirm(
            actor=request.user,
            team_id=team_id,
            preview_id=request.POST.get("preview", ""),
            is_for_code="for_code" in request.POST,
        )
        return go_to(request, _url(connected))
    found = previews.load(request.user.pk, team_id)
    if found is None:
        return go_to(request, pages.url("repositories", team_id))
    draft = found.repository
    typed = {"url": draft.url, "folder": draft.typed_folder, "branch": draft.branch}
    form = (PlaceForm if found.was_reached else ConnectRepositoryForm)(initial=typed)
    context = {"me": me, "preview": found, "repository": draft, "form": form}
    return render(request, "decisions/repositories/preview.html", context)


@require_POST
def look_again(request: SignedInRequest, team_id: int) -> HttpResponse:
    fields, shown = cleaned(PlaceForm(request.POST)), request.POST.get("preview", "")
    previews.look_again(actor=request.user, team_id=team_id, preview_id=shown, **fields)
    return go_to(request, pages.url("repository_preview", team_id))


def repository(request: SignedInRequest, team_id: int, repository_id: int) -> HttpResponse:
    me = teams.admin(request.user, team_id)
    if request.method == "POST":
        return _save(request, team_id, repository_id)
    found = get_object_or_404(me.team.repositories, pk=repository_id)
    # The command line does not know where its links should lead.
    if not found.site_url:
        Repository.objects.filter(pk=found.pk).update(site_url=site_url(request))
    context = {
        "me": me,
        "repository": found,
        "checked_at": schedule.last_check(found),
        "scan_minutes": schedule.SCAN_MINUTES,
        "records": found.files.filter(is_deleted=False).count(),
        "conflicts": found.conflicts.defer("entry")[:CONFLICTS_SHOWN],
        "form": RepositorySettingsForm(initial=_settings(found)),
        "credentials_form": CredentialsForm(),
        "webhook_url": site_url(request) + reverse("repository_webhook", args=[found.pk]),
        "webhook_secret": encryption.decrypt(found.encrypted_webhook_secret),
    }
    return render(request, "decisions/repositories/repository.html", context)


def _save(request: SignedInRequest, team_id: int, repository_id: int) -> HttpResponse:
    with locks.held(f"settings of repository {repository_id}"):
        found = get_object_or_404(Repository, team_id=team_id, pk=repository_id)
        fields = cleaned(RepositorySettingsForm(request.POST, initial=_settings(found)))
        fields["folder"] = connections.clean_folder(fields["folder"])
        connections.configure(
            actor=request.user, team_id=team_id, repository_id=repository_id, **fields
        )
    return done(request, _url(found))


@require_POST
def replace_credentials(request: SignedInRequest, team_id: int, repository_id: int) -> HttpResponse:
    found = _own(request, team_id, repository_id)
    fields = cleaned(CredentialsForm(request.POST))
    connections.replace_credentials(
        actor=request.user, team_id=team_id, repository_id=repository_id, **fields
    )
    return done(request, _url(found))


@require_POST
def sync_now(request: SignedInRequest, team_id: int, repository_id: int) -> HttpResponse:
    found = _own(request, team_id, repository_id)
    schedule.wake(Repository.objects.filter(pk=found.pk))
    return done(request, _url(found))


@require_POST
def disconnect(request: SignedInRequest, team_id: int, repository_id: int) -> HttpResponse:
    found = _own(request, team_id, repository_id)
    connections.disconnect(actor=request.user, team_id=team_id, repository_id=repository_id)
    messages.success(request, f"{found} is disconnected. Its records stay in the log.")
    return go_to(request, pages.url("repositories", team_id))


@login_not_required
@csrf_exempt
@require_POST
def webhook(request: HttpRequest, repository_id: int) -> HttpResponse:
    row = Repository.objects.filter(pk=repository_id)
    found = row.first()
    if not (found and webhooks.is_signed(found, request.headers, request.body)):
        return HttpResponse("Check the webhook's address and secret.", "text/plain", status=401)
    schedule.wake(row)
    return HttpResponse(status=202)


def conflict(request: SignedInRequest, record_id: int, conflict_id: int) -> HttpResponse:
    record, me = access.record(request.user, record_id)
    if request.method == "POST":
        if request.POST.get("side") not in ("file", "log"):
            raise Http404
        conflicts.choose(
            actor=request.user,
            record_id=record_id,
            conflict_id=conflict_id,
            takes_file=request.POST["side"] == "file",
            seen=request.POST.get("seen", ""),
        )
        return go_to(request, record.get_absolute_url())
    found = get_object_or_404(record.conflicts, pk=conflict_id)
    context = {"me": me, "record": record, "conflict": found, "sides": conflicts.sides(found)}
    return render(request, "decisions/repositories/conflict.html", context)


def _own(request: SignedInRequest, team_id: int, repository_id: int) -> Repository:
    return get_object_or_404(teams.admin(request.user, team_id).team.repositories, pk=repository_id)


def _settings(found: Repository) -> dict[str, object]:
    stored = {name: getattr(found, name) for name in RepositorySettingsForm.base_fields}
    return stored | {"folder": found.typed_folder}


def _url(found: Repository) -> str:
    return reverse("repository", args=[found.team_id, found.pk])
