"""The names of a room's channel, and of what it keeps in Valkey or in Django's cache."""

from django.core.cache import cache

from branchwise.common.valkey import valkey


def group(decision_id: int) -> str:
    return f"room.{decision_id}"


def room_key(decision_id: int, *parts: object) -> str:
    return ":".join(map(str, ["room", decision_id, *parts]))


def forget_all() -> None:
    """Only those of rooms: an outside server may hold others' keys too."""
    for pattern in ("room:*", cache.make_key("room:*")):
        for key in valkey().scan_iter(pattern, count=1000):
            valkey().delete(key)
