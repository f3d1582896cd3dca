"""Counts that one process keeps in its own memory, for the time that Valkey is down."""

import heapq
import math
import threading
import time
from dataclasses import dataclass, field

MOST_KEYS = 50_000


@dataclass
class _Count:
    ends: float
    number: int = 0
    seen: set[str] = field(default_factory=set)


class LocalCounts:
    def __init__(self) -> None:
        self._counts: dict[str, _Count] = {}
        self._mutex = threading.Lock()

    def add(self, key: str, amount: int, *, seconds: int, once_for: str = "") -> tuple[int, int]:
        """Returns the count, and the seconds that are left of its period."""
        now = time.monotonic()
        with self._mutex:
            count = self._counts.get(key)
            if count is None or count.ends <= now:
                if amount <= 0:
                    return 0, 0
                self._make_room(now)
                count = self._counts[key] = _Count(ends=now + seconds)
            if once_for not in count.seen:
                count.number += amount
            if once_for:
                count.seen.add(once_for)
            return count.number, math.ceil(count.ends - now)

    def _make_room(self, now: float) -> None:
        """The highest counts stay, so that a flood of new keys frees nobody from a limit."""
        if len(self._counts) >= MOST_KEYS:
            live = (each for each in self._counts.items() if each[1].ends > now)
            self._counts = dict(heapq.nlargest(MOST_KEYS // 2, live, lambda each: each[1].number))
