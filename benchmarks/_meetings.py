"""Many teams hold a blind vote in lockstep: everyone does each thing in the same instant."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Iterable
from typing import Any

from benchmarks._pages import OpenPage, revision_of, within
from tests.support.crowd import Crowd
from tests.support.running import Running

OPTIONS = 20
# Nothing refines these two, so they are on the ballot.
FINALISTS = (4, 5)
PATIENCE_SECONDS = 120


class Meetings:
    def __init__(self, crowds: list[Crowd], people: int) -> None:
        self.rooms = [
            [OpenPage(crowd, member, "meeting/", tab="decide") for member in range(people)]
            for crowd in crowds
        ]
        self.everyone = [page for room in self.rooms for page in room]
        self.chairs = [room[0] for room in self.rooms]
        self.seconds: dict[str, float] = {}
        self.failures = 0

    async def step(self, name: str, doings: Iterable[Awaitable[int | None]]) -> None:
        """It lasts until every page shows the result."""
        start = time.perf_counter()
        self.failures += sum(each not in (None, 204) for each in await asyncio.gather(*doings))
        await asyncio.gather(*map(self._agree, self.rooms))
        self.seconds[name] = round(time.perf_counter() - start, 2)

    async def _agree(self, room: list[OpenPage]) -> None:
        revision = revision_of(await room[0].crowd.read(0, "meeting/"))

        def is_shown() -> bool:
            settled = (each.is_connected and not each.is_refreshing for each in room)
            return all(settled) and all(each.revision == revision for each in room)

        self.failures += not await within(PATIENCE_SECONDS, is_shown)


async def hold(running: Running, meetings: int, people: int) -> dict[str, Any]:
    crowds = Crowd.several(running, meetings, members=people, nodes=OPTIONS)
    for crowd in crowds:
        (await crowd.post(0, "meeting/start/", step="vote")).raise_for_status()
        (await crowd.post(0, "rounds/", kind="pick", visibility="nothing")).raise_for_status()
    held = Meetings(crowds, people)
    await held.step("arrive", (each.open() for each in held.everyone))
    votes = (
        each.send("rounds/1/vote/", option=FINALISTS[each.member % 2]) for each in held.everyone
    )
    await held.step("vote", votes)
    await held.step(
        "reveal", (e.send("meeting/step/", step="reveal", closes=1) for e in held.chairs)
    )
    memory = running.child("web").memory_info().rss
    await asyncio.gather(*(each.close() for each in held.everyone))
    turnouts = [f"{people} of {people} voted" in await each.read(0, "meeting/") for each in crowds]
    failed_fetches = sum(each.failed_fetches for each in held.everyone)
    result = {
        "meetings": meetings,
        "people": meetings * people,
        "seconds": round(sum(held.seconds.values()), 2),
        **{f"{name}_seconds": each for name, each in held.seconds.items()},
        "web_mib": memory // 2**20,
        "failures": held.failures + failed_fetches + turnouts.count(False),
    }
    print(result, file=sys.stderr)
    return result
