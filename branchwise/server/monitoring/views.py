import platform
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from branchwise.accounts import access
from branchwise.accounts.access import SignedInRequest
from branchwise.llm import endpoints
from branchwise.runs import metrics as run_metrics
from branchwise.runs.metrics import CallOutcome
from branchwise.server.monitoring import heartbeats, statistics
from branchwise.server.monitoring.metrics import CONTENT_TYPE, exposition

SPENDING_DAYS = 30
MAIL_DAYS = 7
CAUSES = {
    CallOutcome.UNAVAILABLE: "Unreachable, busy or too slow",
    CallOutcome.REFUSED: "Refused, as for a wrong key",
    CallOutcome.UNUSABLE: "Unusable reply",
    CallOutcome.LOST: "Lost by a worker",
}


@login_not_required
@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return _said("Set BRANCHWISE_METRICS_TOKEN to turn metrics on.", 404)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.METRICS_TOKEN):
        advice = "Send the metrics token, as “Authorization: Bearer TOKEN”."
        return _said(advice, 401, {"WWW-Authenticate": "Bearer"})
    return HttpResponse(exposition(), CONTENT_TYPE)


def _said(text: str, status: int, headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain; charset=utf-8", status, headers=headers)


@never_cache
@require_safe
def status(request: SignedInRequest) -> HttpResponse:
    access.server_admin(request.user)
    context = {
        "version": version("branchwise"),
        "python": platform.python_version(),
        "model": endpoints.active(),
        "queue": statistics.queue(),
        "spending": statistics.spending(SPENDING_DAYS),
        "spending_days": SPENDING_DAYS,
        "total_cost": statistics.spending().cost,
        "sends_mail": settings.SENDS_MAIL,
        "unsent": statistics.unsent().count(),
        "retrying": statistics.unsent().exclude(error="").count(),
        "given_up": statistics.given_up(MAIL_DAYS).count(),
        "mail_days": MAIL_DAYS,
        "disk": statistics.disk(),
        "database_bytes": statistics.database_bytes(),
        "has_metrics": bool(settings.METRICS_TOKEN),
    }
    return render(request, "server/status.html", context | _from_broker())


def _from_broker() -> dict[str, Any]:
    try:
        processes, calls = heartbeats.alive(), run_metrics.recent()
    except RedisError:
        return {"has_broker": False}
    return {
        "has_broker": True,
        **{name: [p for p in processes if p.service == name] for name in heartbeats.SERVICES},
        "sockets": sum(each.sockets for each in processes),
        "calls": calls,
        "answered": calls.outcomes[CallOutcome.ANSWERED],
        "errors": {CAUSES[cause]: count for cause, count in calls.errors.items() if count},
        "hours": run_metrics.RECENT_HOURS,
    }
