"""Whether the database, the broker and a worker all answer."""

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from kombu.exceptions import OperationalError
from redis import RedisError

from accounts.valkey import valkey
from branchwise.celery import app


@login_not_required
def healthz(request: HttpRequest) -> JsonResponse:
    broker = _broker_answers()
    parts = {
        "database": _database_answers(),
        "broker": broker,
        "worker": broker and worker_answers(),
    }
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


def worker_answers() -> bool:
    try:
        return bool(app.control.ping(timeout=0.4, limit=1))
    except (OperationalError, RedisError):
        return False


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return False
    return True


def _broker_answers() -> bool:
    try:
        return bool(valkey().ping())
    except RedisError:
        return False
