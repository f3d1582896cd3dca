"""A decision's open page without a browser.

It does what static/js/room.js, page.js, forms.js and outbox.js do, and nothing cleverer.
"""

import asyncio
import re
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from tests.support.crowd import Crowd

PING_SECONDS = 15
FRAME = re.compile(r'<div data-from="(\d+)" data-to="(\d+)" data-topics="([^"]*)"')
# Making one reads every certificate of the machine, which 500 clients should not each do.
TLS = httpx.create_ssl_context()


class OpenPage:
    def __init__(self, crowd: Crowd, member: int, path: str, *, tab: str) -> None:
        self.crowd, self.member, self.path, self.tab = crowd, member, path, tab
        self.http = httpx.AsyncClient(
            base_url=crowd.url,
            headers=crowd.headers(member),
            timeout=120,
            verify=TLS,
            trust_env=False,
            # The server closes an idle connection after five seconds.
            limits=httpx.Limits(keepalive_expiry=3),
        )
        self.revision = -1
        # The last revision that fragments from the socket took it to, with no refetch.
        self.pushed = -1
        self.is_connected = False
        self.failed_fetches = 0
        self._personal = {"page"}
        self._waiting: deque[tuple[int, int, set[str]]] = deque()
        self._refreshing: asyncio.Task[None] | None = None
        self._is_wanted_again = False

    @property
    def is_refreshing(self) -> bool:
        return self._refreshing is not None

    async def open(self) -> None:
        await self._fetch()
        self._listening = asyncio.create_task(self._listen())

    async def close(self) -> None:
        tasks = [each for each in (self._listening, self._refreshing) if each]
        for each in tasks:
            each.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.http.aclose()

    async def send(self, path: str, key: str = "", **fields: Any) -> int:
        """The status of one sending of a form, or 0 if no answer came."""
        headers = {"X-Form-Key": key or secrets.token_hex()}
        try:
            reply = await self.http.post(path, data=fields, headers=headers)
        except httpx.TransportError:
            return 0
        if reply.status_code == 204:
            self._refresh()
        return reply.status_code

    async def _listen(self) -> None:
        retries = 0
        while True:
            with suppress(OSError, WebSocketException):
                async with self.crowd.listen(self.member, self.tab) as socket:
                    retries = 0
                    pinging = asyncio.create_task(_ping(socket))
                    try:
                        async for message in socket:
                            self._hear(str(message))
                    finally:
                        pinging.cancel()
            self.is_connected = False
            self._refresh()
            retries += 1
            await asyncio.sleep(min(retries, 5) * (0.5 + random() / 2))

    def _hear(self, message: str) -> None:
        if frame := FRAME.match(message):
            self.is_connected = True
            self._waiting.append((int(frame[1]), int(frame[2]), set(frame[3].split())))
            self._catch_up()

    def _catch_up(self) -> None:
        while self._waiting and not self.is_refreshing:
            since, revision, topics = self._waiting.popleft()
            if revision <= self.revision:
                continue
            if since > self.revision or topics & self._personal:
                self._refresh()
            else:
                self.revision = self.pushed = revision

    def _refresh(self) -> None:
        self._is_wanted_again = True
        self._refreshing = self._refreshing or asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while self._is_wanted_again:
                self._is_wanted_again = False
                await self._fetch()
        except httpx.TransportError:
            self.failed_fetches += 1
            return
        finally:
            self._refreshing = None
        self._catch_up()

    async def _fetch(self) -> None:
        reply = await self.http.get(self.path)
        if not reply.is_success:
            self.failed_fetches += 1
            return
        self.revision = revision_of(reply.text)
        named = re.findall(r'data-refetch-on="([^"]*)"', reply.text)
        self._personal = {"page", *" ".join(named).split()}


async def _ping(socket: ClientConnection) -> None:
    with suppress(WebSocketException):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send("ping")


def revision_of(html: str) -> int:
    return int(re.findall(r'data-revision="(\d+)"', html)[0])


async def within(seconds: float, condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.05)
    return True
