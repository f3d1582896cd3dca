"""Runs one web process, on the bound socket whose file descriptor is its argument."""

import resource
import socket
import sys
from contextlib import suppress
from functools import lru_cache
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from branchwise.common import asgi_extensions
from branchwise.server import child, memory

# Each open page takes one, and many systems allow 1,024 until they are asked for more.
OPEN_FILES = 65_536
LARGEST_MESSAGE = 4096


class SocketProtocol(WebSocketsSansIOProtocol):
    """Offers `SEND_AT_ONCE`. Through ASGI, each socket wakes a task and encodes the frame anew."""

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[asgi_extensions.SEND_AT_ONCE] = {"send": self.send_at_once}
        await super().run_asgi()

    def send_at_once(self, text: str) -> bool:
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(_encoded(text))
        return True


@lru_cache(maxsize=1)
def _encoded(text: str) -> bytes:
    """With no mask and no compression, it is the same for every socket."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def serve(listening: socket.socket) -> None:
    listening.set_inheritable(False)
    _allow_many_files()
    child.provide("web")
    memory.keep_trimming()
    config = uvicorn.Config(
        "branchwise.server.asgi:application",
        lifespan="off",
        # Paths hold invitation tokens.
        access_log=False,
        log_level="warning",
        # BRANCHWISE_PROXIES alone says whose word to take for a client's address.
        proxy_headers=False,
        # Longer than a proxy's own minute, and than the pause between two votes.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        ws=SocketProtocol,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        # A pong queues behind whatever a slow line is still downloading.
        ws_ping_timeout=60,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listening])


def _allow_many_files() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
    if 0 <= allowed < wanted:
        # macOS has a ceiling of its own, which it does not report here.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv[1])))
