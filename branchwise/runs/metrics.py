"""Counts every worker's model calls in Valkey: how long they took, and how they ended."""

import logging
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from redis import RedisError

from branchwise.common.valkey import valkey
from branchwise.llm.messages import ModelError, UnusableReply
from branchwise.runs.models import Step

logger = logging.getLogger(__name__)

# The upper ends of the bands of time, in seconds.
BOUNDS = (0.5, 1, 2, 5, 10, 20, 40, 80, 160, 320, float("inf"))
HOUR = 3600
RECENT_HOURS = 24
EVER = "calls"


class CallOutcome(StrEnum):
    """An error's own words are not kept: a provider can quote the prompt in them."""

    ANSWERED = "answered"
    UNUSABLE = "unusable"
    UNAVAILABLE = "unavailable"
    REFUSED = "refused"
    # The worker died, or broke, in the middle.
    LOST = "lost"

    @classmethod
    def from_error(cls, error: ModelError) -> "CallOutcome":
        if isinstance(error, UnusableReply):
            return cls.UNUSABLE
        return cls.UNAVAILABLE if error.can_retry else cls.REFUSED


@dataclass(frozen=True)
class CallStats:
    outcomes: dict[CallOutcome, int]
    # For each bound, the calls that took no longer.
    within: dict[float, int]
    seconds: float

    @property
    def errors(self) -> dict[CallOutcome, int]:
        return {
            each: count for each, count in self.outcomes.items() if each != CallOutcome.ANSWERED
        }

    @property
    def mean_seconds(self) -> float | None:
        timed = self.within[BOUNDS[-1]]
        return self.seconds / timed if timed else None


def record(step: Step, outcome: CallOutcome, seconds: float | None = None) -> None:
    level = logging.INFO if outcome == CallOutcome.ANSWERED else logging.WARNING
    about = {"run": step.run_id, "step": step.pk, "outcome": outcome}
    took = {} if seconds is None else {"seconds": round(seconds, 3)}
    logger.log(level, "A model call ended", extra=about | took)
    this_hour = _hours()[0]
    # A count is not worth a step.
    with suppress(RedisError):
        pipeline = valkey().pipeline()
        for key in (EVER, this_hour):
            pipeline.hincrby(key, outcome.value)
            if seconds is not None:
                pipeline.hincrby(key, str(next(each for each in BOUNDS if seconds <= each)))
                pipeline.hincrbyfloat(key, "seconds", seconds)
        pipeline.expire(this_hour, (RECENT_HOURS + 1) * HOUR)
        pipeline.execute()


def ever() -> CallStats:
    """Since Valkey last started."""
    return _read([EVER])


def recent() -> CallStats:
    return _read(_hours())


def _hours() -> list[str]:
    now = int(time.time() // HOUR)
    return [f"calls:{now - ago}" for ago in range(RECENT_HOURS)]


def _read(keys: list[str]) -> CallStats:
    pipeline = valkey().pipeline()
    for key in keys:
        pipeline.hgetall(key)
    counts: Counter[str] = Counter()
    seconds = 0.0
    for fields in pipeline.execute():
        seconds += float(fields.pop("seconds", 0))
        counts.update({name: int(value) for name, value in fields.items()})
    return CallStats(
        outcomes={each: counts[each.value] for each in CallOutcome},
        within={top: sum(counts[str(each)] for each in BOUNDS if each <= top) for top in BOUNDS},
        seconds=seconds,
    )
