"""Renders what a change touched, once, and sends it to every socket in the decision's room."""

from contextlib import suppress

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.template.loader import render_to_string
from redis.exceptions import LockError

from accounts.valkey import valkey
from decisions.live import frames
from decisions.models import Decision
from decisions.room import Room
from decisions.topics import Topic

FRAGMENTS = {
    Topic.GRAPH: ("tree", "outline", "matrix"),
    Topic.SEARCH: ("search",),
    Topic.BALLOT: ("tally",),
    Topic.ATTENDANCE: ("attendance",),
    Topic.MEETING: ("meeting",),
}
LOCK_SECONDS = 30
DAY = 24 * 3600


def publish(decision_id: int) -> None:
    """One writer sends at a time. Those who arrive meanwhile leave their change to that one."""
    store = valkey()
    unsent = f"room:{decision_id}:unsent"
    store.set(unsent, 1, ex=DAY)
    lock = store.lock(f"room:{decision_id}:sending", timeout=LOCK_SECONDS)
    while store.exists(unsent) and lock.acquire(blocking=False):
        try:
            store.delete(unsent)
            _send_latest(decision_id)
        finally:
            with suppress(LockError):
                lock.release()


def _send_latest(decision_id: int) -> None:
    decision = Decision.objects.get(pk=decision_id)
    key = f"room:{decision_id}:sent"
    sent = int(valkey().get(key) or decision.revision - 1)
    if sent == decision.revision:
        return
    topics = [Topic(name) for name, at in decision.topic_revisions.items() if at > sent]
    names = [] if Topic.PAGE in topics else [name for each in topics for name in FRAGMENTS[each]]
    context = {"decision": decision, "room": Room.shown(decision)}
    html = "".join(render_to_string(f"decisions/room/{name}.html", context) for name in names)
    event = frames.push(frames.update(sent, decision.revision, topics, html))
    async_to_sync(get_channel_layer().group_send)(frames.group(decision_id), event)
    valkey().set(key, decision.revision, ex=DAY)
