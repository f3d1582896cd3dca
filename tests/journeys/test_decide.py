import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support.instances import Visitor
from tests.support.model_server import Fails

BRIEF = {"title": "Order events", "question": "Which broker?", "constraints": ["Replays a week"]}
CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def decide(running, server):
    running.environment = server.environment
    (running.folder / "brief.json").write_text(json.dumps(BRIEF))
    return lambda *flags: running.command("decide", "brief.json", "--out", "out", *flags)


@pytest.fixture
def decide_on_host(team, server, tmp_path):
    """Beside the shared instance, whose services the command then uses."""
    team.use_model(server)

    def run(*flags, brief=BRIEF):
        (tmp_path / "brief.json").write_text(json.dumps(brief))
        places = [tmp_path / "brief.json", "--out", tmp_path / "out"]
        return team.command("decide", *places, *flags)

    return run


def written(folder, name):
    text = (folder / "out" / name).read_text()
    return json.loads(text) if name.endswith(".json") else text


def test_it_starts_its_own_services_and_writes_every_file(decide, running, server):
    server.scores = {"Kafka": 9, "Kinesis": 8, "JetStream": 2}
    server.results = {"Kafka": "fail"}

    assert decide().returncode == 0

    run = written(running.folder, "run.json")
    assert (run["status"], run["recommended"], run["model_calls"]) == ("finished", "Kinesis", 5)
    assert [(each["name"], each["total"], each["eligible"]) for each in run["options"]] == [
        ("Kinesis", 80, True),
        ("Kafka", 90, False),
        ("JetStream", 20, True),
    ]
    results = [each["must_haves"] for each in run["options"]]
    assert results == [{"Replays a week": each} for each in ("pass", "fail", "pass")]
    title, _, status, *_ = written(running.folder, "adr.md").splitlines()
    assert title.startswith("# Order events") and status == "- Status: proposed"
    for name in ("tree.svg", "tree.dot", "tot.json"):
        assert "Kinesis" in str(written(running.folder, name))
    assert {path.name for path in running.folder.iterdir()} == {"brief.json", "data", "out"}
    assert not (running.data / "children.json").exists()


def test_its_tree_fits_the_published_schema(decide_on_host, tmp_path, reference):
    decide_on_host("--preset", "standard")
    schema = yaml.safe_load((reference / "tot-schema/tree-of-thought.yaml").read_text())
    jsonschema.validate(written(tmp_path, "tot.json"), schema)
    assert len(written(tmp_path, "tot.json")["thought_tree"]["nodes"]) == 21


def test_it_uses_a_running_instance(decide_on_host, tmp_path, team):
    ada = Visitor(team).sign_up(team.link, "Ada")
    brief = BRIEF | {"options": ["Temporal"]}
    assert decide_on_host("--method", "graph", brief=brief).returncode == 0
    assert {e["name"]: e["total"] for e in written(tmp_path, "run.json")["options"]}["Temporal"]
    assert "combined" in [each["kind"] for each in written(tmp_path, "run.json")["options"]]
    assert "Order events" in ada.http.get("/").text


def test_a_failed_search_says_why_and_exits_1(decide_on_host, tmp_path, server):
    server.script.append(Fails(401))
    result = decide_on_host()
    assert (result.returncode, "refused the API key" in result.stderr) == (1, True)
    assert written(tmp_path, "run.json")["status"] == "failed"


def test_a_bad_brief_exits_2_before_any_service_starts(decide, running):
    (running.folder / "brief.json").write_text('{"question": }')
    result = decide()
    assert result.returncode == 2
    assert "brief.json: line 1, column 14: Expecting value" in result.stderr
    assert not (running.data / "postgres").exists()


def borrow_bytecode(venv):
    """Of the libraries that uv has linked to the same files. Compiling them would take longest."""
    (packages,) = venv.glob("lib/*/site-packages")
    for module in list(packages.glob("**/__init__.py")):
        ours = sysconfig.get_path("purelib") / module.relative_to(packages)
        if ours.with_name("__pycache__").exists() and ours.samefile(module):
            module.with_name("__pycache__").symlink_to(ours.with_name("__pycache__"))


def test_an_installed_wheel_serves_pages_and_decides_outside_the_checkout(decide, running):
    def uv(*arguments):
        subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)

    venv = running.folder / "venv"
    uv("build", "--wheel", "--out-dir", running.folder, CHECKOUT)
    uv("venv", "--python", sys.executable, venv)
    (wheel,) = running.folder.glob("*.whl")
    uv("pip", "install", "--python", venv, "--constraint", CHECKOUT / "constraints.txt", wheel)
    borrow_bytecode(venv)
    running.program = [venv / "bin" / "branchwise"]
    # A folder of the user's that shares a name with one of the apps.
    (running.folder / "runs").mkdir()
    (running.folder / "runs" / "__init__.py").write_text("raise SystemExit('shadowed')")

    ada = Visitor(running).sign_up(running.start(from_nothing=True), "Ada")

    assert "--accent" in ada.http.get("/static/css/tokens.css").text
    assert "Meilisearch" in ada.post("/teams/1/example/").text
    assert decide().returncode == 0
