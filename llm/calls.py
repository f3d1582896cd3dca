"""One bounded, structured call to a model."""

from concurrent.futures import Future
from types import ModuleType

from django.db import connection

from llm import endpoints, schemas
from llm.endpoints import Endpoint
from llm.messages import Reply, Request

SELF_CHECK = Request(
    system="You answer in JSON.",
    prompt="Name one database, and rate how widely it is used from 0 to 10.",
    schema=schemas.record({"database": schemas.TEXT, "rating": schemas.whole_number(0, 10)}),
    max_tokens=150,
    temperature=0,
)


def start(endpoint: Endpoint, request: Request) -> Future[Reply]:
    """It ends in a reply that fits the request's schema, or in `ModelError`."""
    return _client().start(endpoint, request)


def ask(endpoint: Endpoint, request: Request) -> Reply:
    release_connection()
    return start(endpoint, request).result()


def warm_up() -> None:
    """Loads all that the first call would otherwise wait for."""
    if endpoint := endpoints.active():
        _client().prepare(endpoint)
    release_connection()


def self_check(endpoint: Endpoint) -> None:
    ask(endpoint, SELF_CHECK)


def release_connection() -> None:
    """For before a wait: more calls can be in flight than the pool has connections."""
    if not connection.in_atomic_block:
        connection.close()


def _client() -> ModuleType:
    # The provider libraries take two seconds and 50 MB, which an idle instance should not pay.
    from llm import client  # noqa: PLC0415

    return client
