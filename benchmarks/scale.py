"""A decision of 1,000 options against one of 100.

Queries must not grow at all, and time and memory no faster than the data. A large layout must hold
up no other request.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from statistics import median
from subprocess import check_output
from typing import Any

import uvloop

from tests.support.crowd import Crowd, hear
from tests.support.instances import Running

GROWTH = 10
# How far the machine's own speed moves between two measurements.
NOISE = 1.3
REPEATS = 3
PAGES = (
    *("studies/", "tree/", "tree/1/"),
    *("compare/", "compare/?all", "matrix/analysis/", "decide/"),
    *(
        "decide/?step=propose",
        "document/",
        "adr.md",
        "adr.zip",
        "tree.svg",
        "tree.pdf",
        "tree.json",
    ),
    *("matrix.csv", "matrix.xlsx"),
)
WRITES = {
    "options/1/comments/": {"text": "A comment"},
    "options/2/pin/": {},
    "rounds/1/vote/": {"option": 1},
}
LIVE = "a new option, until an open tree shows it"

_numbers = count()


async def timed(request: Awaitable[Any]) -> float:
    start = time.perf_counter()
    reply = await request
    assert reply is None or reply.is_success, (reply.url, reply.status_code)
    return (time.perf_counter() - start) * 1000


def get(crowd: Crowd, path: str) -> Awaitable[Any]:
    return crowd.http.get(crowd.url + path, headers=crowd.headers(0))


async def add_option(crowd: Crowd) -> None:
    (await crowd.post(0, "options/5/add/", name=f"New {next(_numbers)}")).raise_for_status()


async def until_shown(crowd: Crowd) -> float:
    async with crowd.listen(0) as socket:
        await hear(socket, "data-to")

        async def add_and_hear() -> None:
            await asyncio.gather(add_option(crowd), hear(socket, 'id="outline"'))

        return await timed(add_and_hear())


async def times(crowds: list[Crowd]) -> dict[str, list[float]]:
    """In turns, so that a slow moment of the machine falls on both."""
    taken: dict[str, list[list[float]]] = defaultdict(list)

    async def take(name: str, measure: Callable[[Crowd], Awaitable[float]]) -> None:
        taken[name].append([await measure(each) for each in crowds])

    for _ in range(REPEATS):
        for path, fields in WRITES.items():
            await take(path, lambda crowd, p=path, f=fields: timed(crowd.post(0, p, **f)))
        # After it, no drawing comes from the cache.
        await take("options/5/add/", lambda crowd: timed(add_option(crowd)))
        for path in PAGES:
            await take(path, lambda crowd, p=path: timed(get(crowd, p)))
    for _ in range(REPEATS):
        await take(LIVE, until_shown)
    return {
        name: [median(each) for each in zip(*rows, strict=True)] for name, rows in taken.items()
    }


def costs(running: Running, crowd: Crowd) -> dict[str, list[int]]:
    """Each request's queries and peak of memory."""
    asked = {"decision": crowd.decision, "session": crowd.sessions[0]}
    asked["requests"] = dict.fromkeys(PAGES) | WRITES | {"options/5/add/": {"name": "Counted"}}
    options = running.options() | {"cwd": Path(__file__).parents[1]}
    command = [sys.executable, "-m", "benchmarks._costs", json.dumps(asked)]
    return dict(json.loads(check_output(command, **options)))


async def stall(small: Crowd, large: Crowd) -> dict[str, float]:
    """Fetches a small page again and again, while the large tree is drawn as a PNG."""
    alone = [await timed(get(small, "document/")) for _ in range(20)]
    drawing, beside = asyncio.ensure_future(timed(get(large, "tree.png"))), []
    while not drawing.done():
        beside.append(await timed(get(small, "document/")))
    return {
        "layout_ms": round(await drawing),
        "alone_median_ms": round(median(alone)),
        "beside_median_ms": round(median(beside)),
        "beside_longest_ms": round(max(beside)),
    }


async def sizes(running: Running, nodes: int) -> dict[str, Any]:
    crowds = [Crowd(running, members=3, nodes=each) for each in (nodes // GROWTH, nodes)]
    for each in crowds:
        (await each.post(0, "options/1/pin/")).raise_for_status()
        (await each.post(0, "rounds/", kind="pick", visibility="all")).raise_for_status()
    taken, stalled = await times(crowds), await stall(*crowds)
    small, large = await asyncio.gather(*(asyncio.to_thread(costs, running, c) for c in crowds))
    rows = {}
    for name, milliseconds in taken.items():
        rows[name] = {"ms": [round(each) for each in milliseconds]}
        if name in small:
            queries, memory = zip(small[name], large[name], strict=True)
            rows[name] |= {"queries": list(queries), "kib": [each // 1024 for each in memory]}
        print(f"{name}: {rows[name]}", file=sys.stderr)
    print(f"Beside a large layout: {stalled}", file=sys.stderr)
    return {"requests": rows, "stall": stalled}


def growth(rows: dict[str, dict[str, list[int]]], figure: str) -> float:
    pairs = (row[figure] for row in rows.values() if figure in row)
    return round(max(large / small for small, large in pairs), 2)


async def measure(running: Running, nodes: int) -> dict[str, Any]:
    result = await sizes(running, nodes)
    rows, stalled = result["requests"], result["stall"]
    figures = {
        "ratio": growth(rows, "ms"),
        "memory_ratio": growth(rows, "kib"),
        "query_ratio": growth(rows, "queries"),
    }
    # Reading the large graph shares the interpreter, as it does for its ADR. Its layout must not.
    longest = stalled["alone_median_ms"] + rows["adr.md"]["ms"][1]
    promises = {
        "constant queries": figures["query_ratio"] <= 1,
        "time": figures["ratio"] <= GROWTH * NOISE,
        "memory": figures["memory_ratio"] <= GROWTH * NOISE,
        "no stall": stalled["beside_longest_ms"] <= longest * NOISE,
    }
    broken = [name for name, is_kept in promises.items() if not is_kept]
    return {"passed": not broken, "broken": broken, **figures, **result}


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench scale", description=__doc__)
    parser.add_argument("--nodes", type=int, default=1000, help="of the larger decision")
    options = parser.parse_args()
    with Running() as running:
        running.start()
        result = uvloop.run(measure(running, options.nodes))
    print(json.dumps(result))
    sys.exit(not result["passed"])


if __name__ == "__main__":
    main()
