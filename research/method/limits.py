"""What an admin sets. A study keeps the limits that it began with."""

from dataclasses import dataclass, field
from enum import StrEnum


class Mode(StrEnum):
    FOCUSED = "focused"
    DEEP = "deep"


@dataclass(frozen=True)
class Rigour:
    """What one mode asks of each stage."""

    loops: int
    # A turn is a run of loops that ends at a checkpoint. Digging deeper takes another.
    turns: int
    conclusions: int
    hypotheses: int
    # How many external sources settle a claim.
    cross_checks: int
    seeks_counter_evidence: bool


@dataclass(frozen=True)
class Limits:
    default_mode: Mode = Mode.FOCUSED
    questions: int = 3
    passes: int = 3
    web_queries: int = 5
    # How many files or pages a stage may read.
    sources: int = 15
    focused: Rigour = field(default_factory=lambda: Rigour(1, 2, 1, 0, 1, False))
    deep: Rigour = field(default_factory=lambda: Rigour(3, 3, 2, 1, 2, True))
