"""What a room keeps in Valkey, by itself or through Django's cache."""

from django.core.cache import cache

from accounts.valkey import valkey


def of(decision_id: int, *parts: object) -> str:
    return ":".join(map(str, ["room", decision_id, *parts]))


def forget_all() -> None:
    """Only those of rooms: an outside server may hold others' keys too."""
    for pattern in ("room:*", cache.make_key("room:*")):
        for key in valkey().scan_iter(pattern, count=1000):
            valkey().delete(key)
