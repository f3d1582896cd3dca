"""Publishes the changes of a search, which come in bursts.

The worker only says that something changed. A web process that has the page open then draws it, so
drawing never holds up a model call, and nothing is drawn for an empty room.
"""

import logging
import threading
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import connection

from decisions.live import frames

logger = logging.getLogger(__name__)


class Soon:
    """Acts on a decision after a moment, once however often it was asked to meanwhile."""

    def __init__(self, act: Callable[[int], None], *, seconds: float) -> None:
        self._act, self._seconds = act, seconds
        self._due: dict[int, threading.Timer] = {}

    def __call__(self, decision_id: int) -> None:
        timer = threading.Timer(self._seconds, self._fire, [decision_id])
        if self._due.setdefault(decision_id, timer) is timer:
            timer.start()

    def _fire(self, decision_id: int) -> None:
        del self._due[decision_id]
        try:
            self._act(decision_id)
        except Exception:
            logger.exception("A change to decision %s was not published", decision_id)
        finally:
            connection.close()


def _announce(decision_id: int) -> None:
    async_to_sync(get_channel_layer().group_send)(frames.group(decision_id), {"type": "changed"})


announce = Soon(_announce, seconds=0.12)
