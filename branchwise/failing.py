"""The answer to a request that broke, in a view or in any middleware. It needs no database."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from accounts import outages
from api import errors


def server_error(request: HttpRequest) -> HttpResponse:
    outage = outages.behind(sys.exception())
    if outage is None:
        return defaults.server_error(request)
    if request.path.startswith("/api/"):
        return errors.reply(outage.status, outage.message, headers=outages.RETRY_AFTER)
    # The failure may have come before the middleware that reads this header.
    is_htmx = request.headers.get("HX-Request") == "true"
    template = "components/outage.html" if is_htmx else "outage.html"
    content = render_to_string(template, {"outage": outage, "is_write": request.method == "POST"})
    return HttpResponse(content, status=outage.status, headers=outages.RETRY_AFTER)
