"""Renders what a change touched, once, and sends it to every socket in the decision's room."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from django.db import connection, transaction
from django.template.loader import render_to_string

from branchwise.common import broadcast, processes
from branchwise.common.valkey import valkey
from decisions.changes import Area
from decisions.models import Decision
from decisions.options import sizes
from decisions.search import progress
from decisions.web.live import fragments, presence, pushes, redraws, room_keys, votes
from decisions.web.presenters.decision import DecisionPresenter

# A killed process holds up its rooms for this long. A drawing that takes longer can be overtaken,
# which does no harm: a page takes only what follows its own revision.
LOCK_SECONDS = 5
DAY = 24 * 3600
# Votes that are closer together are a burst, which the room hears of ten times a second.
BURST_GAP_MS, BURST_SECONDS = 40, 0.1
# While a room fills, it hears who has joined twice a second.
SHORTLY_SECONDS = 0.5
TIMER = "publisher"

logger = logging.getLogger(__name__)


def publish_change(
    *, decision_id: int, areas: set[Area], comes_in_bursts: bool, **_: object
) -> None:
    if comes_in_bursts:
        # After the last change there is nothing to wait for.
        (announce_soon if progress.is_running(decision_id) else announce)(decision_id)
    elif areas == {Area.ATTENDANCE} and _has_heard_of_attendance(decision_id):
        publish_shortly(decision_id)
    elif areas != {Area.BALLOT}:
        publish(decision_id)
    elif _is_burst_of_votes(decision_id):
        publish_votes_soon(decision_id)
    else:
        publish(decision_id, after_vote=True)


def tell_own_pages(decision_id: int, user_id: int, revision: int, form_key: str) -> None:
    """The room hears only a count, which would leave the former vote on a voter's other device."""
    transaction.on_commit(
        lambda: pushes.send_own(decision_id, user_id, revision, form_key), robust=True
    )


def _has_heard_of_attendance(decision_id: int) -> bool:
    """The first to join is told of at once, and a crowd that follows together."""
    key = room_keys.room_key(decision_id, "joined")
    return not valkey().set(key, 1, nx=True, ex=pushes.RECENT_SECONDS - 1)


def _is_burst_of_votes(decision_id: int) -> bool:
    key = room_keys.room_key(decision_id, "voted")
    steps = valkey().pipeline(transaction=False).exists(key).set(key, 1, px=BURST_GAP_MS)
    return bool(steps.execute()[0])


def publish(decision_id: int, *, after_vote: bool = False) -> None:
    """One writer sends at a time. Those who arrive meanwhile leave their change to that one."""
    asks, lock, sent = (room_keys.room_key(decision_id, e) for e in ("asks", "sending", "sent"))
    start = valkey().pipeline(transaction=False).incr(asks).expire(asks, DAY)
    asked, _, is_ours, since = start.set(lock, 1, nx=True, ex=LOCK_SECONDS).get(sent).execute()
    if not is_ours:
        return
    finish = valkey().pipeline(transaction=False)
    try:
        if message := _latest(decision_id, since and int(since), after_vote):
            pushes.send(decision_id, message)
            finish.set(sent, message["revision"], ex=DAY)
    finally:
        *_, asked_since = finish.delete(lock).get(asks).execute()
    # Not here and now, or in a busy room this writer would never get their answer.
    if asked_since != str(asked):
        (publish_votes_soon if after_vote else publish_soon)(decision_id)


class Debouncer:
    """Acts on a decision after a moment, once however often it was asked to meanwhile."""

    def __init__(self, act: Callable[[int], None], *, seconds: float) -> None:
        self._act, self._seconds = act, seconds
        self._due: dict[int, threading.Timer] = {}

    def __call__(self, decision_id: int) -> None:
        timer = threading.Timer(self._seconds, self._fire, [decision_id])
        timer.name = TIMER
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


publish_soon = Debouncer(publish, seconds=0.02)
publish_shortly = Debouncer(publish, seconds=SHORTLY_SECONDS)
publish_votes_soon = Debouncer(partial(publish, after_vote=True), seconds=BURST_SECONDS)


_in_children: set[int] = set()


def _publish_in_child(decision_id: int) -> None:
    """One at a time, or a search's changes would take every child."""
    if decision_id in _in_children:
        publish_in_child(decision_id)
        return
    _in_children.add(decision_id)
    try:
        processes.run(_publish_and_release, decision_id)
    finally:
        _in_children.discard(decision_id)


def _publish_and_release(decision_id: int) -> None:
    """A connection that was kept for the next call might be dead by then."""
    try:
        publish(decision_id)
    finally:
        connection.close()


publish_in_child = Debouncer(_publish_in_child, seconds=0.1)


@lru_cache(maxsize=256)
def _is_large(decision_id: int, period: float) -> bool:
    return sizes.is_large(decision_id)


def _latest(decision_id: int, sent: int | None, after_vote: bool) -> broadcast.Message | None:
    """None if the room has heard it all, or will hear it from a child."""
    if after_vote and (message := votes.message(decision_id, sent)):
        return None if message["revision"] == sent else message
    decision = Decision.objects.get(pk=decision_id)
    since = decision.revision - 1 if sent is None else sent
    if since == decision.revision:
        return None
    # A large decision takes seconds to draw, so a process that people share leaves it to a child.
    if processes.has_children() and _is_large(decision_id, time.monotonic() // sizes.KEPT_SECONDS):
        publish_in_child(decision_id)
        return None
    topics = [Area(name) for name, at in decision.topic_revisions.items() if at > since]
    return _message(DecisionPresenter(decision), since, topics)


def _message(room: DecisionPresenter, since: int, topics: list[Area]) -> broadcast.Message:
    decision = room.decision
    refetch = pushes.update(since, decision.revision, [Area.PAGE])
    if Area.PAGE in topics:
        redrawn = redraws.draw(room, since, topics, {})
        return pushes.push(refetch, revision=decision.revision, redrawn=redrawn)
    shared = [*fragments.ALWAYS, *fragments.touched(fragments.FOR_EVERY_TAB, topics)]
    small = _render(room, since, shared)
    if Area.BALLOT in topics:
        small += votes.render(room.open_round)
    html, by_tab = dict.fromkeys(fragments.BY_TAB, small), {}
    for tab, of_tab in fragments.BY_TAB.items():
        if not (names := fragments.touched(of_tab, topics)):
            continue
        # People join a meeting from a page whose socket is still opening.
        if topics == [Area.ATTENDANCE] or presence.is_watched(decision.pk, tab):
            html[tab] += _render(room, since, names)
            by_tab[tab] = pushes.update(since, decision.revision, topics, html[tab])
        else:
            # Nothing is drawn for a tab that nobody has open. Whoever has just opened it refetches.
            by_tab[tab] = refetch
            del html[tab]
    frame = pushes.update(since, decision.revision, topics, small)
    redrawn = redraws.draw(room, since, topics, html)
    return pushes.push(frame, by_tab, revision=decision.revision, redrawn=redrawn)


def _render(room: DecisionPresenter, since: int, names: Iterable[str]) -> str:
    context = {"decision": room.decision, "room": room, "since": since}
    return "".join(render_to_string(f"decisions/live/{name}.html", context) for name in names)


def announce(decision_id: int) -> None:
    """Says only that a search has changed something. A web process with the page open draws it.

    So drawing never holds up a model call, and nothing is drawn for an empty room.
    """
    broadcast.send(room_keys.group(decision_id), {"type": "changed"})


announce_soon = Debouncer(announce, seconds=0.12)
