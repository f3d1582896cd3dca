"""Which processes are alive. Each says so in Valkey, and is forgotten soon after it stops."""

import json
import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass

from redis import RedisError

from branchwise.common.valkey import valkey

SERVICES = ("web", "worker", "scheduler")
EVERY_SECONDS = 3
FORGOTTEN_AFTER_SECONDS = 15
# The keys of all who have answered, since a scan would read the whole cache.
HEARTBEATS = "processes"


@dataclass(frozen=True, order=True)
class Process:
    service: str
    host: str
    pid: int
    sockets: int = 0


def this_process(service: str, sockets: int = 0) -> Process:
    return Process(service, socket.gethostname(), os.getpid(), sockets)


def beat(process: Process) -> None:
    key = f"process:{process.service}:{process.host}:{process.pid}"
    # Whoever reads the roll finds out for themselves that Valkey is away.
    with suppress(RedisError):
        steps = valkey().pipeline()
        steps.set(key, json.dumps(asdict(process)), ex=FORGOTTEN_AFTER_SECONDS)
        steps.sadd(HEARTBEATS, key)
        steps.execute()


def keep_beating(describe: Callable[[], Process]) -> None:
    def repeat() -> None:
        while True:
            beat(describe())
            time.sleep(EVERY_SECONDS)

    threading.Thread(target=repeat, name="roll", daemon=True).start()


def alive() -> list[Process]:
    keys = list(valkey().smembers(HEARTBEATS))
    answers = dict(zip(keys, valkey().mget(keys) if keys else [], strict=True))
    if gone := [key for key, said in answers.items() if said is None]:
        valkey().srem(HEARTBEATS, *gone)
    return sorted(Process(**json.loads(said)) for said in answers.values() if said)
