"""A ballot's count, as plain values. Proposals store it, so a new field needs a default."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Cast:
    voter: str
    comment: str = ""


@dataclass(frozen=True)
class Line:
    number: int
    name: str
    votes: tuple[Cast, ...]


@dataclass(frozen=True)
class Tally:
    round: int
    is_open: bool
    lines: tuple[Line, ...]
    # Members who have yet to vote, while it is open.
    awaited: tuple[str, ...] = ()

    @property
    def turnout(self) -> int:
        return sum(len(line.votes) for line in self.lines)

    @property
    def electorate(self) -> int:
        return self.turnout + len(self.awaited)

    def votes_for(self, number: int) -> int:
        return sum(len(line.votes) for line in self.lines if line.number == number)

    def support(self, number: int) -> Fraction | None:
        """Unknown if nobody voted, or the option was not on the ballot."""
        if not self.turnout or all(line.number != number for line in self.lines):
            return None
        return Fraction(self.votes_for(number), self.turnout)

    def dissent(self, number: int) -> list[tuple[Cast, Line]]:
        return [(cast, line) for line in self.lines if line.number != number for cast in line.votes]


def deciding(tallies: list[Tally]) -> Tally | None:
    """Of the rounds, newest first, the one that counts: an empty round does not undo a vote."""
    return next((tally for tally in tallies if tally.turnout), None)
