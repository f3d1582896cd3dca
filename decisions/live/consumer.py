"""A page's socket. It only listens: every write is a POST."""

from typing import Any

from channels.db import database_sync_to_async
from django.http import Http404

from accounts import sockets
from decisions import access
from decisions.live import admitting, audience, frames, presence
from decisions.live.admitting import NO_LONGER_ALLOWED


class RoomConsumer(admitting.Guarded):
    listener: audience.Listener | None = None

    async def __call__(self, *arguments: Any) -> None:
        try:
            await super().__call__(*arguments)
        finally:
            # Channels calls `disconnect` only on an orderly end.
            self._stop_listening()

    async def connect(self) -> None:
        self.decision_id = self.scope["url_route"]["kwargs"]["decision_id"]
        if (revision := await self._revision()) is None:
            await self.close()
            return
        self.user_id = self.scope["user"].pk
        self.tab = self.scope["query_string"].decode("latin-1").removeprefix("tab=")
        self.groups = [sockets.group(self.user_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        self.listener = audience.Listener(self.tab, self.send, told=revision)
        await audience.join(self.decision_id, self.listener)
        # Read again now that it listens, so that no change can fall in between.
        await self._report()

    async def answer_ping(self) -> None:
        """The answer lets a page that is still behind notice it."""
        if self.listener:
            told = self.listener.told
            self.listener.offer(frames.update(told, told))
            await self._show_presence()

    async def disconnect(self, code: int) -> None:
        if self.groups:
            self._stop_listening()
            await self._show_presence()

    async def recheck(self, event: dict[str, Any]) -> None:
        """The person signed out somewhere, or their role changed."""
        await self._report()

    async def _report(self) -> None:
        if self.listener is None:
            return
        revision = await self._revision()
        if revision is None:
            await self._turn_away()
            return
        await self._show_presence()
        self.listener.offer(frames.update(revision, revision), revision)

    async def close_if_not_allowed(self) -> None:
        if self.listener and await self._revision() is None:
            await self._turn_away()

    async def _turn_away(self) -> None:
        if self.listener:
            self._stop_listening()
            await self.close(NO_LONGER_ALLOWED)

    def _stop_listening(self) -> None:
        if self.listener:
            audience.leave(self.decision_id, self.listener)
            self.listener = None

    async def _revision(self) -> int | None:
        """The decision's revision, if this person may still see it."""
        if (user := await admitting.user(self.scope)) is None:
            return None
        try:
            decision, _ = await database_sync_to_async(access.decision)(user, self.decision_id)
        except Http404:
            return None
        return int(decision.revision)

    async def _show_presence(self) -> None:
        frame, has_changed = await database_sync_to_async(presence.mark)(
            self.decision_id, self.user_id, self.channel_name, self.tab, is_here=bool(self.listener)
        )
        if has_changed:
            await self.channel_layer.group_send(frames.group(self.decision_id), frames.push(frame))
        elif self.listener:
            self.listener.offer(frame)
