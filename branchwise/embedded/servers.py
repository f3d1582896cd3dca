"""How PostgreSQL, Valkey and Ollama are started.

The first two listen only on sockets in folders that other users cannot enter.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

from redis import Redis, RedisError

from branchwise.embedded import programs
from branchwise.embedded.errors import CannotStart
from branchwise.embedded.supervisor import Child, Supervisor
from branchwise.embedded.unprivileged import Identity, identity_reaching
from branchwise.folders import Folders

POSTGRES_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "shared_buffers": "32MB",
    # Fewer helper processes, each of which costs memory.
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "max_worker_processes": "0",
    # The log would otherwise quote a failing statement and its row, which may be a hidden vote.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
}


def start_postgres(supervisor: Supervisor, folders: Folders) -> None:
    postgres = programs.find(programs.POSTGRES, cache=folders.cache)
    identity = identity_reaching(postgres, folders.data, folders.sockets)
    identity.take(folders.postgres_sockets)
    cluster = folders.data / "postgres"
    if not cluster.exists():
        _create_cluster(cluster, initdb=postgres.with_name("initdb"), identity=identity)
    identity.take(cluster)
    options = [f"--{name}={value}" for name, value in POSTGRES_SETTINGS.items()]
    if (cluster / "PG_VERSION").read_text().strip() == "18":
        options.append("--io_method=sync")
    sockets = folders.postgres_sockets
    supervisor.start(
        Child(
            "postgres",
            [*identity.command_prefix, postgres, "-D", cluster, "-k", sockets, *options],
            stop_signal=signal.SIGINT,
            popen_options=identity.popen_options,
        )
    )
    probe = [postgres.with_name("pg_isready"), "-q", "-h", sockets, "-p5432", "-Ubranchwise"]
    supervisor.wait_until(
        lambda: subprocess.run([*map(str, probe), "-dpostgres"]).returncode == 0, name="postgres"
    )


def _create_cluster(cluster: Path, *, initdb: Path, identity: Identity) -> None:
    # Made aside and then renamed, so that an interrupted first start leaves no half of one.
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    identity.take(draft)
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    options = ["--username=branchwise", "--auth=trust", "--encoding=UTF8", f"--locale={locale}"]
    result = subprocess.run(
        [*identity.command_prefix, initdb, "-D", draft, *options],
        cwd="/",
        capture_output=True,
        text=True,
        **identity.popen_options,
    )
    if result.returncode:
        raise CannotStart(f"The database could not be created in {cluster}:\n{result.stderr}")
    draft.rename(cluster)


def start_valkey(supervisor: Supervisor, folders: Folders) -> None:
    valkey = programs.find(programs.VALKEY, cache=folders.cache)
    path = folders.valkey_socket
    path.parent.mkdir(mode=0o700, exist_ok=True)
    # It saves nothing: PostgreSQL holds whatever must survive.
    options = ["--port", "0", "--unixsocketperm", "700", "--save", "", "--dir", str(path.parent)]
    supervisor.start(Child("valkey", [valkey, "--unixsocket", path, *options]))
    supervisor.wait_until(lambda: _accepts(path), name="valkey")


def require_valkey(url: str) -> None:
    """The worker would try someone else's server for ever, without saying why it fails."""
    try:
        with Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5) as client:
            client.ping()
    except (RedisError, ValueError) as error:
        raise CannotStart(f"The broker does not answer. Check REDIS_URL: {error}") from None


def _accepts(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


def start_ollama(supervisor: Supervisor, folders: Folders) -> str:
    """Starts the built-in model's runtime, and returns its URL."""
    ollama = programs.find(programs.OLLAMA, cache=folders.cache)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    home = folders.data / "ollama"
    home.mkdir(mode=0o700, exist_ok=True)
    environment = {
        "HOME": os.fspath(home),
        "OLLAMA_HOST": address,
        "OLLAMA_MODELS": os.fspath(folders.models),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_KEEP_ALIVE": "30m",
        # Pruning at start would take the files of an import by an instance that shares the cache.
        "OLLAMA_NOPRUNE": "1",
    }
    supervisor.start(Child("ollama", [ollama, "serve"], environment))
    return f"http://{address}"
