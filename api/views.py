"""The way into the API, and the page of tokens. Both load the API only once they are used."""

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
from api import reference


@csrf_exempt
@login_not_required
def door(request: HttpRequest) -> HttpResponse:
    """No cookie counts here, so there is no request to forge."""
    from api import v1  # pydantic is slow to load.

    return v1.answer(request)


@never_cache
def token_page(request: Request) -> HttpResponse:
    from api import v1  # pydantic is slow to load.

    secret = ""
    if request.method == "POST":
        secret = tokens.make(actor=request.user, **cleaned(TokenForm(request.POST)))
    context = {
        "secret": secret,
        "tokens": request.user.tokens.all(),
        "form": TokenForm(),
        "root": site_url(request) + v1.ROOT,
        "schema_url": v1.SCHEMA_URL,
        "resources": reference.of(v1.schema(), root=v1.ROOT),
    }
    page = render(request, "api/tokens.html", context)
    return shown_once(page, "#tokens") if secret else page


@require_POST
def revoke(request: Request, token_id: int) -> HttpResponse:
    tokens.revoke(actor=request.user, token_id=token_id)
    return done(request, reverse("tokens"))
