"""Each process is killed in turn, while people vote, comment and edit, hold written reviews and
sync a repository, agents write by API and MCP, and a model explores.

No acknowledged write may be lost or doubled, every search must finish, and every open page must
end on its decision's revision.
"""

import argparse
import asyncio
import json
import secrets
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count, cycle, islice
from random import Random
from statistics import median
from typing import Any

import psycopg
import uvloop

from benchmarks import _writers as writers
from benchmarks._pages import OpenPage, within
from benchmarks._writers import PATIENCE_SECONDS, Writes
from branchwise.server.folders import Folders
from tests.support.crowd import Crowd
from tests.support.forges import Bare
from tests.support.instances import Running
from tests.support.model_server import ModelServer

VICTIMS = ("web", "worker", "valkey", "postgres")
TABS = ("tree", "compare", "decide")
LATENCY = 1.5
THINKING_SECONDS = 8
REVIEWERS, AGENTS = 4, 3


class Ledger:
    """What the database holds, read without the app."""

    def __init__(self, running: Running) -> None:
        self.host = str(Folders(running.data, running.data).postgres_sockets)

    def rows(self, query: str, *values: object) -> list[Any]:
        with psycopg.connect(host=self.host, port=5432, user="branchwise", dbname="postgres") as db:
            return db.execute(query, values).fetchall()

    def make_admin_with_token(self) -> str:
        """Of the first member."""
        secret = secrets.token_hex()
        self.rows(
            """
            WITH admin AS (UPDATE accounts_membership SET role = 'admin' WHERE user_id = 1)
            INSERT INTO accounts_token (user_id, name, digest, is_read_only, created_at)
            VALUES (1, 'Agent', encode(sha256(%s), 'hex'), false, now()) RETURNING id
            """,
            secret.encode(),
        )
        return secret

    def revision(self, decision: int) -> int:
        return int(
            self.rows("SELECT revision FROM decisions_decision WHERE id = %s", decision)[0][0]
        )

    def searches(self) -> list[tuple[int, str]]:
        """Each one's decision and status, the latest last."""
        return self.rows(
            "SELECT subject_id, status FROM runs_run WHERE kind = 'search' ORDER BY id"
        )

    def options_proposed_twice(self) -> int:
        twice = "SELECT 1 FROM decisions_node GROUP BY decision_id, name HAVING count(*) > 1"
        return len(self.rows(twice))

    def marks(self) -> Counter[str]:
        """A vote or an edit counts where it stands, or where the history says it was replaced."""
        texts = self.rows(
            """
            SELECT text FROM decisions_comment
            UNION ALL SELECT comment FROM decisions_vote
            UNION ALL SELECT description FROM decisions_node
            UNION ALL SELECT replaced FROM accounts_event
            UNION ALL SELECT question FROM decisions_decision
            UNION ALL SELECT note FROM decisions_meeting
            UNION ALL SELECT text FROM decisions_evidence
            UNION ALL SELECT text FROM decisions_reason
            UNION ALL SELECT title FROM decisions_record
            """
        )
        lines = (line for (text,) in texts for line in text.splitlines())
        return Counter(line for line in lines if line.startswith("Write "))


def marks_in(bare: Bare) -> Counter[str]:
    """The titles of the records on its main branch."""
    titles = bare.run("grep", "-h", "^# ", "main").splitlines()
    return Counter(each[each.index("Write ") :] for each in titles if "Write " in each)


async def take_part(writes: Writes, page: OpenPage, ending: asyncio.Event) -> None:
    """Each person owns one option, so that their edits meet nobody else's."""
    member, versions = page.member, count(1)
    random, option = Random(member), f"options/{member + 1}"
    for turn in count(member):
        if await within(random.uniform(0, THINKING_SECONDS), ending.is_set, every=0.5):
            return
        mark = writes.mark()
        fields: dict[str, Any]
        match turn % 3:
            case 0:
                path, fields = f"{option}/comments/", {"text": mark}
            case 1:
                path, fields = "rounds/1/vote/", {"option": 1, "comment": mark}
            case _:
                path, fields = f"{option}/edit/", {"name": f"Option {member}", "description": mark}
                fields["version"] = next(versions)
        await writes.insist(path, partial(page.send, path, secrets.token_hex(), **fields))
        writes.acknowledged[mark] = "room"


async def repeat(work: Callable[[], Awaitable[None]], ending: asyncio.Event) -> None:
    while not ending.is_set():
        await work()
        await within(2, ending.is_set, every=0.5)


async def keep_exploring(writes: Writes, ledger: Ledger, tried_again: list[int]) -> None:
    """A step whose worker dies four times fails, and a person then presses Try again."""
    try:
        decision, status = (await asyncio.to_thread(ledger.searches))[-1]
    except psycopg.OperationalError:
        return
    if status == "failed":
        tried_again.append(decision)
        await writes.form(0, f"/decisions/{decision}/search/resume/")
    elif status == "finished":
        await writers.start_search(writes, await writes.new_decision())


async def kill_in_turn(running: Running, kills: int) -> dict[str, list[float]]:
    """The seconds until the instance was healthy again, by what was killed."""
    seconds, random = defaultdict(list), Random(0)
    webs = cycle(["web", *(f"web-{each}" for each in range(2, len(running.webs()) + 1))])
    for number, name in enumerate(islice(cycle(VICTIMS), kills), start=1):
        await asyncio.sleep(random.uniform(0.2, 1.4))
        start = time.perf_counter()
        await asyncio.to_thread(running.kill_and_wait, next(webs) if name == "web" else name)
        seconds[name].append(time.perf_counter() - start)
        print(f"Kill {number}: {name} is back after {seconds[name][-1]:.1f} s", file=sys.stderr)
    return seconds


