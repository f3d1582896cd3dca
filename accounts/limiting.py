"""Applies the limits to pages. The API counts by token, in api/bearer.py."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from accounts import addresses, limits
from accounts.limits import TooMany
from accounts.rendering import is_htmx

LinkView = Callable[..., HttpResponse]


class LimitRequests(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        has_token = request.headers.get("Authorization", "").lower().startswith("bearer ")
        if request.path in settings.PROBES or (has_token and request.path.startswith("/api/")):
            return None
        try:
            if request.user.is_authenticated:
                limits.BY_PERSON.spend(request.user.pk)
            else:
                limits.BY_VISITORS.spend(addresses.of(request))
        except TooMany as refusal:
            return self.process_exception(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, TooMany):
            return None
        template = "components/refusal.html" if is_htmx(request) else "429.html"
        # With no request in the context, so that it costs no query.
        page = render_to_string(template, {"refusal": exception})
        return HttpResponse(page, status=429, headers=exception.headers)


def counts_wrong_links(view: LinkView) -> LinkView:
    """For a view that answers 404 to a token that it does not accept."""

    @wraps(view)
    def counted(request: HttpRequest, token: str) -> HttpResponse:
        address = addresses.of(request)
        limits.LINKS.require_left(address)
        response = view(request, token)
        if response.status_code == 404:
            limits.LINKS.note(address, token)
        return response

    return counted
