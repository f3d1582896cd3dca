"""A whole instance, of this checkout or of an earlier commit, and what it spends."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from branchwise.server.folders import Folders
from tests.support.crowd import Crowd
from tests.support.instances import Running

ROOT = Path(__file__).parents[1]
# BEGIN and COMMIT count. The empty statement by which the pool checks a connection does not.
STATEMENT = re.compile(r"LOG: +(?:statement|execute [^:]*): *(?:\n\t\s*)?[\w(]")
REST_SECONDS = 9


class Server:
    def __init__(self, running: Running, source: Path, database: psycopg.AsyncConnection) -> None:
        self.running, self.source, self.database = running, source, database
        self._at_rest = 0.0

    def run(self, module: str, *arguments: object) -> Any:
        """Runs a module of its own source on its data, and returns the JSON that it prints."""
        command = [sys.executable, "-m", module, *map(str, arguments)]
        options = self.running.options() | {"cwd": self.source}
        return json.loads(subprocess.check_output(command, **options))

    def crowds(self, teams: int, *, members: int, nodes: int) -> list[Crowd]:
        made = self.run("tests.support.crowd", members, nodes, teams)
        return [Crowd(self.running, members=members, made=each) for each in made]

    async def ask(self, query: str, *values: object) -> Any:
        row = await (await self.database.execute(query, values)).fetchone()
        return row and row[0]

    def processor_seconds(self, *others: psutil.Process) -> float:
        """Of every process, PostgreSQL and Valkey too, less what they would spend at rest."""
        total = 0.0
        for each in (
            psutil.Process(self.running.process.pid),
            *self.running.descendants(),
            *others,
        ):
            with suppress(psutil.NoSuchProcess):
                # Its own, and that of its children that have ended.
                total += sum(each.cpu_times()[:4])
        return total - self._at_rest * time.monotonic()

    async def measure_rest(self) -> None:
        """The sweeps cost the same in any room, and would bring every ratio nearer to 1."""
        before = self.processor_seconds()
        await asyncio.sleep(REST_SECONDS)
        self._at_rest += (self.processor_seconds() - before) / REST_SECONDS

    async def count_queries(self, work: Callable[[], Awaitable[Any]], repeats: int) -> list[int]:
        """For each time, from PostgreSQL's own log."""
        await self.database.execute("SET log_statement = 'none'")
        await self.configure("log_statement", "all")
        counts = []
        with (self.running.data / "logs" / "postgres.log").open() as log:
            for _ in range(repeats):
                log.read()
                await work()
                await asyncio.sleep(0.2)
                counts.append(len(STATEMENT.findall(log.read())))
        await self.configure("log_statement", "none")
        return counts

    async def configure(self, name: str, value: str) -> None:
        await self.database.execute(f"ALTER SYSTEM SET {name} = '{value}'")
        await self.ask("SELECT pg_reload_conf()")
        await asyncio.sleep(0.2)


@asynccontextmanager
async def serving(source: Path = ROOT) -> AsyncIterator[Server]:
    with Running() as running:
        running.environment["PYTHONPATH"] = str(source)
        # Another commit has other migrations, and a meeting waits for the disk as a real one does.
        running.start(from_nothing=True)
        host = str(Folders(running.data, running.data).postgres_sockets)
        address = {"host": host, "port": 5432, "user": "branchwise", "dbname": "postgres"}
        async with await psycopg.AsyncConnection.connect(**address, autocommit=True) as database:
            yield Server(running, source, database)


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """Its source, which runs on this checkout's libraries."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This checkout lacks commit {commit}. Fetch the whole history.")
    with tempfile.TemporaryDirectory(prefix="branchwise-") as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        yield Path(folder)
