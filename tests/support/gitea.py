"""A real Gitea from conda-forge, on loopback, with one repository."""

import os
import pwd
import shutil
import subprocess
import tempfile
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

import httpx

from branchwise.server.embedded import programs
from branchwise.server.folders import Folders
from tests.support.instances import eventually
from tests.support.loopback import free_port

OWNER, NAME, PASSWORD = "lin", "orders", "a long test password"
SETTINGS = """
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[oauth2]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[picture]
DISABLE_GRAVATAR = true
[actions]
ENABLED = false
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""


class Gitea:
    def __enter__(self):
        prefix = Folders.from_environment().cache / "programs" / "gitea"
        failure = programs.install("Gitea", ["gitea=1.25"], prefix)
        assert not failure, failure
        self.folder, port = Path(tempfile.mkdtemp(prefix="gitea-")), free_port()
        self.site = f"http://127.0.0.1:{port}"
        self.url, self.api_url = f"{self.site}/{OWNER}/{NAME}.git", f"{self.site}/api/v1"
        settings = self.folder / "app.ini"
        settings.write_text(SETTINGS.format(folder=self.folder, port=port))
        self.command, self.process = [prefix / "bin" / "gitea", "--config", settings], None
        path = f"{prefix / 'bin'}:/usr/bin:/bin"
        self.options = {"cwd": self.folder, "env": {"HOME": str(self.folder), "PATH": path}}
        # Gitea refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for each in (self.folder, settings):
                os.chown(each, nobody.pw_uid, nobody.pw_gid)
        self.options["env"]["USER"] = pwd.getpwuid(self.options.get("user", os.geteuid())).pw_name
        self.http = httpx.Client(base_url=self.api_url, timeout=60, trust_env=False)
        try:
            self.start()
            self._sign_up()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.kill()
        self.http.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        output = self.folder / "output"
        with output.open("w") as file:
            self.process = subprocess.Popen(
                [*self.command, "web"], stdout=file, stderr=file, **self.options
            )
        eventually(lambda: self.process.poll() is not None or self._is_up(), 120)
        assert self.process.poll() is None, output.read_text()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self.http.get("/version").is_success

    def _sign_up(self):
        who = ["--username", OWNER, "--password", PASSWORD, "--email", "lin@example.com"]
        command = [*self.command, "admin", "user", "create", *who, "--must-change-password=false"]
        subprocess.run(command, check=True, capture_output=True, **self.options)
        self.http.headers["Authorization"] = f"token {self._token('person', ['all'])}"
        # No more than the manual asks for.
        self.token = self._token("branchwise", ["write:repository", "write:issue"])
        repository = {"name": NAME, "private": True, "default_branch": "main"}
        self.http.post("/user/repos", json=repository).raise_for_status()

    def _token(self, name, scopes):
        fields = {"name": name, "scopes": scopes}
        reply = self.http.post(f"/users/{OWNER}/tokens", json=fields, auth=(OWNER, PASSWORD))
        return reply.raise_for_status().json()["sha1"]

    def call(self, method, path, **fields):
        reply = self.http.request(method, f"/repos/{OWNER}/{NAME}/{path}", json=fields or None)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def get(self, path):
        return self.call("GET", path)

    def read(self, path, branch="main"):
        return b64decode(self.get(f"contents/{path}?ref={branch}")["content"]).decode()

    def commit(self, files, branch="main", new_branch=""):
        """As a person does in Gitea's editor."""
        changes = []
        for path, text in files.items():
            known = self.http.get(f"/repos/{OWNER}/{NAME}/contents/{path}?ref={branch}")
            sha = known.json()["sha"] if known.is_success and known.json() else ""
            how = {"operation": "update", "sha": sha} if sha else {"operation": "create"}
            changes.append({"path": path, "content": b64encode(text.encode()).decode(), **how})
        self.call("POST", "contents", branch=branch, new_branch=new_branch, files=changes)
