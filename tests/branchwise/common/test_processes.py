"""Work in child processes."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from branchwise.common import processes
from tests.support.instances import eventually, is_alive

SERVE = [sys.executable, "-c", "from branchwise.common import processes; processes.serve()"]


@pytest.fixture
def pool():
    made = processes.Pool(SERVE)
    yield made
    for child in psutil.Process().children():
        if child.status() != psutil.STATUS_ZOMBIE and child.cmdline() == SERVE:
            child.kill()


def test_work_is_done_in_another_process_at_a_lower_priority(pool):
    assert pool.run(os.getpid) != os.getpid()
    assert pool.run(os.nice, 0) == min(os.nice(0) + processes.NICENESS, 19)


def test_an_error_reaches_the_caller_and_the_child_is_used_again(pool):
    first = pool.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        pool.run(int, "many")
    assert pool.run(os.getpid) == first


def test_a_child_that_is_killed_at_work_fails_only_that_call(pool):
    with pytest.raises(processes.ChildFailed):
        pool.run(signal.raise_signal, signal.SIGKILL)
    assert pool.run(abs, -1) == 1


def test_a_child_that_takes_too_long_is_stopped(pool, monkeypatch):
    monkeypatch.setattr(processes, "LONGEST_SECONDS", 0)
    with pytest.raises(processes.TookTooLong):
        pool.run(time.sleep, 60)


def test_a_child_at_work_ends_when_its_parent_is_killed():
    work = "import os, time; print(os.getpid(), flush=True); time.sleep(90)"
    program = f"from {processes.__name__} import Pool; Pool({SERVE}).run(exec, {work!r})"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    eventually(lambda: not is_alive(child))


def test_a_child_that_has_grown_ends_once_it_is_idle(pool, monkeypatch):
    monkeypatch.setattr(processes, "LARGE_BYTES", 0)
    monkeypatch.setattr(processes, "LARGE_IDLE_SECONDS", 0.05)
    pid = pool.run(os.getpid)
    eventually(lambda: not psutil.pid_exists(pid))
    assert pool.run(os.getpid) != pid
