from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.refusals import Conflict, Refused
from accounts.rendering import is_htmx


class SignInRequired(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponseBase | None:
        # No cookie counts in the API. Its operations ask for a token.
        if request.resolver_match and request.resolver_match.namespace == "api":
            return None
        return super().process_view(request, *view)

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # htmx would follow a redirect, and put the sign-in page inside a panel.
        if is_htmx(request):
            return HttpResponse(status=401)
        return super().handle_no_permission(request, view_func)


class ShowRefusals(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refused):
            return None
        template = "components/refusal.html" if is_htmx(request) else "refused.html"
        status = 409 if isinstance(exception, Conflict) else 422
        return render(request, template, {"refusal": exception}, status=status)
