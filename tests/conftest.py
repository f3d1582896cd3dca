import gc
import os
import shutil
import threading
from collections import defaultdict
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis

from branchwise.catalogue import vectors
from branchwise.common.valkey import valkey
from branchwise.server.embedded import instance, programs
from branchwise.server.folders import Folders
from decisions.web.live import publisher
from tests.support.cast import Cast
from tests.support.instances import Running, empty_database
from tests.support.model_server import ModelServer

hypothesis.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.load_profile("quick")

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"
JOURNEYS = Path(__file__).parent / "journeys"
# A test that asks for one of these starts processes, has a model answer, or empties every table.
SLOW_FIXTURES = {"running", "server", "transactional_db"}


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out by `scripts/test --quick`")


def pytest_xdist_auto_num_workers():
    """The spare one works while another waits for a lease to run out, or a process to return."""
    return os.cpu_count() + 1


def pytest_itemcollected(item):
    if item.path.is_relative_to(JOURNEYS) or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker gets an equal run of the list, and an idle one takes from another's end.

    So each run begins with what is slow, and the quick tests even out the finish. The last worker
    has no journeys: it starts no instance or browser, and leaves the others more of the machine.
    """
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    if workers == 1:
        return
    journeys, slow, quick = defaultdict(list), [], []
    for item in items:
        if item.path.is_relative_to(JOURNEYS):
            journeys[item.path].append(item)
        else:
            (slow if item.get_closest_marker("slow") else quick).append(item)
    modules, ordered = [journeys[path] for path in sorted(journeys)], []
    for worker in range(1, workers):
        ordered += chain.from_iterable(modules[worker - 1 :: workers - 1])
        room = max(len(items) // workers * worker - len(ordered), 0)
        ordered, quick = ordered + quick[:room], quick[room:]
    items[:] = ordered + slow + quick


def pytest_collection_finish():
    """As in the web process. Each full collection would walk all that has been imported."""
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Starts the embedded PostgreSQL and Valkey before the test database is made."""
    folders = Folders.from_environment()
    shutil.copytree(empty_database(), folders.data / "postgres")
    with instance.held(folders) as services:
        services.start_stores()
        yield


@pytest.fixture(scope="session", autouse=True)
def _drawing():
    programs.require_graphviz(Folders.from_environment())


@pytest.fixture(scope="session", autouse=True)
def _catalogue():
    """Otherwise a journey's worker would switch on matching by meaning in the middle of a test."""
    vectors.prepare()


@pytest.fixture
def cast(db):
    valkey().flushall()
    return Cast()


@pytest.fixture
def committed_cast(transactional_db):
    """For tests whose threads or after-commit work must see real commits."""
    valkey().flushall()
    yield Cast()
    # A burst is published a moment later, which must not meet the emptying of the tables.
    while due := [each for each in threading.enumerate() if each.name == publisher.TIMER]:
        due[0].join()


@pytest.fixture
def server():
    with ModelServer() as scripted:
        yield scripted


@pytest.fixture
def model(server, settings):
    """The scripted server, set as the model."""
    settings.LLM_URL, settings.LLM_MODEL = server.url, "scripted"
    return server


@pytest.fixture
def running():
    """A real instance of its own, not yet started."""
    with Running() as unstarted:
        yield unstarted


@pytest.fixture
def reference():
    if not REFERENCE.exists():
        pytest.skip(f"The reference data is not at {REFERENCE}.")
    return REFERENCE
