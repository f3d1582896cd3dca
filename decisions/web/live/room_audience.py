"""A decision's audience. It passes on fragments, and keeps track of who is here."""

import asyncio
import uuid
from collections.abc import Iterable
from contextlib import suppress

from redis import RedisError

from branchwise.common.batches import Batcher
from branchwise.common.broadcast import Message
from decisions.web.live import presence, publisher, pushes
from decisions.web.live.admission import SocketTarget
from decisions.web.live.audience import Audience
from decisions.web.live.listener import Listener

RENEW_SECONDS = 5
# Comings and goings are shown after a pause that grows with the room, so that they cost the same
# each second however many people have to be told.
SHORTEST_PAUSE_SECONDS = 0.3
PAUSE_SECONDS_EACH = 0.01


class RoomAudience(Audience):
    def __init__(self, subject: SocketTarget, group: str) -> None:
        super().__init__(subject, group)
        self._name = uuid.uuid4().hex
        self._noted_people: set[int] = set()
        self._is_stirred = asyncio.Event()
        self._start(self._keep_showing_presence())

    def note(self) -> "asyncio.Future[str | None]":
        """Tells publishers who listens here. Gives the frame that shows who is in the room."""
        return _notes.ask(self)

    def show_presence(self, listener: Listener, frame: str | None) -> None:
        if frame and frame != listener.presence:
            listener.presence = frame
            listener.offer(frame)

    async def catch_up(self, listener: Listener, since: int, revision: int) -> int:
        """Holds for a page what was sent just before it listened. Gives the revision to report."""
        recent, sent = await _history.ask(self.subject.pk) or ([], None)
        heard = {(each["type"], each["revision"]) for each in listener.held}
        missed = [
            each
            for each in recent
            if (each["type"] == "push" or _is_own(each, listener))
            and each["revision"] > since
            and (each["type"], each["revision"]) not in heard
        ]
        in_order = sorted([*missed, *listener.held], key=lambda each: each["revision"])
        listener.held.clear()
        listener.held.extend(in_order)
        if sent is None or sent >= revision:
            return revision
        # Telling of a change before its frame comes would make the page refetch.
        publisher.publish_shortly(self.subject.pk)
        return sent

    def take_roll(self) -> presence.Roll:
        roll = presence.Roll(self.subject.pk, self._name)
        for each in self.listeners:
            if each.user:
                roll.add(each.user, each.tab, each.watch)
        roll.is_news = roll.people.keys() != self._noted_people
        self._noted_people = set(roll.people)
        return roll

    def _bare_frame(self, revision: int) -> str:
        return pushes.update(revision, revision)

    def _hear(self, message: Message) -> None:
        if message["type"] == "changed":
            # Every process with a listener hears of a search's change, and one drawing serves all.
            publisher.publish_soon(self.subject.pk)
        elif message["type"] == "presence":
            self._is_stirred.set()
        else:
            super()._hear(message)

    def _pass_on(self, message: Message, listeners: Iterable[Listener]) -> None:
        if message["type"] == "own":
            for each in listeners:
                if _is_own(message, each):
                    each.offer(message["frame"])
            return
        # The server encodes a frame once for all who get it in a row.
        by_frame: dict[str, list[Listener]] = {}
        for each in listeners:
            by_frame.setdefault(pushes.frame_for(message, each.tab, each.reader), []).append(each)
        revision = message["revision"]
        for frame, alike in by_frame.items():
            for each in alike:
                each.offer(frame, revision)

    async def _hasten(self, revision: int) -> bool:
        _, sent = await _history.ask(self.subject.pk) or ([], None)
        if sent is None or sent >= revision:
            return False
        publisher.publish_soon(self.subject.pk)
        return True

    def _after_leaving(self) -> None:
        self._is_stirred.set()

    async def _keep_showing_presence(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_stirred.wait(), RENEW_SECONDS)
            await asyncio.sleep(SHORTEST_PAUSE_SECONDS + PAUSE_SECONDS_EACH * len(self.listeners))
            self._is_stirred.clear()
            frame = await self.note()
            for each in self._admitted():
                self.show_presence(each, frame)
            if not (self.listeners or self._noted_people):
                self._end()
                return


def _is_own(message: Message, listener: Listener) -> bool:
    return bool(message["type"] == "own" and listener.user and listener.user.pk == message["user"])


async def _note_all(rooms: set[RoomAudience]) -> dict[RoomAudience, str]:
    rolls = {each: each.take_roll() for each in rooms}
    with suppress(RedisError):
        frames = await asyncio.to_thread(presence.note, list(rolls.values()))
        return dict(zip(rolls, frames, strict=True))
    return {}


async def _read_history(decision_ids: set[int]) -> dict[int, tuple[list[Message], int | None]]:
    def read(pk: int) -> tuple[list[Message], int | None]:
        # In this order, whatever is said to have been sent is among the messages.
        sent, recent = pushes.last_sent(pk), pushes.recent(pk)
        return [*recent, *pushes.recent_own(pk)], recent[-1]["revision"] if recent else sent

    with suppress(RedisError):
        return await asyncio.to_thread(lambda: {pk: read(pk) for pk in decision_ids})
    return {}


_notes = Batcher(_note_all)
_history = Batcher(_read_history)
