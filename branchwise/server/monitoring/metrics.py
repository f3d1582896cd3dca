"""The instance's figures for Prometheus. No process keeps any, so each gives the same answer."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version

from django.db import DatabaseError
from prometheus_client import generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from redis import RedisError

from branchwise.runs import metrics
from branchwise.server.monitoring import heartbeats, statistics

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def exposition() -> bytes:
    return generate_latest(InstanceCollector())


class InstanceCollector(Collector):
    def collect(self) -> Iterable[Metric]:
        """A store that is away has its figures left out, since unknown is not zero."""
        found, is_up = [], {}
        for store, read in (("database", _from_database), ("broker", _from_broker)):
            try:
                found += list(read())
                is_up[store] = 1
            except (DatabaseError, RedisError):
                is_up[store] = 0
        return [
            _gauges("info", "The version that answered.", "version", {version("branchwise"): 1}),
            _gauges("store_up", "Whether the store answers.", "store", is_up),
            _gauge("disk_free_bytes", "Free space under the data folder.", statistics.disk().free),
            *found,
        ]


def _from_database() -> Iterator[Metric]:
    queue, spent = statistics.queue(), statistics.spending()
    steps = {"waiting": queue.waiting, "in_flight": queue.in_flight}
    yield _gauges("queue_steps", "Steps in the queue.", "state", steps)
    yield _gauges("runs", "Open runs.", "status", queue.runs)
    yield CounterMetricFamily("branchwise_model_calls", "Calls that runs made.", spent.calls)
    yield CounterMetricFamily("branchwise_model_tokens", "Tokens that runs used.", spent.tokens)
    yield CounterMetricFamily(
        "branchwise_model_cost_dollars", "What runs cost, where known.", float(spent.cost)
    )
    yield _gauge("unsent_messages", "Mail and chat still to send.", statistics.unsent().count())


def _from_broker() -> Iterator[Metric]:
    processes, reading = heartbeats.alive(), metrics.ever()
    alive = {name: sum(each.service == name for each in processes) for name in heartbeats.SERVICES}
    yield _gauges("processes", "Processes that are alive.", "service", alive)
    yield _gauge("sockets", "Open sockets.", sum(each.sockets for each in processes))
    yield HistogramMetricFamily(
        "branchwise_step_seconds",
        "How long a step's model call took.",
        buckets=[(floatToGoString(top), count) for top, count in reading.within.items()],
        sum_value=reading.seconds,
    )
    errors = CounterMetricFamily("branchwise_model_errors", "Failed calls.", labels=["cause"])
    for cause, count in reading.errors.items():
        errors.add_metric([cause], count)
    yield errors


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"branchwise_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Metric:
    family = GaugeMetricFamily(f"branchwise_{name}", meaning, labels=[label])
    for each, value in values.items():
        family.add_metric([each], value)
    return family
