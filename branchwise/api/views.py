"""The page of tokens, and the answer to an address that the API does not have."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from branchwise.accounts import tokens
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import TokenForm
from branchwise.api import errors, v1
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, shown_once, site_url


@csrf_exempt
@login_not_required
def unknown(request: HttpRequest, **_: str) -> HttpResponse:
    return errors.reply(
        404, f"There is no such operation. {reverse('api:openapi-json')} lists them."
    )


@never_cache
def token_page(request: SignedInRequest) -> HttpResponse:
    secret = ""
    if request.method == "POST":
        secret = tokens.make(actor=request.user, **cleaned(TokenForm(request.POST)))
    context = {
        "secret": secret,
        "tokens": request.user.tokens.all(),
        "form": TokenForm(),
        "root": site_url(request) + v1.ROOT,
    }
    page = render(request, "api/tokens.html", context)
    return shown_once(page, "#tokens") if secret else page


@require_POST
def revoke(request: SignedInRequest, token_id: int) -> HttpResponse:
    tokens.revoke(actor=request.user, token_id=token_id)
    return done(request, reverse("tokens"))
