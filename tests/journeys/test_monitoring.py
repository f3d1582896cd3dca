import json

from playwright.sync_api import expect

from tests.support.instances import Visitor, eventually, fetch, hear
from tests.support.model_server import Fails

TOKEN = "a-token-for-prometheus"
KEY = "sk-nightjar"


def test_an_operator_sees_real_processes_and_their_logs_hold_no_secret(running, server, person):
    running.environment = server.environment | {
        "BRANCHWISE_LLM_KEY": KEY,
        "BRANCHWISE_LOG_LEVEL": "debug",
        "BRANCHWISE_METRICS_TOKEN": TOKEN,
    }
    setup = running.start()
    ada = person("Ada").sign_up(setup, "Platform")
    invitation = ada.invite("member")
    assert fetch(invitation, "POST").status_code == 403
    colleague = Visitor(running).sign_up(invitation, "Max")
    server.script.append(Fails(401, f"{KEY} may not ask about Nightjar"))
    colleague.post("/teams/1/new/", question="Which queue for Nightjar?", explore="now")

    def scraped(*lines):
        reply = fetch(f"{running.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
        return all(f"branchwise_{each}\n" in reply.text for each in lines)

    with colleague.listen() as socket:
        hear(socket, "data-to")
        eventually(lambda: scraped("sockets 1.0", 'model_errors_total{cause="refused"} 1.0'))
        eventually(lambda: scraped('processes{service="scheduler"} 1.0'))
        ada.settings("Status")
        for service in ("web", "workers", "scheduler"):
            expect(ada.page.locator(f"#{service} .badge")).to_have_text("1 running")
        expect(ada.page.locator("#sockets dd")).to_have_text("1")
        ada.sees("Refused, as for a wrong key")
    eventually(lambda: scraped("sockets 0.0"))

    logs = {
        name: (running.data / "logs" / f"{name}.log").read_text()
        for name in ("web", "worker", "scheduler")
    }
    lines = [line for text in logs.values() for line in text.splitlines()]
    entries = [json.loads(line) for line in lines]
    assert {"web", "worker"} <= {each["service"] for each in entries}
    assert {"/setup/<token>/", "/join/<token>/"} <= {each.get("path") for each in entries}
    for secret in (setup.split("/")[-2], invitation.split("/")[-2], TOKEN, "ightjar"):
        assert not any(secret in text for text in logs.values())
