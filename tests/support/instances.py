"""A real instance in processes of its own, as `branchwise up` starts it."""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import httpx
import psutil
from filelock import FileLock
from websockets.sync.client import connect

from branchwise.server.embedded import programs
from tests.support.loopback import free_port

# Tests kill processes and never the machine, so nothing need wait for the disk.
UNSYNCED = "fsync = off\n"


def eventually(condition, seconds=45):
    """It asks less and less often, since asking can cost more than what is waited for."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "It did not happen in time."
        time.sleep(min(0.05 + waited / 10, 1))
    return result


def fetch(url, method="GET", **options):
    """A first page can take longer than httpx waits, and with no TLS no certificate need load."""
    return httpx.request(method, url, timeout=40, verify=False, **options)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Running:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="branchwise-"))
        self.folder.chmod(0o755)
        self.data = self.folder / "data"
        self.environment = {}
        self.program = [sys.executable, "-m", "branchwise"]
        self.process = None
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
        for log in sorted(self.data.glob("logs/*.log")):
            if "Traceback" in (text := log.read_text()):
                print(f"--- {log.name}\n{text[-6000:]}", file=sys.stderr)
        shutil.rmtree(self.folder)

    def skip_first_start(self):
        shutil.copytree(empty_database(), self.data / "postgres")

    def start(self, *arguments, from_nothing=False):
        """Returns the URL that it prints. A new instance is spared making its own database."""
        if not (from_nothing or self.data.exists() or "DATABASE_URL" in self.environment):
            self.skip_first_start()
        output = self.folder / "output"
        with output.open("w") as file:
            self.process = subprocess.Popen(
                [*self.program, "up", "--port", str(self.port), *arguments],
                stdout=file,
                stderr=file,
                **self.options(),
            )
        eventually(lambda: "Ctrl-C" in output.read_text() or self.process.poll() is not None, 300)
        assert self.process.poll() is None, output.read_text()
        (url,) = re.findall(r"http://\S+", output.read_text())
        return url

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(60)

    def command(self, *arguments):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(
            command, capture_output=True, text=True, timeout=600, **self.options()
        )

    def child(self, name):
        return psutil.Process(self._pid(name))

    def webs(self):
        names = json.loads((self.data / "children.json").read_text())
        return [self.child(name) for name in names if name.startswith("web")]

    def kill_and_wait(self, name):
        killed = self.child(name)
        killed.kill()
        eventually(lambda: self._pid(name) != killed.pid and self.is_healthy())

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def is_healthy(self):
        with suppress(httpx.TransportError):
            return fetch(f"{self.url}/healthz").status_code == 200
        return False

    def _pid(self, name):
        return json.loads((self.data / "children.json").read_text())[name]["pid"]

    def options(self):
        environment = {**os.environ, "BRANCHWISE_DATA": str(self.data), **self.environment}
        return {"env": environment, "cwd": self.folder}


@cache
def empty_database():
    """A migrated cluster, kept until a migration changes. It is over half of a first start."""
    migrations = sorted(Path(__file__).parents[2].glob("[!.]*/**/migrations/0*.py"))
    inputs = [*(path.read_bytes() for path in migrations), repr(programs.POSTGRES).encode()]
    inputs.append(UNSYNCED.encode())
    inputs += [version(name).encode() for name in ("django", "django-allauth")]
    digest = hashlib.sha256(b"".join(inputs)).hexdigest()[:16]
    kept = Path(tempfile.gettempdir()) / f"branchwise-empty-{os.geteuid()}-{digest}"
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            with Running() as first:
                result = first.command("clearsessions")
                assert result.returncode == 0, result.stderr
                (first.data / "postgres" / "postgresql.auto.conf").write_text(UNSYNCED)
                (first.data / "postgres").rename(kept)
    return kept


def hear(socket, text):
    while text not in (frame := socket.recv(60)):
        pass
    return frame


class Visitor:
    """Someone who uses a running instance over plain HTTP."""

    def __init__(self, running):
        # There is no TLS, and each visitor would load the authorities' certificates.
        self.http = httpx.Client(
            base_url=running.url, follow_redirects=True, timeout=30, verify=False
        )

    def post(self, path, **fields):
        token = self.http.cookies["csrftoken"]
        return self.http.post(path, data=fields, headers={"X-CSRFToken": token}).raise_for_status()

    def sign_up(self, link, name):
        self.http.get(link)
        fields = {"name": name, "email": f"{name}@example.com", "password": "a long test password"}
        self.post(link, team_name="Platform", **fields)
        return self

    def listen(self, decision=1, origin=None):
        url = self.http.base_url
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"ws://{url.host}:{url.port}/decisions/{decision}/live/?tab=tree",
            origin=origin or str(url),
            additional_headers={"Cookie": cookies},
            proxy=None,
        )

    def invitation(self, role, team=1):
        return re.search(
            r"/join/[\w-]+/", self.post(f"/teams/{team}/invitations/", role=role).text
        )[0]
