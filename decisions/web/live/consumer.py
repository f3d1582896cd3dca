"""A page's socket. It only listens: every write is a POST.

Once it is open, no message from the page waits for a store. The server reads nothing more from a
socket until its last message is taken, and would drop it for the pong that it has not read.
"""

import asyncio
import time
from contextlib import ExitStack, suppress
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseFailure

from branchwise.common import asgi_extensions
from branchwise.common.batches import next_turn
from decisions.models import Decision
from decisions.web.live import admission, pushes, room_keys
from decisions.web.live.admission import Admission, SocketTarget, Visitor
from decisions.web.live.audience import Audience
from decisions.web.live.listener import Listener
from decisions.web.live.room_audience import RoomAudience

# htmx reconnects after TRY_AGAIN, and not after NO_LONGER_ALLOWED.
NO_LONGER_ALLOWED = 4403
TRY_AGAIN = 1013
SHORTEST_PING_SECONDS = 2
CHECK_EVERY_SECONDS = 30.0
LONGEST_WATCH = 1000

AnAudience = TypeVar("AnAudience", bound=Audience)


class GuardedConsumer(AsyncWebsocketConsumer, Generic[AnAudience]):
    """A socket that is checked again and again, since Valkey can lose a `recheck`."""

    # Its audience listens for it, so it needs no channel of its own.
    channel_layer_alias = None
    audience: AnAudience
    _pinged_at = 0.0

    def join(self, **route: int) -> AnAudience:
        raise NotImplementedError

    def fits_route(self, admitted: Admission) -> bool:
        return True

    async def welcome(self, revision: int) -> None:
        await self.accept()
        self.release()
        self.audience.report(self.listener, revision)

    def release(self) -> None:
        # A doubt that came up meanwhile needs a check of its own.
        if not self._is_doubted.is_set():
            self.audience.release(self.listener)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        offered = scope.get("extensions", {}).get(asgi_extensions.SEND_AT_ONCE)
        self.listener = Listener(
            self.send, offered["send"] if offered else lambda _: False, self._doubt
        )
        self._is_doubted = asyncio.Event()
        # Channels calls `disconnect` only on an orderly end.
        with ExitStack() as self._at_the_end:
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own waits for the one database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if (session_key := admission.session_key(self.scope)) is None:
            await self.close()
            return
        self.audience = self.join(**self.scope["url_route"]["kwargs"])
        self._at_the_end.callback(self.audience.leave, self.listener)
        self._visitor = Visitor(self.audience.subject, session_key)
        # It listens first, so that no change can fall in between.
        await asyncio.shield(self.audience.subscribed)
        if (admitted := await self._check()) is None:
            await self.close()
            return
        await self.welcome(admitted.state.revision)
        for work in (self._check_in_turn(), self._check_when_doubted()):
            self._at_the_end.callback(asyncio.create_task(work).cancel)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answers a ping."""
        if time.monotonic() - self._pinged_at > SHORTEST_PING_SECONDS:
            self._pinged_at = time.monotonic()
            if not self.listener.is_in_doubt:
                self.audience.report(self.listener)

    async def _check(self) -> Admission | None:
        admitted = await admission.admissions.ask(self._visitor)
        if admitted is None or not self.fits_route(admitted):
            return None
        self.listener.user = admitted.user
        return admitted

    def _doubt(self) -> None:
        """The person signed out somewhere, or their role changed."""
        self.listener.is_in_doubt = True
        self._is_doubted.set()

    async def _check_when_doubted(self) -> None:
        while True:
            await self._is_doubted.wait()
            self._is_doubted.clear()
            try:
                admitted = await self._check()
            except DatabaseFailure:
                await self._turn_away(TRY_AGAIN)
                return
            if admitted is None:
                await self._turn_away(NO_LONGER_ALLOWED)
                return
            if self.audience.has_ended:
                await self._turn_away(TRY_AGAIN)
                return
            self.release()

    async def _check_in_turn(self) -> None:
        while True:
            await next_turn(CHECK_EVERY_SECONDS)
            with suppress(DatabaseFailure):
                if await self._check() is None:
                    self._doubt()
                    return

    async def _turn_away(self, code: int) -> None:
        self.audience.leave(self.listener)
        # The page may have gone meanwhile.
        with suppress(OSError, RuntimeError):
            await self.close(code)


class RoomConsumer(GuardedConsumer[RoomAudience]):
    _role: str | None = None

    def join(self, **route: int) -> RoomAudience:
        pk = route["decision_id"]
        return RoomAudience.joined_by(
            self.listener, SocketTarget(Decision, pk), room_keys.group(pk)
        )

    async def welcome(self, revision: int) -> None:
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.listener.tab = query.get("tab", "")
        who_is_here = await self._watch(query.get("watch", ""))
        since = query.get("since", "")
        if since.isdecimal() and len(since) < 20 and int(since) < revision:
            revision = await self.audience.catch_up(self.listener, int(since), revision)
        await super().welcome(revision)
        self.audience.show_presence(self.listener, who_is_here)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Besides pings, a page says when it has moved on, to an option's panel for one."""
        verb, _, watch = (text_data or "").partition(" ")
        if verb != "watch":
            await super().receive(text_data, bytes_data)
        elif self.listener.user and watch[:LONGEST_WATCH] != self.listener.watch:
            self._watch(watch)

    async def _check(self) -> Admission | None:
        """A new role changes what the page offers, and no revision tells of that."""
        if admitted := await super()._check():
            if self._role not in (None, admitted.role):
                self.listener.offer(pushes.stale())
            self._role = admitted.role
        return admitted

    def _watch(self, watch: str) -> "asyncio.Future[str | None]":
        assert self.listener.user
        self.listener.watch = watch[:LONGEST_WATCH]
        self.listener.reader = pushes.reader_key(self.listener.user.pk, self.listener.watch)
        return self.audience.note()
