"""From a write's POST to the last signed-in socket, against a bare broadcast of the same bytes."""

import argparse
import asyncio
import html
import json
import re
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

from benchmarks._process import allow_many_sockets
from tests.support.crowd import SOCKET_OPTIONS, Crowd, hear
from tests.support.instances import Running

WARM_UP = 5
TREE = 200
FEW = 50
# The rest of those who are here are shown as a number.
MOST_SHOWN = 6
# A frame that tells of a change, and not only of the revision.
CHANGE = re.compile(r'<div data-from="\d+" data-to="\d+" data-topics="\w')


@dataclass(frozen=True)
class Size:
    many: int = 500
    votes: int = 60
    new_nodes: int = 20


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
    waiting = asyncio.gather(*map(_hear_change, sockets))
    await asyncio.sleep(0.05)
    start = time.perf_counter()
    sending = asyncio.ensure_future(cause)
    frames = await waiting
    elapsed = time.perf_counter() - start
    await sending
    # A page that is drawn whole differs by viewer.
    assert len({each.partition(">")[0] for each in frames}) == 1
    return elapsed * 1000, frames[0]


async def _hear_change(socket: ClientConnection) -> str:
    async with asyncio.timeout(120):
        while not CHANGE.match(frame := str(await socket.recv())):
            pass
    return frame


@asynccontextmanager
async def audience(crowd: Crowd, size: int, port: int) -> AsyncIterator[Audience]:
    async with AsyncExitStack() as stack:
        enter, bare = stack.enter_async_context, f"ws://127.0.0.1:{port}"
        (query,) = re.findall(r'ws-connect="[^?"]*\?([^"]*)"', await crowd.read(0, "tree/"))
        ours = [await enter(crowd.listen(member, html.unescape(query))) for member in range(size)]
        # The news of who is here has to pass before anything is timed.
        await asyncio.gather(*(hear(each, f"{size - MOST_SHOWN}<") for each in ours))
        yield Audience(
            ours,
            [await enter(connect(f"{bare}/listen", **SOCKET_OPTIONS)) for _ in range(size)],
            await enter(connect(f"{bare}/control", **SOCKET_OPTIONS)),
        )


async def votes(crowd: Crowd, size: int, port: int, repeats: int) -> Times:
    async with audience(crowd, size, port) as listening:
        return await listening.compare(
            lambda turn: crowd.post(turn, "rounds/1/vote/", option=turn % 3 + 1), repeats
        )


async def new_nodes(crowd: Crowd, size: int, port: int, repeats: int) -> Times:
    async with audience(crowd, size, port) as listening:
        return await listening.compare(
            lambda turn: crowd.post(0, f"options/{turn + 1}/add/", name=f"New {turn}"), repeats
        )


async def measure(running: Running, port: int, size: Size) -> dict[str, dict[str, float]]:
    results = {}

    def note(name: str, times: Times) -> None:
        results[name] = times.summary()
        print(f"{name}: {results[name]}", file=sys.stderr)

    for people in (size.many, FEW):
        (voters,) = Crowd.several(running, 1, members=max(people, WARM_UP + size.votes), nodes=3)
        await voters.post(0, "rounds/", kind="pick", visibility="nothing")
        note(f"vote_{people}", await votes(voters, people, port, size.votes))
        (authors,) = Crowd.several(running, 1, members=people, nodes=TREE)
        note(f"node_{people}", await new_nodes(authors, people, port, size.new_nodes))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", action="store_true", help="200 sockets, and fewer writes")
    size = Size(many=200, votes=20, new_nodes=6) if parser.parse_args().small else Size()
    allow_many_sockets()
    command = [sys.executable, "-m", "benchmarks._broadcast"]
    with Running() as running, subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        try:
            running.start()
            assert bare.stdout
            results = uvloop.run(measure(running, int(bare.stdout.readline()), size))
        finally:
            bare.terminate()
    vote, node = (results[f"{write}_{size.many}"]["ratio"] for write in ("vote", "node"))
    print(json.dumps({"ratio": vote, "node_ratio": node, **results}))


if __name__ == "__main__":
    main()
