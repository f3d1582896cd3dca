from allauth.account.utils import get_next_redirect_url, perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from branchwise.accounts import access, actions, oidc
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import ConfirmingForm
from branchwise.accounts.models import User
from branchwise.accounts.views.passwords import require_password
from branchwise.common import ratelimits
from branchwise.common.errors import Refused, cleaned
from branchwise.common.responses import go_to, is_htmx


@login_not_required
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    _require_provider()
    token = request.POST.get("invitation", "")
    if token:
        ratelimits.LINKS.require_left(ratelimits.client_address(request))
        if "\0" in token or access.open_invitation(token) is None:
            ratelimits.LINKS.note(ratelimits.client_address(request), token)
            raise Refused(actions.NO_LONGER_OPEN)
    return _leave(request, invitation=token, next=get_next_redirect_url(request) or "/")


@require_POST
def connect(request: SignedInRequest) -> HttpResponse:
    _require_provider()
    require_password(request, cleaned(ConfirmingForm(request.POST))["password"])
    return _leave(request, connects=request.user.pk)


@require_POST
def fetch_address(request: SignedInRequest) -> HttpResponse:
    _require_provider()
    return _leave(request, fetches_address=True)


@login_not_required
@require_GET
@never_cache
def callback(request: HttpRequest) -> HttpResponse:
    _require_provider()
    try:
        return _arrive(request)
    except Refused as refusal:
        return render(request, "accounts/not_signed_in.html", {"refusal": refusal}, status=403)


def _require_provider() -> None:
    if not settings.OIDC_URL:
        raise Http404


def _leave(request: HttpRequest, **purpose: object) -> HttpResponse:
    # Its app is installed only while a provider is set.
    from branchwise.accounts import oidc_provider  # noqa: PLC0415

    url = oidc_provider.leave(request, purpose)
    if is_htmx(request):
        return go_to(request, url)
    # `form-action 'self'` stops a form's redirects, and the provider's can lead to any host.
    return render(request, "accounts/leaving.html", {"url": url, "provider": settings.OIDC_NAME})


def _arrive(request: HttpRequest) -> HttpResponse:
    # Its app is installed only while a provider is set.
    from branchwise.accounts import oidc_provider  # noqa: PLC0415

    claims, purpose = oidc_provider.come_back(request)
    if "connects" in purpose:
        if not isinstance(request.user, User) or request.user.pk != purpose["connects"]:
            raise Refused("You were signed out meanwhile, so nothing was connected.")
        oidc.connect(claims, user=request.user)
        messages.success(request, f"You can now sign in with {settings.OIDC_NAME}.")
        return redirect("account_change_password")
    if "fetches_address" in purpose:
        if not isinstance(request.user, User):
            raise Refused("You were signed out meanwhile, so nothing was changed.")
        email = oidc.take_address(claims, user=request.user)
        messages.success(request, f"Your address is {email}.")
        return redirect("profile")
    if purpose["invitation"]:
        user = oidc.accept_invitation(claims, token=purpose["invitation"])
    else:
        user = oidc.recognise(claims)
    return perform_login(request, user, redirect_url=purpose["next"])
