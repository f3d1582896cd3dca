"""A round's count. Proposals store it, so a new field needs a default."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from decisions.review.ballot import Cast, Choice, Column, Kind, Position


@dataclass(frozen=True)
class Tally:
    round: int
    kind: Kind
    options: tuple[Choice, ...]
    electorate: int
    quorum: int
    # Abstentions are part of it.
    turnout: int
    # None of them, while a blind round is open.
    casts: tuple[Cast, ...] = ()
    criteria: tuple[Column, ...] = ()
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
    def more_awaited(self) -> int:
        return self.electorate - self.turnout - len(self.awaited)

    @cached_property
    def sides(self) -> list[tuple[Cast, list[Choice]]]:
        """The base of every share: each vote that took a side, with what it put first."""
        every = ((cast, self._favourites(cast)) for cast in self.casts)
        return [(cast, favourites) for cast, favourites in every if favourites is not None]

    @property
    def blocks(self) -> list[Cast]:
        return [cast for cast in self.casts if cast.answer.position == Position.BLOCK]

    def has(self, number: int) -> bool:
        return any(each.number == number for each in self.options)

    def votes_for(self, number: int) -> int:
        return len(self.sides) - len(self.dissent(number))

    def support(self, number: int) -> Fraction | None:
        """Unknown without a quorum, or if the option was not on the ballot."""
        if not (self.sides and self.has_quorum and self.has(number)):
            return None
        return Fraction(self.votes_for(number), len(self.sides))

    def dissent(self, number: int) -> list[Cast]:
        return [cast for cast, liked in self.sides if all(each.number != number for each in liked)]

    def scores(self, number: int, criterion_id: int) -> list[Decimal]:
        given = (cast.answer.scores.get(number, {}).get(criterion_id) for cast in self.casts)
        return sorted(value for value in given if value is not None)

    def _favourites(self, cast: Cast) -> list[Choice] | None:
        answer = cast.answer
        if answer.abstains:
            return None
        match self.kind:
            case Kind.PICK:
                return [each for each in self.options if each.number == answer.option]
            case Kind.CONSENT:
                return list(self.options) if answer.position == Position.AGREE else []
            case Kind.RANK:
                merits = {number: Decimal(-place) for number, place in answer.places.items()}
            case Kind.SCORE:
                rows = {each.number: answer.scores.get(each.number, {}) for each in self.options}
                # An empty cell is unknown, and so is the option that this person likes best.
                if any(c.id not in row for row in rows.values() for c in self.criteria if c.weight):
                    return None
                merits = {number: self._weighted(row) for number, row in rows.items()}
        return [each for each in self.options if merits.get(each.number) == max(merits.values())]

    def _weighted(self, row: dict[int, Decimal]) -> Decimal:
        return sum((each.weight * row.get(each.id, 0) for each in self.criteria), Decimal())


def deciding(tallies: Sequence[Tally], choice: int | None) -> Tally | None:
    """Of the rounds, newest first, the one that counts: a poorly attended one undoes nothing."""
    telling = [
        each
        for each in tallies
        if each.sides and (each.kind != Kind.CONSENT or choice is None or each.has(choice))
    ]
    return next((each for each in telling if each.has_quorum), next(iter(telling), None))
