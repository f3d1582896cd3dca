"""Two of each process on Debian's servers, behind nginx with the shipped configuration."""

import secrets
import signal
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support import debian
from tests.support.instances import Running, Visitor, eventually
from tests.support.loopback import free_port

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
AROUND_IT = """
daemon off;
pid {folder}/nginx.pid;
events {{}}
http {{
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi;
    uwsgi_temp_path {folder}/uwsgi;
    scgi_temp_path {folder}/scgi;
    {site}
}}
"""


class Deployment(Running):
    def __init__(self, model):
        for name in ("postgres", "redis-server", "nginx"):
            debian.program(name)
        super().__init__()
        self.url = f"https://localhost:{self.port}"
        self.environment = {
            **model.environment,
            "BRANCHWISE_URL": self.url,
            "BRANCHWISE_PROXIES": "1",
            "BRANCHWISE_SECRET_KEY": secrets.token_hex(),
        }
        self.logs = self.data / "logs"
        self._started = ExitStack()

    def start(self):
        """Returns the first admin's link."""
        self.logs.mkdir(parents=True)
        self.postgres = self._started.enter_context(debian.Postgres(self.folder))
        self.redis = self._started.enter_context(debian.Redis(self.folder))
        self.environment["DATABASE_URL"] = self.postgres.database("branchwise")
        self.environment["REDIS_URL"] = self.redis.url
        migrated = self.command("migrate")
        assert migrated.returncode == 0, migrated.stderr
        self.webs = [self._run("web", name, free_port()) for name in ("web-1", "web-2")]
        self.workers = {name: self._run("worker", name) for name in ("worker-1", "worker-2")}
        self.schedulers = [self._run("scheduler", name) for name in ("beat-1", "beat-2")]
        self.nginx = self._run_nginx()
        for each in (*self.webs, self.nginx):
            each.wait_until_ready()
        return migrated.stdout.split()[-1]

    def stop(self):
        self._started.close()

    def _run(self, command, name, port=None):
        """Each has a data folder to itself, as on a machine of its own."""
        options = self.options()
        # The model can then tell which worker calls.
        options["env"] |= {"BRANCHWISE_DATA": str(self.folder / name), "BRANCHWISE_LLM_KEY": name}
        arguments = [*self.program, command, *([f"--port={port}"] if port else [])]
        process = debian.Process(arguments, self.logs / f"{name}.log", port, **options)
        return self._started.enter_context(process)

    def _run_nginx(self):
        self.plain_port = free_port()
        site = SHIPPED.read_text()
        for shipped, here in {
            "127.0.0.1:8001": f"127.0.0.1:{self.webs[0].port}",
            "127.0.0.1:8002": f"127.0.0.1:{self.webs[1].port}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ssl;": f"listen 127.0.0.1:{self.port} ssl;",
            "decisions.example.com": "localhost",
            "/etc/ssl/branchwise": str(self.folder),
            "/var/log/nginx/error.log": "stderr",
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        self._make_certificate()
        path = self.folder / "nginx.conf"
        path.write_text(AROUND_IT.format(folder=self.folder, site=site))
        command = [debian.program("nginx"), "-e", "stderr", "-c", path]
        nginx = debian.Process(command, self.logs / "nginx.log", self.port)
        nginx.stop_signal = signal.SIGTERM
        return self._started.enter_context(nginx)

    def _make_certificate(self):
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
        subprocess.run([*request.split(), *names], cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def is_healthy(self):
        reply = httpx.get(f"{self.url}/healthz", verify=self.trust, timeout=60)
        return reply.status_code == 200

    def revive(self, process):
        process.start()
        process.wait_until_ready()


class Colleague(Visitor):
    """Comes through nginx, unless told which web process to ask."""

    def __init__(self, deployment):
        self.deployment = deployment
        self.http = httpx.Client(
            base_url=deployment.url,
            verify=deployment.trust,
            headers={"Origin": deployment.url},
            follow_redirects=True,
            timeout=60,
        )

    def post_to(self, web, path, **fields):
        token = self.http.cookies["csrftoken"]
        headers = {**self._as_forwarded(), "X-CSRFToken": token, "HX-Request": "true"}
        url = f"http://127.0.0.1:{web.port}{path}"
        return httpx.post(url, data=fields, headers=headers, timeout=60).raise_for_status()

    def listen(self, decision=1, web=None):
        site = f"ws://127.0.0.1:{web.port}" if web else f"wss://localhost:{self.deployment.port}"
        return connect(
            f"{site}/decisions/{decision}/live/?tab=tree",
            ssl=None if web else self.deployment.trust,
            additional_headers=self._as_forwarded() if web else self._as_browser(),
            proxy=None,
            max_queue=None,
        )

    def wait_to_read(self, path, text):
        eventually(lambda: text in self.http.get(path).text, 120)

    def _as_browser(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return {"Cookie": cookies, "Origin": self.deployment.url}

    def _as_forwarded(self):
        return {**self._as_browser(), "X-Forwarded-Proto": "https", "X-Forwarded-For": "127.0.0.1"}
