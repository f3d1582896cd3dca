"""What travels on a room's socket. static/js/room.js reads it."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.utils.html import format_html

from branchwise.common import broadcast
from branchwise.common.broadcast import Message
from branchwise.common.valkey import binary_valkey, valkey
from decisions.changes import Area
from decisions.web.live.room_keys import group, room_key

# What is kept for a page that was loaded a moment before its socket opened.
RECENT_SECONDS = 15
MOST_RECENT = 50
LARGEST_RECENT = 32_000


def update(since: int, revision: int, topics: Iterable[Area] = (), html: str = "") -> str:
    """Fragments that take a page from one revision to another. One further behind refetches."""
    attributes = f'data-from="{since}" data-to="{revision}" data-topics="{" ".join(topics)}"'
    return f"<div {attributes}>{html}</div>"


def aside(html: str) -> str:
    """Fragments that belong to no revision."""
    return f"<div>{html}</div>"


def stale(form_key: str = "") -> str:
    """Makes a page fetch itself, unless it is the one that sent this write."""
    return format_html('<div data-stale="{}"></div>', form_key)


@dataclass
class Redrawn:
    """Frames for some readers only. Many share each one."""

    frames: list[str] = field(default_factory=list)
    # By `reader_key`: the place of their frame, and what follows it for them alone.
    by_reader: dict[str, tuple[int, str]] = field(default_factory=dict)


def reader_key(user_id: int, watch: str) -> str:
    return f"{user_id} {watch}"


def push(
    frame: str,
    by_tab: Mapping[str, str] | None = None,
    *,
    revision: int = 0,
    redrawn: Redrawn | None = None,
) -> Message:
    """`by_tab` and `redrawn` hold what some pages get in place of `frame`."""
    message = {"type": "push", "frame": frame, "by_tab": dict(by_tab or {}), "revision": revision}
    return message | vars(redrawn or Redrawn())


def frame_for(message: Message, tab: str, reader: str) -> str:
    if found := message["by_reader"].get(reader):
        place, own = found
        return str(message["frames"][place] + own)
    return str(message["by_tab"].get(tab, message["frame"]))


def send(decision_id: int, message: Message) -> None:
    """Sends a `push` to the room, and keeps it a moment for sockets that are just opening."""
    packed = kept = broadcast.pack(message | {"at": time.time()})
    if len(packed) > LARGEST_RECENT:
        kept = broadcast.pack({"type": "gap", "revision": message["revision"], "at": time.time()})
    key = room_key(decision_id, "recent")
    steps = valkey().pipeline(transaction=False)
    steps.rpush(key, kept).publish(broadcast.channel(group(decision_id)), packed)
    steps.ltrim(key, -MOST_RECENT, -1).expire(key, RECENT_SECONDS).execute()


def recent(decision_id: int) -> list[Message]:
    kept = map(broadcast.unpack, binary_valkey().lrange(room_key(decision_id, "recent"), 0, -1))
    return [each for each in kept if each["at"] > time.time() - RECENT_SECONDS]


def send_own(decision_id: int, user_id: int, revision: int, form_key: str) -> None:
    """Makes one person's pages fetch themselves. It is kept for as long as the room's frame is."""
    message = {"type": "own", "user": user_id, "revision": revision, "frame": stale(form_key)}
    packed, key = broadcast.pack(message), room_key(decision_id, "own")
    steps = valkey().pipeline(transaction=False)
    steps.hset(key, mapping={user_id: packed}).expire(key, 2 * RECENT_SECONDS)
    steps.publish(broadcast.channel(group(decision_id)), packed).execute()


def recent_own(decision_id: int) -> list[Message]:
    return list(map(broadcast.unpack, binary_valkey().hvals(room_key(decision_id, "own"))))


def last_sent(decision_id: int) -> int | None:
    """The revision that the publisher has brought the room to."""
    sent = valkey().get(room_key(decision_id, "sent"))
    return None if sent is None else int(sent)
