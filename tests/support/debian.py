"""Debian's own PostgreSQL and Redis, on free loopback ports and behind passwords."""

import os
import secrets
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import pytest

from branchwise.server.embedded.servers import identity_reaching
from tests.support.instances import eventually, is_alive
from tests.support.loopback import accepts, free_port


def program(name):
    folders = [
        *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))),
        "/usr/bin",
        "/usr/sbin",
    ]
    if not (found := shutil.which(name, path=os.pathsep.join(folders))):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(
            f"NO TEST RAN ON OUTSIDE SERVERS: {name} was not found. "
            "Run `apt-get install postgresql redis-server nginx pgbouncer`."
        )
    return Path(found)


class Process:
    """One that can be killed and started again. It ends with the block."""

    stop_signal = signal.SIGKILL

    def __init__(self, command, log, port=None, **options):
        self.command, self.log, self.port, self.options = command, log, port, options

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill(self.stop_signal)

    def start(self):
        with self.log.open("a") as log:
            self.popen = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)

    def wait_until_ready(self):
        eventually(lambda: self.popen.poll() is not None or self.is_ready(), 300)
        assert self.popen.poll() is None, self.log.read_text()

    def is_ready(self):
        return self.port is None or accepts(self.port)

    def kill(self, how=signal.SIGKILL):
        """Its children go too, as they would under systemd or in a container."""
        if self.popen.poll() is not None:
            return
        children = psutil.Process(self.popen.pid).children(recursive=True)
        self.popen.send_signal(how)
        self.popen.wait(60)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        eventually(lambda: not any(map(is_alive, children)))


class Postgres(Process):
    """The folder must be one that other users can enter."""

    # A killed server leaves its shared memory behind.
    stop_signal = signal.SIGQUIT

    def __init__(self, folder):
        postgres, port, cluster = program("postgres"), free_port(), folder / "cluster"
        self.cluster, self.password = cluster, secrets.token_hex()
        identity = identity_reaching(postgres, folder)
        identity.take(cluster)
        prefix, options = identity.command_prefix, {"cwd": "/", **identity.popen_options}
        access = ["--username=postgres", "--auth-local=trust", "--auth-host=scram-sha-256"]
        initdb = [*prefix, program("initdb"), "--no-sync", "--locale=C.UTF-8", *access, cluster]
        subprocess.run(initdb, check=True, capture_output=True, **options)
        command = [*prefix, postgres, "-D", cluster, "-k", cluster, "-h127.0.0.1", f"-p{port}"]
        # Tests kill processes and never the machine, so nothing need wait for the disk.
        command.append("--fsync=off")
        super().__init__(command, folder / "postgres.log", port, **options)

    def __enter__(self):
        self.start()
        self.wait_until_ready()
        self.execute(f"CREATE USER branchwise PASSWORD '{self.password}'")
        return self

    def is_ready(self):
        with suppress(psycopg.OperationalError):
            return self.execute("SELECT 1")
        return False

    def execute(self, statement, database="postgres"):
        """As the superuser. Returns the rows, if there are any."""
        place = {"host": str(self.cluster), "port": self.port, "dbname": database}
        with psycopg.connect(**place, user="postgres", autocommit=True) as session:
            cursor = session.execute(statement)
            return cursor.description and cursor.fetchall()

    def database(self, name, options="OWNER branchwise"):
        """Makes one, and returns its URL for a user with no special rights."""
        self.execute(f"CREATE DATABASE {name} {options}")
        return f"postgres://branchwise:{self.password}@127.0.0.1:{self.port}/{name}"


class PgBouncer(Process):
    """In transaction mode. It gives each transaction another server connection if it can."""

    def __init__(self, folder, postgres):
        self.postgres, port = postgres, free_port()
        (folder / "users.txt").write_text(f'"branchwise" "{postgres.password}"')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder / 'users.txt'}\n"
            "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3\n"
        )
        pgbouncer = program("pgbouncer")
        identity = identity_reaching(pgbouncer, folder)
        command = [*identity.command_prefix, pgbouncer, folder / "pgbouncer.ini"]
        super().__init__(command, folder / "pgbouncer.log", port, **identity.popen_options)

    def __enter__(self):
        self.start()
        self.wait_until_ready()
        return self

    def database(self, name):
        return self.postgres.database(name).replace(f":{self.postgres.port}/", f":{self.port}/")


class Redis(Process):
    def __init__(self, folder):
        port, password = free_port(), secrets.token_hex()
        self.url = f"redis://:{password}@127.0.0.1:{port}/0"
        options = ["--bind", "127.0.0.1", "--port", str(port), "--requirepass", password]
        command = [program("redis-server"), *options, "--save", "", "--dir", folder]
        super().__init__(command, folder / "redis.log", port)

    def __enter__(self):
        self.start()
        self.wait_until_ready()
        return self
