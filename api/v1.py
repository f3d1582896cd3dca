"""Version 1 of the API. This module is also its own URL configuration."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import Resolver404, path, resolve
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.operation import Operation

from accounts.limits import TooMany
from api import errors
from api.bearer import PersonalToken, too_many
from api.resources import decisions, exports, gates, me, records, searches, studies, triggers

ROOT = "/api/v1"
SCHEMA_URL = f"{ROOT}/openapi.json"


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods by it, so it must not hold a module's path."""
        return operation.view_func.__name__


api = Api(
    title="Branchwise",
    version="1",
    description="Decisions, searches, studies, gates, exports, the log and its triggers.",
    auth=PersonalToken(),
    # Ninja's own pages load their scripts from another host.
    openapi_url=None,
    docs_url=None,
)
errors.handle_in(api)
api.add_exception_handler(TooMany, too_many)
for resource in (me, decisions, searches, studies, gates, exports, records, triggers):
    api.add_router("", resource.router)


@cache
def schema() -> dict[str, Any]:
    written = api.get_openapi_schema(path_prefix=f"{ROOT}/")
    errors.describe_in(written)
    return written


@require_safe
def schema_file(request: HttpRequest) -> HttpResponse:
    return JsonResponse(schema())


urlpatterns = [path(SCHEMA_URL[1:], schema_file), path(f"{ROOT[1:]}/", api.urls)]


def answer(request: HttpRequest) -> HttpResponse:
    try:
        match = resolve(request.path_info, urlconf=__name__)
    except Resolver404:
        match = None
    # Ninja's view for the root only raises, which would give the site's HTML page.
    if match is None or match.url_name == "api-root":
        return errors.reply(404, f"There is no such operation. {SCHEMA_URL} lists them.")
    response: HttpResponse = match.func(request, **match.kwargs)
    if response.status_code == 405:
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        return errors.reply(405, f"This address takes {allowed}.", headers={"Allow": allowed})
    return response
