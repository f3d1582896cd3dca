"""Who has a decision open."""

import time

from django.core.cache import cache
from django.template.loader import render_to_string

from accounts.models import User
from accounts.valkey import valkey
from decisions.live import frames, keys

# Browsers slow a hidden tab's timers to one a minute.
FORGOTTEN_AFTER_SECONDS = 90
MOST_SHOWN = 6


def mark(
    decision_id: int, user_id: int, channel: str, tab: str, *, is_here: bool
) -> tuple[str, bool]:
    """Notes one socket. Returns the frame that shows who is here, and whether that has changed."""
    key, now = keys.of(decision_id, "present"), time.time()
    pipeline = valkey().pipeline()
    pipeline.zrange(key, 0, -1)
    pipeline.zadd(key, {f"{user_id} {channel}": now if is_here else 0})
    pipeline.zremrangebyscore(key, 0, now - FORGOTTEN_AFTER_SECONDS)
    pipeline.expire(key, FORGOTTEN_AFTER_SECONDS)
    if is_here and tab in frames.LARGE:
        pipeline.set(keys.of(decision_id, "watched", tab), 1, ex=FORGOTTEN_AFTER_SECONDS)
    pipeline.zrange(key, 0, -1)
    before, *_, after = pipeline.execute()
    present = _user_ids(after)
    return _frame(decision_id, present), present != _user_ids(before)


def is_watched(decision_id: int, tab: str) -> bool:
    return bool(valkey().exists(keys.of(decision_id, "watched", tab)))


def _frame(decision_id: int, present: set[int]) -> str:
    """It is cached, since every ping asks for it."""
    shown = sorted(present)[:MOST_SHOWN]
    more = len(present) - len(shown)

    def render() -> str:
        context = {"people": User.objects.filter(pk__in=shown).order_by("id"), "more": more}
        return frames.aside(render_to_string("decisions/room/presence.html", context))

    key = keys.of(decision_id, "presence", *shown, "and", more)
    return str(cache.get_or_set(key, render, FORGOTTEN_AFTER_SECONDS))


def _user_ids(members: list[str]) -> set[int]:
    return {int(member.split()[0]) for member in members}
