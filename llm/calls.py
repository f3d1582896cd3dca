"""One bounded, structured call to a model."""

from collections.abc import Callable
from concurrent.futures import wait

from django.db import connection

from llm import endpoints, schemas
from llm.endpoints import Endpoint
from llm.messages import ModelError, Reply, Request
from llm.models import CachedReply

HEARTBEAT_SECONDS = 3

SELF_CHECK = Request(
    system="You answer in JSON.",
    prompt="Name one database, and rate how widely it is used from 0 to 10.",
    schema=schemas.record({"name": schemas.TEXT, "rating": schemas.whole_number(0, 10)}),
    max_tokens=150,
    temperature=0,
)


def ask(
    endpoint: Endpoint, request: Request, *, is_wanted: Callable[[], bool] = lambda: True
) -> Reply:
    """Returns a reply that fits the request's schema, or raises `ModelError`.

    `is_wanted` is asked every few seconds, and cancels the call by saying no.
    """
    # The provider libraries take two seconds and 70 MB, which an idle instance should not pay.
    from llm import client

    call = client.start(endpoint, request)
    try:
        while True:
            _release_connection()
            if wait([call], timeout=HEARTBEAT_SECONDS).done:
                return call.result()
            if not is_wanted():
                raise ModelError("The call was cancelled.")
    finally:
        call.cancel()


def warm_up() -> None:
    """Loads all that the first call would otherwise wait for."""
    from llm import client

    if endpoint := endpoints.active():
        client.prepare(endpoint)
    _release_connection()


def self_check(endpoint: Endpoint) -> None:
    ask(endpoint, SELF_CHECK)


def recall(endpoint: Endpoint, request: Request, *, team_id: int) -> Reply | None:
    cached = CachedReply.objects.filter(team_id=team_id, digest=_digest(endpoint, request)).first()
    return Reply(cached.data, endpoint.model) if cached else None


def remember(endpoint: Endpoint, request: Request, reply: Reply, *, team_id: int) -> None:
    CachedReply.objects.bulk_create(
        [CachedReply(team_id=team_id, digest=_digest(endpoint, request), data=reply.data)],
        update_conflicts=True,
        unique_fields=["team", "digest"],
        update_fields=["data"],
    )


def _digest(endpoint: Endpoint, request: Request) -> str:
    # The built-in runtime gets a new port at each start.
    return request.digest(endpoint.model, "" if endpoint.is_builtin else endpoint.url)


def _release_connection() -> None:
    # More calls can be in flight than the pool has connections.
    if not connection.in_atomic_block:
        connection.close()
