"""A round's terms, votes and count. Proposals store them, so a new field needs a default."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from math import inf

from decisions.domain.scales import Scale

Duels = dict[tuple[int, int], int]


class BallotKind(StrEnum):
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
    BallotKind.PICK: "Pick one",
    BallotKind.RANK: "Rank them",
    BallotKind.SCORE: "Score each cell",
    BallotKind.CONSENT: "Consent",
}


@dataclass(frozen=True)
class BallotOption:
    """An option, as it read when the round opened."""

    number: int
    name: str
    description: str = ""
    version: int = 1


@dataclass(frozen=True)
class BallotCriterion:
    """A criterion, as it stood when the round opened."""

    id: int
    name: str
    weight: Decimal
    scale: Scale = Scale.TEN
    wording_version: int = 1


@dataclass(frozen=True)
class VoteAnswer:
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
class CastVote:
    answer: VoteAnswer
    # Empty in an anonymous round.
    voter: str = ""
    comment: str = ""

    @property
    def who(self) -> str:
        return self.voter or "Someone"


def pairwise_counts(options: Sequence[int], ballots: Sequence[Mapping[int, int]]) -> Duels:
    """For each pair, how many ballots place the first above the second."""
    return {
        (one, other): sum(places.get(one, inf) < places.get(other, inf) for places in ballots)
        for one, other in permutations(options, 2)
    }


def schulze_tiers(options: Sequence[int], won: Duels) -> list[list[int]]:
    """Best first, and the options of one tier tie. One that beats every other head to head wins."""
    path = {(a, b): votes if votes > won[b, a] else 0 for (a, b), votes in won.items()}
    for via, a, b in permutations(options, 3):
        path[a, b] = max(path[a, b], min(path[a, via], path[via, b]))
    order, left = [], list(options)
    while left:
        unbeaten = [a for a in left if all(path[a, b] >= path[b, a] for b in left if b != a)]
        order.append(unbeaten)
        left = [each for each in left if each not in unbeaten]
    return order


@dataclass(frozen=True)
class Tally:
    round: int
    kind: BallotKind
    options: tuple[BallotOption, ...]
    electorate: int
    quorum: int
    # Abstentions are part of it.
    turnout: int
    # None of them, while a blind round is open.
    casts: tuple[CastVote, ...] = ()
    criteria: tuple[BallotCriterion, ...] = ()
    is_open: bool = False
    is_blind: bool = False
    is_anonymous: bool = False
    closes_at: datetime | None = None
    # The first few who have yet to vote, while a named round is open.
    awaited: tuple[str, ...] = ()

    @property
    def is_hidden(self) -> bool:
        return self.is_open and self.is_blind

    @property
    def has_quorum(self) -> bool:
        return self.turnout >= self.quorum

    @property
    def yet_to_vote(self) -> int:
        return self.electorate - self.turnout

    @property
    def more_awaited(self) -> int:
        return self.yet_to_vote - len(self.awaited)

    @cached_property
    def sides(self) -> list[tuple[CastVote, list[BallotOption]]]:
        """The base of every share: each vote that took a side, with what it put first."""
        every = ((cast, self.favourites(cast)) for cast in self.casts)
        return [(cast, favourites) for cast, favourites in every if favourites is not None]

    @property
    def abstentions(self) -> int:
        return sum(cast.answer.abstains for cast in self.casts)

    @property
    def blocks(self) -> list[CastVote]:
        return [cast for cast in self.casts if cast.answer.position == Position.BLOCK]

    def has(self, number: int) -> bool:
        return any(each.number == number for each in self.options)

    def votes_for(self, number: int) -> int:
        return self._firsts[number]

    def support(self, number: int) -> Fraction | None:
        """Unknown without a quorum, or if the option was not on the ballot."""
        if not (self.sides and self.has_quorum and self.has(number)):
            return None
        return Fraction(self.votes_for(number), len(self.sides))

    def dissent(self, number: int) -> list[CastVote]:
        return [cast for cast, liked in self.sides if all(each.number != number for each in liked)]

    def scores(self, number: int, criterion_id: int) -> list[Decimal]:
        return sorted(self._cells.get((number, criterion_id), ()))

    def favourites(self, cast: CastVote) -> list[BallotOption] | None:
        """None for a vote that takes no side."""
        answer = cast.answer
        if answer.abstains:
            return None
        match self.kind:
            case BallotKind.PICK:
                return [each for each in self.options if each.number == answer.option]
            case BallotKind.CONSENT:
                return list(self.options) if answer.position == Position.AGREE else []
            case BallotKind.RANK:
                merits = {number: Decimal(-place) for number, place in answer.places.items()}
            case BallotKind.SCORE:
                rows = {each.number: answer.scores.get(each.number, {}) for each in self.options}
                # An empty cell is unknown, and so is the option that this person likes best.
                if any(c.id not in row for row in rows.values() for c in self.criteria if c.weight):
                    return None
                merits = {number: self._weighted(row) for number, row in rows.items()}
        return [each for each in self.options if merits.get(each.number) == max(merits.values())]

    @cached_property
    def _cells(self) -> dict[tuple[int, int], list[Decimal]]:
        cells = defaultdict(list)
        for cast in self.casts:
            for number, row in cast.answer.scores.items():
                for criterion_id, value in row.items():
                    cells[number, criterion_id].append(value)
        return cells

    @cached_property
    def _firsts(self) -> Counter[int]:
        return Counter(each.number for _, liked in self.sides for each in liked)

    def _weighted(self, row: dict[int, Decimal]) -> Decimal:
        return sum((each.weight * row.get(each.id, 0) for each in self.criteria), Decimal())


def deciding(tallies: Sequence[Tally], choice: int | None) -> Tally | None:
    """Of the rounds, newest first, the one that counts: a poorly attended one undoes nothing."""
    telling = [
        each
        for each in tallies
        if each.sides and (each.kind != BallotKind.CONSENT or choice is None or each.has(choice))
    ]
    return next((each for each in telling if each.has_quorum), next(iter(telling), None))
