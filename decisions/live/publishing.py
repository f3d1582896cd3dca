"""Renders what a change touched, once, and sends it to every socket in the decision's room."""

from collections.abc import Iterable
from contextlib import suppress

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.template.loader import render_to_string
from redis.exceptions import LockError

from accounts.valkey import valkey
from decisions.live import bursts, frames, keys, presence
from decisions.models import Decision
from decisions.room import DecisionPresenter
from decisions.topics import Topic

FRAGMENTS = {
    Topic.SEARCH: "search",
    Topic.BALLOT: "tally",
    Topic.ATTENDANCE: "attendance",
    Topic.MEETING: "meeting",
}
# A killed process holds up its rooms for this long. A drawing that takes longer can be overtaken,
# which does no harm: a page takes only what follows its own revision.
LOCK_SECONDS = 5
DAY = 24 * 3600


def publish_change(*, decision_id: int, comes_in_bursts: bool, **_: object) -> None:
    if comes_in_bursts:
        bursts.announce(decision_id)
    else:
        publish(decision_id)


def publish(decision_id: int) -> None:
    """One writer sends at a time. Those who arrive meanwhile leave their change to that one."""
    store = valkey()
    unsent = keys.of(decision_id, "unsent")
    store.set(unsent, 1, ex=DAY)
    lock = store.lock(keys.of(decision_id, "sending"), timeout=LOCK_SECONDS)
    if not lock.acquire(blocking=False):
        return
    try:
        store.delete(unsent)
        _send_latest(decision_id)
    finally:
        with suppress(LockError):
            lock.release()
    # Not here and now, or in a busy room this writer would never get their answer.
    if store.exists(unsent):
        publish_soon(decision_id)


publish_soon = bursts.Soon(publish, seconds=0.02)


def _send_latest(decision_id: int) -> None:
    decision = Decision.objects.get(pk=decision_id)
    key = keys.of(decision_id, "sent")
    sent = int(valkey().get(key) or decision.revision - 1)
    if sent == decision.revision:
        return
    topics = [Topic(name) for name, at in decision.topic_revisions.items() if at > sent]
    message = _message(DecisionPresenter(decision), sent, topics)
    async_to_sync(get_channel_layer().group_send)(frames.group(decision_id), message)
    valkey().set(key, decision.revision, ex=DAY)


def _message(room: DecisionPresenter, since: int, topics: list[Topic]) -> frames.Message:
    decision = room.decision
    refetch = frames.update(since, decision.revision, [Topic.PAGE])
    if Topic.PAGE in topics:
        return frames.push(refetch, revision=decision.revision)
    small = _render(room, (FRAGMENTS[each] for each in topics if each in FRAGMENTS))
    by_tab = {}
    for tab, names in frames.LARGE.items() if Topic.GRAPH in topics else ():
        # Nothing is drawn for a tab that nobody has open. Whoever has just opened it refetches.
        by_tab[tab] = refetch
        if presence.is_watched(decision.pk, tab):
            by_tab[tab] = frames.update(
                since, decision.revision, topics, small + _render(room, names)
            )
    frame = frames.update(since, decision.revision, topics, small)
    return frames.push(frame, by_tab, revision=decision.revision)


def _render(room: DecisionPresenter, names: Iterable[str]) -> str:
    context = {"decision": room.decision, "room": room}
    return "".join(render_to_string(f"decisions/room/{name}.html", context) for name in names)
