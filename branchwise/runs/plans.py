"""What a workflow asks of the runner."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from branchwise.llm.messages import Json, ModelRequest


@dataclass(frozen=True)
class Work:
    """A model call that the workflow wants now. The same key always means the same question."""

    key: str
    kind: str
    title: str
    request: ModelRequest
    inputs: Json
    # Such replies are applied in the order planned, however they arrive, so that timing cannot
    # change the result.
    is_in_order: bool = False


@dataclass(frozen=True)
class WorkPlan:
    """All the work that is wanted, begun or not. With none, the run ends for the reason given."""

    work: Sequence[Work] = ()
    reason: str = ""
    # It came to nothing, so the run ends as stopped, and not as finished.
    gives_up: bool = False


@dataclass(frozen=True)
class Budget:
    steps: int | None = None
    seconds: int | None = None
    tokens: int | None = None
    cost: Decimal | None = None


@dataclass(frozen=True)
class Spending:
    steps: int = 0
    tokens: int = 0
    cost: Decimal = Decimal(0)

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(
            self.steps + other.steps, self.tokens + other.tokens, self.cost + other.cost
        )

    def overrun(self, budget: Budget) -> str:
        """Which limit this would pass, as a reason to stop. Empty if it passes none."""
        if budget.steps is not None and self.steps > budget.steps:
            return f"It reached its limit of {budget.steps} steps."
        if budget.tokens is not None and self.tokens > budget.tokens:
            return f"Another call could have passed its limit of {budget.tokens:,} tokens."
        if budget.cost is not None and self.cost > budget.cost:
            return f"Another call could have passed its cost limit of ${budget.cost.normalize():f}."
        return ""
