from allauth.account import views as allauth
from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from branchwise.accounts import actions, notifications, oidc, password_resets
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import ConfirmingForm, ForgottenForm, NewPasswordForm
from branchwise.accounts.middleware import counts_wrong_links
from branchwise.common import ratelimits
from branchwise.common.errors import Refused, cleaned
from branchwise.common.responses import go_to, site_url


@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    return allauth.LoginView.as_view(extra_context={"provider": settings.OIDC_NAME})(request)


def change(request: SignedInRequest) -> HttpResponse:
    user = request.user
    context = {
        "provider": settings.OIDC_NAME,
        "is_connected": oidc.is_connected(user),
        "confirming": ConfirmingForm(),
    }
    if not user.has_usable_password():
        return render(request, "account/password_change.html", context)
    view = allauth.PasswordChangeView.as_view(extra_context=context)
    if request.method in ("GET", "HEAD"):
        return view(request)
    before = user.password
    with ratelimits.password_attempt(user.email, ratelimits.client_address(request)) as attempt:
        response = view(request)
        attempt.was_right = user.password != before
    if attempt.was_right:
        actions.recheck_after_commit(user.pk)
    return response


@login_not_required
def forgotten(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        email = cleaned(ForgottenForm(request.POST))["email"]
        ratelimits.RESETS_BY.spend(ratelimits.client_address(request))
        ratelimits.RESETS_FOR.spend(email.lower())
        password_resets.mail_link(email=email, site_url=site_url(request))
        return go_to(request, reverse("forgotten", query={"sent": ""}))
    context = {
        "form": ForgottenForm(),
        "can_be_mailed": notifications.mails_links(),
        "is_sent": "sent" in request.GET,
        "hours": password_resets.HOURS,
    }
    return render(request, "accounts/forgotten.html", context)


@login_not_required
@never_cache
@counts_wrong_links
def reset(request: HttpRequest, token: str) -> HttpResponse:
    found = password_resets.open_link(token)
    if found is None:
        return render(request, "accounts/closed_link.html", status=404)
    if request.method == "POST":
        password = cleaned(NewPasswordForm(request.POST))["password"]
        perform_login(request, password_resets.use(token=token, password=password))
        return go_to(request, "/")
    context = {"person": found.person, "token": token, "form": NewPasswordForm()}
    return render(request, "accounts/reset.html", context)


def require_password(request: SignedInRequest, password: str) -> None:
    """Before a change that would make a borrowed browser a way in for good."""
    address = ratelimits.client_address(request)
    with ratelimits.password_attempt(request.user.email, address) as attempt:
        attempt.was_right = request.user.check_password(password)
    if not attempt.was_right:
        raise Refused("That is not your password.")
