"""Makes requests inside this process, and prints each one's queries and peak of Python memory."""

import json
import os
import sys
import tracemalloc
from typing import Any

import django
from django.db import connection
from django.test import Client


def cost(client: Client, url: str, fields: dict[str, Any] | None) -> tuple[int, int]:
    queries = []

    def note(execute: Any, *query: Any) -> Any:
        queries.append(None)
        return execute(*query)

    if fields is None:
        # Whatever it imports and compiles would count as its memory.
        client.get(url)
    tracemalloc.start()
    with connection.execute_wrapper(note):
        reply = client.get(url) if fields is None else client.post(url, fields)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert reply.status_code in (200, 204), (url, reply.status_code)
    return len(queries), peak


def main(decision: int, session: str, requests: dict[str, Any]) -> None:
    client = Client(headers={"Host": "localhost", "HX-Request": "true"})
    client.cookies["branchwise_session"] = session
    root = f"/decisions/{decision}/"
    print(json.dumps({path: cost(client, root + path, each) for path, each in requests.items()}))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "branchwise.server.settings"
    django.setup()
    main(**json.loads(sys.argv[1]))
