"""The writing end of one socket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from branchwise.accounts.models import User
from branchwise.common.broadcast import Message

# A socket that is further behind misses frames. Its page then finds the gap, and refetches.
MOST_WAITING = 64


@dataclass(eq=False)
class Listener:
    """Writes at once where it can, and else from a task, so a slow socket holds up no other."""

    send: Callable[[str], Awaitable[None]]
    send_at_once: Callable[[str], bool]
    # Asks for its right to listen to be checked again.
    recheck: Callable[[], None]
    # None until it is first admitted.
    user: User | None = None
    tab: str = ""
    watch: str = ""
    # Its `pushes.reader_key`.
    reader: str = ""
    # The latest revision that it was told of.
    told: int = 0
    # The frame that last told it who is here.
    presence: str = ""
    # While its right to listen is in doubt, what it would have heard is held back.
    is_in_doubt: bool = True
    held: deque[Message] = field(default_factory=lambda: deque(maxlen=MOST_WAITING))
    _waiting: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_WAITING))
    _writer: asyncio.Task[None] | None = None

    def offer(self, frame: str, revision: int = 0) -> None:
        if revision > self.told:
            self.told = revision
        if self._writer or not self.send_at_once(frame):
            self._waiting.append(frame)
            self._writer = self._writer or asyncio.create_task(self._write())

    def stop(self) -> None:
        if self._writer:
            self._writer.cancel()

    async def _write(self) -> None:
        # The socket can close between two frames.
        with suppress(OSError, RuntimeError):
            while self._waiting:
                await self.send(self._waiting.popleft())
            self._writer = None
