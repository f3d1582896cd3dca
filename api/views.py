"""The page of tokens, and the answer to an address that the API does not have."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts import tokens
from accounts.forms import TokenForm
from accounts.refusals import cleaned
from accounts.rendering import Request, done, shown_once, site_url
from api import errors, v1


@csrf_exempt
@login_not_required
def unknown(request: HttpRequest, **_: str) -> HttpResponse:
    return errors.reply(
        404, f"There is no such operation. {reverse('api:openapi-json')} lists them."
    )


@never_cache
def token_page(request: Request) -> HttpResponse:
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
def revoke(request: Request, token_id: int) -> HttpResponse:
    tokens.revoke(actor=request.user, token_id=token_id)
    return done(request, reverse("tokens"))
