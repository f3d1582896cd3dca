"""Shares a worker's threads, so that one team's slow links cannot take them all."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

_fetching: Counter[int] = Counter()
_lock = threading.Lock()


@contextmanager
def place(team_id: int) -> Iterator[bool]:
    """Says whether there is one. A team gets half of them at most."""
    most = settings.FETCHES_AT_ONCE
    with _lock:
        is_free = _fetching.total() < most and _fetching[team_id] < most / 2
        _fetching[team_id] += is_free
    try:
        yield is_free
    finally:
        with _lock:
            _fetching[team_id] -= is_free
