"""What a supervisor, a load balancer and a monitor each ask."""

from contextlib import suppress

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, JsonResponse
from kombu.exceptions import OperationalError
from redis import RedisError

from branchwise.common.valkey import valkey
from branchwise.server.celery import app

_was_migrated = False


@login_not_required
def livez(request: HttpRequest) -> JsonResponse:
    """It asks no store, since starting this process again would not bring one back."""
    return _verdict({"web": True})


@login_not_required
def readyz(request: HttpRequest) -> JsonResponse:
    """Whether this process can serve pages, which it can without a broker or a worker."""
    database = _database_answers()
    return _verdict({"database": database, "migrated": database and _is_migrated()})


@login_not_required
def healthz(request: HttpRequest) -> JsonResponse:
    broker = _broker_answers()
    # First, so that no connection to the database is held while it waits.
    worker = broker and worker_answers()
    return _verdict({"database": _database_answers(), "broker": broker, "worker": worker})


def _verdict(parts: dict[str, bool]) -> JsonResponse:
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


def _is_migrated() -> bool:
    # Loading the migrations is slow, and once they are applied they stay so.
    global _was_migrated
    if not _was_migrated:
        with suppress(DatabaseError):
            executor = MigrationExecutor(connection)
            _was_migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    return _was_migrated


def _broker_answers() -> bool:
    try:
        return bool(valkey().ping())
    except RedisError:
        return False
