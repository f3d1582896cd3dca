"""The pages on which admins look after accounts."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import access, deactivating
from accounts.models import User
from accounts.passwords import resets
from accounts.rendering import Request, done, shown_once, site_url


@require_safe
def everyone(request: Request) -> HttpResponse:
    access.server_admin(request.user)
    people = User.objects.prefetch_related("memberships__team").order_by("name", "id")
    return render(request, "accounts/everyone.html", {"people": people})


@require_safe
def account(request: Request, user_id: int) -> HttpResponse:
    return _page(request, user_id)


@require_POST
@never_cache
def make_reset_link(request: Request, user_id: int) -> HttpResponse:
    path = resets.make_link(actor=request.user, user_id=user_id)
    page = _page(request, user_id, link=site_url(request) + path)
    return shown_once(page, "#reset")


@require_POST
def deactivate(request: Request, user_id: int) -> HttpResponse:
    deactivating.deactivate(actor=request.user, user_id=user_id)
    return done(request, reverse("account", args=[user_id]))


@require_POST
def reactivate(request: Request, user_id: int) -> HttpResponse:
    deactivating.reactivate(actor=request.user, user_id=user_id)
    return done(request, reverse("account", args=[user_id]))


def _page(request: Request, user_id: int, link: str = "") -> HttpResponse:
    person = access.account(request.user, user_id)
    context = {
        "person": person,
        "link": link,
        "hours": resets.HOURS,
        "no_reset": resets.obstacle(request.user, person),
        "no_switch": deactivating.obstacle(request.user, person),
    }
    return render(request, "accounts/account.html", context)
