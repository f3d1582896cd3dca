from typing import Any

from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from branchwise.accounts import access, actions, audit, context_processors, first_admin
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import InvitationForm, NewAccountForm, RoleForm, SetupForm, TeamForm
from branchwise.accounts.middleware import counts_wrong_links
from branchwise.accounts.models import INVITATION_DAYS, Invitation, Role, User
from branchwise.common import locks, paging
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, go_to, shown_once, site_url


@login_not_required
def start(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        if first_admin.is_needed():
            return render(request, "accounts/no_admin.html")
        return redirect("account_login")
    me = context_processors.last_visited(request, context_processors.memberships(request.user))
    return redirect(me.team) if me else render(request, "accounts/no_team.html")


@login_not_required
@counts_wrong_links
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not first_admin.accepts(token):
        return render(request, "accounts/closed_link.html", status=404)
    if request.method == "POST":
        perform_login(request, first_admin.create(**cleaned(SetupForm(request.POST))))
        return go_to(request, "/")
    return render(request, "accounts/setup.html", {"form": SetupForm()})


@login_not_required
@counts_wrong_links
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = access.open_invitation(token)
    if invitation is None:
        return render(request, "accounts/closed_link.html", status=404)
    if request.method != "POST":
        mine = invitation.team.memberships.filter(user_id=request.user.pk or 0).first()
        context = {
            "invitation": invitation,
            "token": token,
            "form": NewAccountForm(),
            "already": mine,
            "provider": settings.OIDC_NAME,
        }
        return render(request, "accounts/join.html", context)
    if isinstance(request.user, User):
        actions.join(user=request.user, token=token)
    else:
        user = actions.sign_up(token=token, **cleaned(NewAccountForm(request.POST)))
        perform_login(request, user)
    return go_to(request, invitation.team.get_absolute_url())


def new_team(request: SignedInRequest) -> HttpResponse:
    access.server_admin(request.user)
    if request.method == "POST":
        team = actions.create_team(actor=request.user, **cleaned(TeamForm(request.POST)))
        return go_to(request, _people_page(team.pk))
    return render(request, "accounts/new_team.html", {"form": TeamForm()})


def people(request: SignedInRequest, team_id: int, made: Invitation | None = None) -> HttpResponse:
    me = access.membership(request.user, team_id)
    memberships = me.team.memberships.select_related("user").order_by("id")
    context: dict[str, Any] = {"me": me, "people": paging.page(request, memberships)}
    if me.is_admin:
        invitations = me.team.invitations.still_open().select_related("created_by")
        context |= {
            "invitations": paging.page(request, invitations.order_by("-id"), "links"),
            "made": made,
            "invitation_days": INVITATION_DAYS,
            "form": InvitationForm(),
            "team_form": TeamForm(initial={"name": me.team.name}),
            "roles": Role.choices,
            "is_sole_admin": memberships.filter(role=Role.ADMIN).count() == 1,
            "site_url": site_url(request),
            "events": audit.history(me.team)[:50],
        }
    return render(request, "accounts/people.html", context)


@require_POST
@never_cache
def invite(request: SignedInRequest, team_id: int) -> HttpResponse:
    fields = cleaned(InvitationForm(request.POST))
    made = actions.invite(actor=request.user, team_id=team_id, **fields)
    return shown_once(people(request, team_id, made), "#invitations")


@require_POST
def rename_team(request: SignedInRequest, team_id: int) -> HttpResponse:
    with locks.held(f"name of team {team_id}"):
        stored = {"name": access.admin(request.user, team_id).team.name}
        fields = cleaned(TeamForm(request.POST, initial=stored))
        actions.rename_team(actor=request.user, team_id=team_id, **fields)
    return done(request, _people_page(team_id))


@require_POST
def revoke(request: SignedInRequest, team_id: int, invitation_id: int) -> HttpResponse:
    actions.revoke(actor=request.user, team_id=team_id, invitation_id=invitation_id)
    return done(request, _people_page(team_id))


@require_POST
def change_role(request: SignedInRequest, team_id: int, user_id: int) -> HttpResponse:
    role = cleaned(RoleForm(request.POST))["role"]
    actions.change_role(actor=request.user, team_id=team_id, user_id=user_id, role=role)
    return done(request, _people_page(team_id))


@require_POST
def remove(request: SignedInRequest, team_id: int, user_id: int) -> HttpResponse:
    actions.remove(actor=request.user, team_id=team_id, user_id=user_id)
    if user_id == request.user.pk:
        return go_to(request, "/")
    return done(request, _people_page(team_id))


def _people_page(team_id: int) -> str:
    return reverse("people", args=[team_id])
