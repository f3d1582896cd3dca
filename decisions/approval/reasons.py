"""Why an option is chosen, beyond its scores.

Proposals store it, so a new field needs a default.
"""

from dataclasses import dataclass
from enum import StrEnum


class Factor(StrEnum):
    TEAM = "team"
    STRATEGY = "strategy"
    MIGRATION = "migration"
    TIMELINE = "timeline"
    RISK = "risk"
    SCALE = "scale"

    @property
    def label(self) -> str:
        return FACTORS[self]


FACTORS = {
    Factor.TEAM: "The team's expertise",
    Factor.STRATEGY: "Strategy and lock-in",
    Factor.MIGRATION: "The way from today's architecture",
    Factor.TIMELINE: "The timeline",
    Factor.RISK: "Our tolerance of risk",
    Factor.SCALE: "The scale that we really need",
}


@dataclass(frozen=True)
class Reasons:
    rationale: str = ""
    factors: tuple[Factor, ...] = ()
    trade_offs: str = ""
