"""Who has a decision open, in any web process."""

import json
import time
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string

from branchwise.accounts.models import User
from branchwise.common import broadcast
from branchwise.common.valkey import valkey
from decisions.web.live import fragments, pushes
from decisions.web.live.room_keys import group, room_key

# How long the people of a process that was killed stay in the room.
FORGOTTEN_AFTER_SECONDS = 45
MOST_SHOWN = 6


@dataclass
class Roll:
    """Those whom one web process serves in one room."""

    decision_id: int
    process: str
    people: dict[int, User] = field(default_factory=dict)
    tabs: set[str] = field(default_factory=set)
    by_watch: dict[str, list[int]] = field(default_factory=dict)
    # Whether somebody has come or gone since its last one.
    is_news: bool = False

    def add(self, user: User, tab: str, watch: str) -> None:
        self.people[user.pk] = user
        self.tabs.add(tab)
        if watch:
            self.by_watch.setdefault(watch, []).append(user.pk)

    def stored(self) -> str:
        ids = sorted(self.people)
        shown = [(pk, self.people[pk].name) for pk in ids[:MOST_SHOWN]]
        return json.dumps({"at": time.time(), "ids": ids, "shown": shown, "watches": self.by_watch})


def note(rolls: list[Roll]) -> list[str]:
    """Stores them. Gives for each the frame that shows who is in its room, in any process."""
    steps = valkey().pipeline(transaction=False)
    for roll in rolls:
        key = room_key(roll.decision_id, "rolls")
        if roll.people:
            steps.hset(key, roll.process, roll.stored()).expire(key, FORGOTTEN_AFTER_SECONDS)
        else:
            steps.hdel(key, roll.process)
        for tab in roll.tabs.intersection(fragments.BY_TAB):
            steps.set(room_key(roll.decision_id, "watched", tab), 1, ex=FORGOTTEN_AFTER_SECONDS)
        if roll.is_news:
            news = broadcast.pack({"type": "presence"})
            steps.publish(broadcast.channel(group(roll.decision_id)), news)
    for roll in rolls:
        steps.hgetall(room_key(roll.decision_id, "rolls"))
    stored = steps.execute()[-len(rolls) :]
    return [
        _frame(_current(roll.decision_id, each)) for roll, each in zip(rolls, stored, strict=True)
    ]


def is_watched(decision_id: int, tab: str) -> bool:
    return bool(valkey().exists(room_key(decision_id, "watched", tab)))


def readers(decision_id: int) -> set[tuple[int, str]]:
    """Each open page's person, and what it watches: see `redraws.Watch`."""
    rolls = _current(decision_id, valkey().hgetall(room_key(decision_id, "rolls")))
    return {(pk, watch) for each in rolls for watch, ids in each["watches"].items() for pk in ids}


def _current(decision_id: int, stored: dict[str, str]) -> list[dict[str, Any]]:
    rolls = {process: json.loads(text) for process, text in stored.items()}
    oldest = time.time() - FORGOTTEN_AFTER_SECONDS
    if dead := [process for process, roll in rolls.items() if roll["at"] < oldest]:
        valkey().hdel(room_key(decision_id, "rolls"), *dead)
    return [roll for process, roll in rolls.items() if process not in dead]


def _frame(rolls: list[dict[str, Any]]) -> str:
    names = {pk: name for each in rolls for pk, name in each["shown"]}
    shown = tuple(names[pk] for pk in sorted(names)[:MOST_SHOWN])
    return _render(shown, len({pk for each in rolls for pk in each["ids"]}) - len(shown))


@lru_cache(maxsize=512)
def _render(names: tuple[str, ...], more: int) -> str:
    context = {"people": [User(name=name) for name in names], "more": more}
    return pushes.aside(render_to_string("decisions/live/presence.html", context))
