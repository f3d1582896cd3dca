"""A Standard search on a real instance, against its critical path and one call at a time."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from decisions.domain.search_settings import PRESETS
from tests.support.instances import Running, Visitor, hear
from tests.support.model_server import ModelServer

LATENCY = 0.5
IN_FLIGHT = 16
REPEATS = 5
BRIEF = {"question": "Which broker?", "constraints": ["Replays a week", "Runs in the EU"]}

STANDARD = PRESETS["standard"]
# Each level is proposed and then scored, and the finalists are described last. None of those waves
# can start before the one before it ends, and none has more calls than may be in flight.
WAVES = 2 * STANDARD.depth + 1


@contextmanager
def instance(server: ModelServer, in_flight: int) -> Iterator[tuple[Running, Visitor]]:
    with Running() as running:
        running.environment = {**server.environment, "BRANCHWISE_LLM_CONCURRENCY": str(in_flight)}
        (running.folder / "brief.json").write_text(json.dumps(BRIEF))
        yield running, Visitor(running).sign_up(running.start(), "Ada")


def decide(running: Running) -> tuple[float, int]:
    """The seconds and calls that `branchwise decide` reports."""
    flags = ["--preset", "standard", "--no-cache", "--out", "out"]
    running.command("decide", "brief.json", *flags).check_returncode()
    run = json.loads((running.folder / "out" / "run.json").read_text())
    return run["seconds"], run["model_calls"]


def watch(visitor: Visitor) -> float:
    """The seconds from the click until an open page is told of the end."""
    page = visitor.post("/teams/1/new/", question=BRIEF["question"])
    decision = page.url.path.split("/")[2]
    with visitor.listen(decision) as socket:
        hear(socket, "data-to")
        start = time.perf_counter()
        visitor.post(f"/decisions/{decision}/search/", preset="standard", is_fresh="on")
        hear(socket, "Exploring finished")
        return time.perf_counter() - start


def show(label: str, times: list[float]) -> float:
    print(f"{label}: {', '.join(f'{each:.2f} s' for each in times)}", file=sys.stderr)
    return median(times)


def main() -> None:
    with ModelServer(LATENCY) as server:
        with instance(server, IN_FLIGHT) as (running, visitor):
            runs = [decide(running) for _ in range(REPEATS)]
            seconds = show(f"{IN_FLIGHT} in flight", [each for each, _ in runs])
            watched = show("With a page open", [watch(visitor) for _ in range(REPEATS)])
        with instance(server, 1) as (running, _):
            one_by_one = show("One at a time", [decide(running)[0]])
    calls, critical_path = runs[0][1], WAVES * LATENCY
    result = {
        "ratio": seconds / critical_path,
        "watched_ratio": watched / critical_path,
        "speed_up": one_by_one / seconds,
        "seconds": seconds,
        "critical_path_seconds": critical_path,
        "one_at_a_time_seconds": one_by_one,
        "calls": calls,
    }
    print(json.dumps({name: round(value, 3) for name, value in result.items()}))


if __name__ == "__main__":
    main()
