"""The MCP conformance suite. `scripts/conformance` runs this, and `scripts/test` does not.

The suite's other scenarios call its own example tools and prompts, or need what the server does not
offer: completion, logging, sessions, streams, tasks, and questions to the client.
"""

import json
import re
import subprocess
from http.client import HTTPConnection
from http.server import ThreadingHTTPServer

import pytest

from tests.support.instances import Running, Visitor
from tests.support.loopback import QuietHandler, serving

SUITE = ["npx", "--yes", "@modelcontextprotocol/conformance@0.2.0-alpha.12", "server"]
EITHER = ["tools-list", "prompts-list", "resources-list", "dns-rebinding-protection"]
SCENARIOS = {
    "2025-11-25": ["server-initialize", "ping", *EITHER],
    "2026-07-28": [
        "server-stateless",
        "http-header-validation",
        "caching",
        "sep-2164-resource-not-found",
        *EITHER,
    ],
}
# Checks within those scenarios that call the suite's example tools.
NOT_APPLICABLE = {
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-server-no-log-without-loglevel",
}


@pytest.fixture(scope="module")
def url():
    """Of a proxy that adds a token, since the suite can send none."""
    with Running() as running:
        running.environment = {"HF_ENDPOINT": running.url}
        ada = Visitor(running).sign_up(running.start(), "Ada")
        token = re.search(r"bw_[\w-]+", ada.post("/accounts/tokens/", name="Suite").text)[0]

        class Proxy(QuietHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                self.headers["Authorization"] = f"Bearer {token}"
                instance = HTTPConnection("127.0.0.1", running.port)
                instance.request(self.command, self.path, body, self.headers)
                with instance.getresponse() as reply:
                    self.send_response(reply.status)
                    self.send_header("Content-Type", reply.headers.get("Content-Type", ""))
                    self.end_headers()
                    self.wfile.write(reply.read())
                instance.close()

            do_GET = do_DELETE = do_POST

        with serving(ThreadingHTTPServer(("127.0.0.1", 0), Proxy)) as proxy:
            yield f"http://127.0.0.1:{proxy.server_port}/mcp"


@pytest.mark.parametrize(
    ("revision", "scenario"), [(key, each) for key, every in SCENARIOS.items() for each in every]
)
def test_it_passes(url, revision, scenario, tmp_path):
    chosen = ["--url", url, "--spec-version", revision, "--scenario", scenario]
    subprocess.run([*SUITE, *chosen, "--output-dir", tmp_path], timeout=300)
    (results,) = tmp_path.rglob("checks.json")
    checks = [e for e in json.loads(results.read_text()) if e["id"] not in NOT_APPLICABLE]
    assert [each for each in checks if each["status"] in ("FAILURE", "WARNING")] == []
    assert any(each["status"] == "SUCCESS" for each in checks)
