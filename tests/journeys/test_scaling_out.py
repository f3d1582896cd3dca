"""Separate processes that share only their settings, PostgreSQL and Redis."""

import re
import threading
from contextlib import ExitStack, suppress

import pytest
from websockets import WebSocketException

from tests.support.agents import message
from tests.support.deployment import Colleague, Deployment
from tests.support.instances import eventually, hear
from tests.support.model_server import ModelServer


class HaltingServer(ModelServer):
    """While `is_halting`, it keeps each call waiting until the test lets it on."""

    def __init__(self):
        super().__init__()
        self.is_halting = False
        self._waiting = []
        self._change = threading.Condition()

    def answer(self, request):
        with self._change:
            self._waiting.append(call := (object(), request))
            self._change.wait_for(lambda: not self.is_halting or call not in self._waiting)
        return super().answer(request)

    def let_on_to_the_next_call(self):
        with self._change:
            self._waiting.clear()
            self._change.notify_all()
        return eventually(lambda: self._waiting, 120)[0][1]

    def release(self):
        with self._change:
            self.is_halting = False
            self._change.notify_all()


class Scene:
    def __init__(self, deployment, server):
        self.deployment, self.server = deployment, server
        link = deployment.start()
        self.ada = Colleague(deployment).sign_up(link, "Ada")
        self.bob = Colleague(deployment).sign_up(self.ada.invitation("member"), "Bob")
        self.said = []

    def ask(self, question):
        page = self.ada.post("/teams/1/new/", question=question)
        return int(re.search(r"/decisions/(\d+)/", page.url.path)[1])

    def ask_with_options(self, question):
        decision = self.ask(question)
        for name in ("Kafka", "NATS"):
            self.ada.post(f"/decisions/{decision}/options/0/add/", name=name)
        return decision

    def start_search(self):
        decision = self.ask("Which broker?")
        self.ada.post(f"/decisions/{decision}/search/", preset="standard", is_fresh="on")
        return decision

    def finished_graph(self, decision):
        self.ada.wait_to_read(f"/decisions/{decision}/tree/", "Exploring finished.")
        graph = self.ada.http.get(f"/decisions/{decision}/tree.json").json()["x-branchwise"][
            "graph"
        ]
        for annotation in graph["annotations"]:
            annotation.pop("at", None)
        return graph

    def comment(self, decision):
        self.said.append(f"Remark {len(self.said)}.")
        self.bob.post(f"/decisions/{decision}/options/1/comments/", text=self.said[-1])

    def worker_in_a_call(self):
        key = self.server.let_on_to_the_next_call()["headers"]["authorization"]
        return self.deployment.workers[key.removeprefix("Bearer ")]

    def reconnect(self, decision, stack):
        """As a page does, until a socket holds."""
        with suppress(WebSocketException):
            socket = stack.enter_context(self.bob.listen(decision))
            hear(socket, "data-to")
            return socket
        return None


@pytest.fixture(scope="module")
def scene():
    with HaltingServer() as server, Deployment(server) as deployment:
        yield Scene(deployment, server)


def test_a_vote_through_one_web_process_reaches_a_socket_on_the_other(scene):
    ada, bob, (first, second) = scene.ada, scene.bob, scene.deployment.webs
    decision = scene.ask_with_options("Which queue?")
    ada.post(f"/decisions/{decision}/rounds/", kind="pick", visibility="nothing")
    vote = f"/decisions/{decision}/rounds/1/vote/"

    with (
        ada.listen(decision, first) as on_first,
        ada.listen(decision, second) as on_second,
        bob.listen(decision) as through_nginx,
    ):
        for socket in (on_first, on_second, through_nginx):
            hear(socket, "data-to")
        bob.post_to(first, vote, option=1)
        assert hear(on_second, "1 of 2 voted")
        ada.post_to(second, vote, option=2)
        assert hear(on_first, "2 of 2 voted")
        assert hear(through_nginx, "2 of 2 voted")


def test_an_agent_is_answered_through_the_proxy_with_its_address(scene):
    token = re.search(r"bw_[\w-]+", scene.ada.post("/teams/1/agent/", name="Agent").text)[0]
    call = message("tools/call", name="start_decision", arguments={"question": "Which cache?"})
    headers = {"Authorization": f"Bearer {token}", "Origin": scene.deployment.url}
    result = scene.ada.http.post("/mcp", json=call, headers=headers).json()["result"]
    assert result["structuredContent"]["url"].startswith(f"{scene.deployment.url}/decisions/")


def test_a_search_and_a_discussion_outlive_the_death_of_each_process(scene):
    deployment, server = scene.deployment, scene.server
    undisturbed = scene.finished_graph(scene.start_search())
    discussed = scene.ask_with_options("Which log?")
    server.is_halting = True
    searched = scene.start_search()

    # Of these there is one, so it is started again.
    for only in (deployment.nginx, deployment.redis):
        scene.worker_in_a_call()
        scene.comment(discussed)
        only.kill()
        deployment.revive(only)
    # Of these the other carries on alone.
    worker = scene.worker_in_a_call()
    for one_of_two in (deployment.webs[0], deployment.schedulers[0], worker):
        scene.comment(discussed)
        one_of_two.kill()
    scene.comment(discussed)
    deployment.postgres.kill()
    deployment.revive(deployment.postgres)
    eventually(deployment.is_healthy, 120)

    with ExitStack() as stack:
        socket = eventually(lambda: scene.reconnect(searched, stack))
        scene.comment(discussed)
        server.release()
        assert hear(socket, "Exploring finished.")
    assert scene.finished_graph(searched) == undisturbed
    page = scene.ada.http.get(f"/decisions/{discussed}/tree/1/").text
    assert sorted(re.findall(r"Remark \d+\.", page)) == scene.said
    assert deployment.postgres.execute("SELECT id FROM runs_step WHERE attempt > 1", "branchwise")
    deployment.revive(deployment.webs[0])


def test_a_command_leaves_its_model_calls_to_the_running_workers(scene):
    deployment = scene.deployment
    (deployment.folder / "brief.yaml").write_text("question: Which cache?")
    scene.server.requests.clear()

    result = deployment.command("decide", "brief.yaml", "--out", "out")

    assert result.returncode == 0, result.stderr
    callers = {each["headers"]["authorization"] for each in scene.server.requests}
    assert callers and callers <= {f"Bearer {name}" for name in deployment.workers}
