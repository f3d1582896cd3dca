"""A round's terms and its votes, as plain values.

Proposals store them, so a new field needs a default.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from decisions.matrix.scales import Scale


class Kind(StrEnum):
    PICK = "pick"
    RANK = "rank"
    SCORE = "score"
    CONSENT = "consent"

    @property
    def label(self) -> str:
        return KINDS[self]


class Position(StrEnum):
    AGREE = "agree"
    ABSTAIN = "abstain"
    COMMIT = "commit"
    BLOCK = "block"

    @property
    def label(self) -> str:
        return "Disagree, but commit" if self == Position.COMMIT else self.capitalize()


KINDS = {
    Kind.PICK: "Pick one",
    Kind.RANK: "Rank them",
    Kind.SCORE: "Score each cell",
    Kind.CONSENT: "Consent",
}


@dataclass(frozen=True)
class Choice:
    """An option, as it read when the round opened."""

    number: int
    name: str
    description: str = ""
    version: int = 1


@dataclass(frozen=True)
class Column:
    """A criterion, as it stood when the round opened."""

    id: int
    name: str
    weight: Decimal
    scale: Scale = Scale.TEN
    wording_version: int = 1


@dataclass(frozen=True)
class Answer:
    """One field is set, by the kind of ballot. Any ballot takes an abstention."""

    option: int | None = None
    # By option. First is 1, places may be shared, and an option with none comes last.
    places: dict[int, int] = field(default_factory=dict)
    # By option, and then by criterion.
    scores: dict[int, dict[int, Decimal]] = field(default_factory=dict)
    position: Position | None = None

    @property
    def abstains(self) -> bool:
        return self.position == Position.ABSTAIN


@dataclass(frozen=True)
class Cast:
    answer: Answer
    # Empty in an anonymous round.
    voter: str = ""
    comment: str = ""

    @property
    def who(self) -> str:
        return self.voter or "Someone"
