"""How Branchwise's own processes are started."""

import signal
import subprocess
import sys
from collections.abc import Mapping

from branchwise.embedded.errors import CannotStart
from branchwise.embedded.supervisor import Child

PYTHON = (sys.executable, "-P", "-m")


def prepare() -> str:
    """Migrates the database, and returns the path that a visitor should open first."""
    result = subprocess.run([*PYTHON, "branchwise", "prepare"], capture_output=True, text=True)
    if result.returncode:
        raise CannotStart(f"The database could not be prepared. {result.stderr.strip()}")
    print(result.stderr, end="", file=sys.stderr)
    return result.stdout.strip()


def worker(environment: Mapping[str, str], *, name: str = "celery@%h") -> Child:
    options = [f"--hostname={name}", "--without-mingle", "--without-gossip", "--without-heartbeat"]
    return Child(
        "worker",
        [*PYTHON, "celery", "--quiet", "--app=branchwise.celery", "worker", *options],
        environment,
        # A gentler signal waits for model calls. Their steps are leased, and start again.
        stop_signal=signal.SIGKILL,
    )


def scheduler() -> Child:
    return Child(
        "scheduler",
        [
            *PYTHON,
            "celery",
            "--quiet",
            "--app=branchwise.scheduler",
            "beat",
            "--scheduler=celery.beat:Scheduler",
        ],
        stop_signal=signal.SIGKILL,
    )


def web(environment: Mapping[str, str], *, host: str, port: int) -> Child:
    options = [
        f"--host={host}",
        f"--port={port}",
        "--lifespan=off",
        # Paths hold invitation tokens.
        "--no-access-log",
        "--log-level=warning",
        # BRANCHWISE_PROXIES alone says whose word to take for a client's address.
        "--no-proxy-headers",
        "--timeout-graceful-shutdown=3",
        "--ws-max-size=4096",
        "--ws-per-message-deflate=false",
    ]
    return Child("web", [*PYTHON, "uvicorn", "branchwise.asgi:application", *options], environment)
