"""From a write's POST to the last signed-in socket, against a bare broadcast of the same bytes."""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import Any

import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks._setting_up import allow_many_sockets
from tests.support.crowd import SOCKET_OPTIONS, Crowd, hear
from tests.support.running import Running

WARM_UP = 5
VOTES = 60
NEW_NODES = 20
TREE = 200


@dataclass
class Times:
    ours: list[float] = field(default_factory=list)
    bare: list[float] = field(default_factory=list)
    frame_bytes: int = 0

    def summary(self) -> dict[str, float]:
        ours, bare = self.ours[WARM_UP:], self.bare[WARM_UP:]
        figures = {
            "ratio": median(ours) / median(bare),
            "median_ms": median(ours),
            "p95_ms": quantiles(ours, n=20, method="inclusive")[-1],
            "bare_median_ms": median(bare),
            "bare_p95_ms": quantiles(bare, n=20, method="inclusive")[-1],
            "frame_bytes": self.frame_bytes,
        }
        return {name: round(value, 2) for name, value in figures.items()}


@dataclass
class Audience:
    """The same number of sockets on the app and on the bare server."""

    ours: list[ClientConnection]
    bare: list[ClientConnection]
    control: ClientConnection

    async def compare(self, write: Callable[[int], Awaitable[Any]], repeats: int) -> Times:
        """The two take turns, so that both meet the same machine."""
        times = Times()
        for turn in range(WARM_UP + repeats):
            milliseconds, frame = await _until_all_hear(self.ours, write(turn))
            times.ours.append(milliseconds)
            times.frame_bytes = len(frame.encode())
            await self.control.send(frame)
            await self.control.recv()
            times.bare.append((await _until_all_hear(self.bare, self.control.send("go")))[0])
        return times


async def _until_all_hear(
    sockets: list[ClientConnection], cause: Awaitable[Any]
) -> tuple[float, str]:
    waiting = asyncio.gather(*(hear(each, "data-from") for each in sockets))
    await asyncio.sleep(0.05)
    start = time.perf_counter()
    sending = asyncio.ensure_future(cause)
    frames = await waiting
    elapsed = time.perf_counter() - start
    await sending
    assert len(set(frames)) == 1
    return elapsed * 1000, frames[0]


@asynccontextmanager
async def audience(crowd: Crowd, size: int, port: int) -> AsyncIterator[Audience]:
    async with AsyncExitStack() as stack:
        enter, bare = stack.enter_async_context, f"ws://127.0.0.1:{port}"
        ours = [await enter(crowd.listen(member)) for member in range(size)]
        await asyncio.gather(*(hear(each, "data-to") for each in ours))
        # Let the news of who is here pass, and read it, before anything is timed.
        await asyncio.sleep(2)
        await crowd.post(0, "options/1/pin/")
        await asyncio.gather(*(hear(each, "data-from") for each in ours))
        yield Audience(
            ours,
            [await enter(connect(f"{bare}/listen", **SOCKET_OPTIONS)) for _ in range(size)],
            await enter(connect(f"{bare}/control", **SOCKET_OPTIONS)),
        )


async def votes(crowd: Crowd, size: int, port: int) -> Times:
    async with audience(crowd, size, port) as listening:
        return await listening.compare(
            lambda turn: crowd.post(turn, "rounds/1/vote/", option=turn % 3 + 1), VOTES
        )


async def new_nodes(crowd: Crowd, size: int, port: int) -> Times:
    async with audience(crowd, size, port) as listening:
        return await listening.compare(
            lambda turn: crowd.post(0, f"options/{turn + 1}/add/", name=f"New {turn}"), NEW_NODES
        )


async def measure(running: Running, port: int) -> dict[str, dict[str, float]]:
    results = {}

    def note(name: str, times: Times) -> None:
        results[name] = times.summary()
        print(f"{name}: {results[name]}", file=sys.stderr)

    voters = Crowd(running, members=500)
    await voters.post(0, "rounds/", kind="pick", visibility="nothing")
    for size in (500, 50):
        note(f"vote_{size}", await votes(voters, size, port))
    for size in (50, 500):
        note(f"node_{size}", await new_nodes(Crowd(running, members=size, nodes=TREE), size, port))
    return results


def main() -> None:
    allow_many_sockets()
    command = [sys.executable, "-m", "benchmarks._broadcast"]
    with Running() as running, subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        try:
            running.start()
            assert bare.stdout
            results = uvloop.run(measure(running, int(bare.stdout.readline())))
        finally:
            bare.terminate()
    print(json.dumps({"ratio": results["vote_500"]["ratio"], **results}))


if __name__ == "__main__":
    main()
