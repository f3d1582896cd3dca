"""What a trigger says, and when it fires. Proposals store it, so a new field needs a default."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from itertools import takewhile

from decisions.domain import facts

FEWEST, MOST = 3, 7
OPINIONS = re.compile(
    r"\b(bad(ly)?|becomes?|enough|feels?|poor|seems?|things|too|unhappy|work out|a problem)\b",
    re.IGNORECASE,
)


class Category(StrEnum):
    PERFORMANCE = "performance"
    SCALE = "scale"
    OPERATIONS = "operations"
    TEAM = "team"
    BUSINESS = "business"


class Side(StrEnum):
    ABOVE = "above"
    BELOW = "below"


@dataclass(frozen=True)
class TriggerTerms:
    category: Category
    # What is measured or, with a date, what to look at then.
    metric: str
    side: Side = Side.ABOVE
    threshold: Decimal | None = None
    unit: str = ""
    window_days: int = 0
    due_on: date | None = None

    def __str__(self) -> str:
        if self.due_on:
            return f"On {self.due_on}: {self.metric}"
        days = f"for {self.window_days} day{'s' * (self.window_days != 1)}"
        limit = self.amount(self.threshold or Decimal())
        return f"{self.metric} is {self.side} {limit} {days if self.window_days else 'even once'}"

    @property
    def is_vague(self) -> bool:
        """Two people could read it differently."""
        return not self.due_on and (not self.unit or bool(OPINIONS.search(self.metric)))

    def amount(self, value: Decimal) -> str:
        return facts.with_unit(f"{value.normalize():f}", self.unit)

    def is_breached_by(self, value: Decimal) -> bool:
        if self.threshold is None:
            return False
        return value > self.threshold if self.side == Side.ABOVE else value < self.threshold

    def fires_on(self, readings: Iterable[tuple[date, Decimal]]) -> bool:
        """They come newest first. The latest unbroken run of breaches must span the window."""
        run = [day for day, _ in takewhile(lambda each: self.is_breached_by(each[1]), readings)]
        return bool(run) and (run[0] - run[-1]).days >= self.window_days


def unwatched(categories: Sequence[str]) -> list[Category]:
    """The other categories, where several triggers all watch the same one."""
    is_narrow = len(categories) > 1 and len(set(categories)) == 1
    return [each for each in Category if is_narrow and each not in categories]
