"""The shared Valkey client. Nothing kept there needs to survive."""

from functools import cache
from typing import Any

from django.conf import settings
from redis import Redis


@cache
def valkey() -> Any:
    return Redis.from_url(settings.REDIS_URL, decode_responses=True, socket_timeout=5)