async def agree(pages: list[OpenPage], revision: int) -> int:
    """How many pages never reach the revision."""

    def behind() -> int:
        return sum(each.revision != revision or not each.is_connected for each in pages)

    await within(PATIENCE_SECONDS, lambda: not behind())
    return behind()


async def settle(writes: Writes, ledger: Ledger, bare: Bare, tried_again: list[int]) -> None:
    """Lets the search end, and merges what is pushed until the log and the repository agree."""
    records = {mark for mark, kind in writes.acknowledged.items() if kind == "records"}
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        await writers.merge_and_sync(writes, bare)
        await asyncio.sleep(3)
        status = ledger.searches()[-1][1]
        if status == "failed":
            await keep_exploring(writes, ledger, tried_again)
        is_due = ledger.rows("SELECT 1 FROM decisions_repository WHERE due_at IS NOT NULL")
        is_synced = records <= set(marks_in(bare) & ledger.marks()) and len(bare.heads()) == 1
        if status == "finished" and is_synced and not is_due:
            return


async def measure(
    running: Running, server: ModelServer, clients: int, kills: int
) -> dict[str, Any]:
    crowd, ledger = Crowd(running, members=clients, nodes=clients), Ledger(running)
    writes, bare = Writes(crowd, ledger.make_admin_with_token()), Bare(running.folder / "shop.git")
    writers.commit_record(bare, 1, "Record decisions")
    running.command("connect_repo", bare.folder).check_returncode()
    tabs = zip(range(clients), cycle(TABS))
    pages = [OpenPage(crowd, member, f"{tab}/") for member, tab in tabs]
    (await crowd.post(0, "options/1/pin/")).raise_for_status()
    (await crowd.post(0, "rounds/", kind="pick", visibility="all")).raise_for_status()
    await asyncio.gather(*(each.open() for each in pages))
    await writers.start_search(writes, crowd.decision)

    ending, start = asyncio.Event(), time.perf_counter()
    tried_again: list[int] = []
    repeated = [
        partial(writers.written_review, writes, list(range(1, min(REVIEWERS, clients) + 1))),
        *[partial(writers.agents_work, writes)] * AGENTS,
        partial(writers.exchange_records, writes, bare),
        partial(keep_exploring, writes, ledger, tried_again),
    ]
    # An answer that nobody expects raises, and ends the run.
    async with asyncio.TaskGroup() as group:
        for page in pages:
            group.create_task(take_part(writes, page, ending))
        for work in repeated:
            group.create_task(repeat(work, ending))
        seconds = await kill_in_turn(running, kills)
        killing = time.perf_counter() - start
        ending.set()
    server.latency = 0
    await settle(writes, ledger, bare, tried_again)
    revision, start = ledger.revision(crowd.decision), time.perf_counter()
    behind = await agree(pages, revision)
    agreed_after = time.perf_counter() - start

    # A page that had to fetch this would hide a subscription that never came back.
    await within(PATIENCE_SECONDS, lambda: not any(each.is_refreshing for each in pages))
    (await crowd.post(0, "rounds/1/vote/", option=1, comment="The last word")).raise_for_status()
    await agree(pages, revision + 1)
    deaf = sum(each.pushed != revision + 1 for each in pages)
    await asyncio.gather(*(each.close() for each in pages))

    stored, filed, searches = ledger.marks(), marks_in(bare), ledger.searches()
    records = {mark for mark, kind in writes.acknowledged.items() if kind == "records"}
    lost = (writes.acknowledged.keys() - stored.keys()) | (records - filed.keys())
    doubled = [mark for mark, times in (stored | filed).items() if times > 1]
    for mark in [*lost, *doubled]:
        print(f"{mark} is stored {stored[mark]} times, and filed {filed[mark]}.", file=sys.stderr)
    broken = {
        "lost": len(lost),
        "doubled": len(doubled) + ledger.options_proposed_twice(),
        "unacknowledged": len(stored.keys() - writes.acknowledged.keys()),
        "searches_unfinished": sum(status != "finished" for _, status in searches),
        "pages_behind": behind,
        "pages_deaf": deaf,
    }
    return {
        "passed": not any(broken.values()),
        "clients": clients,
        "kills": kills,
        "seconds_a_kill": round(killing / kills, 1),
        "searches": len(searches),
        "searches_tried_again": len(tried_again),
        "model_calls": len(server.requests),
        "acknowledged": len(writes.acknowledged),
        "acknowledged_by_kind": writes.counts(),
        "sent_again": writes.sent_again,
        **broken,
        "revision": revision,
        "agreed_after_seconds": round(agreed_after, 1),
        "back_after_seconds": {name: round(median(each), 1) for name, each in seconds.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench faults", description=__doc__)
    parser.add_argument("--clients", type=int, default=30)
    parser.add_argument("--kills", type=int, default=200, help="200 take about 15 minutes")
    options = parser.parse_args()
    with ModelServer(LATENCY) as server, Running() as running:
        running.environment = server.environment
        running.start()
        result = uvloop.run(measure(running, server, options.clients, options.kills))
    print(json.dumps(result))
    sys.exit(not result["passed"])


if __name__ == "__main__":
    main()
