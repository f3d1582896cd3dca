"""Who has a decision open."""

import time

from django.core.cache import cache
from django.template.loader import render_to_string

from accounts.models import User
from accounts.valkey import valkey
from decisions.live import frames

# Browsers slow a hidden tab's timers to one a minute.
FORGOTTEN_AFTER_SECONDS = 90
MOST_SHOWN = 6


def mark(
    decision_id: int, user_id: int, channel: str, tab: str, *, is_here: bool
) -> tuple[str, bool]:
    """Notes one socket. Returns the frame that shows who is here, and whether that has changed."""
    key, member, now = f"room:{decision_id}:present", f"{user_id} {channel}", time.time()
    steps = valkey().pipeline()
    steps.zrange(key, 0, -1)
    steps.zadd(key, {member: now if is_here else 0})
    steps.zremrangebyscore(key, 0, now - FORGOTTEN_AFTER_SECONDS)
    steps.expire(key, FORGOTTEN_AFTER_SECONDS)
    if is_here and tab in frames.LARGE:
        steps.set(f"room:{decision_id}:watched:{tab}", 1, ex=FORGOTTEN_AFTER_SECONDS)
    steps.zrange(key, 0, -1)
    before, *_, after = steps.execute()
    present = _user_ids(after)
    shown, more = sorted(present)[:MOST_SHOWN], max(0, len(present) - MOST_SHOWN)
    # Every ping asks for it.
    name = ":".join(map(str, ["presence", *shown, "and", more]))
    frame = cache.get_or_set(name, lambda: _frame(shown, more), FORGOTTEN_AFTER_SECONDS)
    return str(frame), present != _user_ids(before)


def is_watched(decision_id: int, tab: str) -> bool:
    return bool(valkey().exists(f"room:{decision_id}:watched:{tab}"))


def _frame(user_ids: list[int], more: int) -> str:
    context = {"people": User.objects.filter(pk__in=user_ids).order_by("id"), "more": more}
    return frames.aside(render_to_string("decisions/room/presence.html", context))


def _user_ids(members: list[str]) -> set[int]:
    return {int(member.split()[0]) for member in members}
