"""A round's result in figures and words, the same on the page, in the minutes and in the ADR."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from statistics import median

from decisions.domain import ballots
from decisions.domain.ballots import BallotKind, CastVote, Position, Tally
from decisions.domain.cells import Cell
from decisions.domain.formatting import figure
from decisions.domain.graph import (
    Brief,
    Criterion,
    EdgeKind,
    Graph,
    Node,
    Origin,
    ParentLink,
    Score,
)
from decisions.domain.ranking import RankedOption, Ranking

METHODS = {
    BallotKind.PICK: "Shares are of those who pick an option.",
    BallotKind.RANK: (
        "The Schulze method gives the order, from those who rank. Unranked comes last."
    ),
    BallotKind.SCORE: (
        "Each cell takes the median of those who score it. A quorum puts it in the matrix."
    ),
    BallotKind.CONSENT: (
        "It passes with one agreement and no block. Shares are of those who take a side."
    ),
}
STANCES = {
    Position.AGREE: "agreed",
    Position.ABSTAIN: "abstained",
    Position.COMMIT: "disagreed, but will commit",
    Position.BLOCK: "blocked it",
}

# Less than this stays within one band of the scale.
SMALLEST_GAP = 2
MOST_LISTED = 5


@dataclass(frozen=True)
class ResultLine:
    label: str
    figure: str
    # The length of its bar, from 0 to 1.
    share: Fraction
    note: str = ""
    # The option that it is about. A line of a consent round is about a position.
    option: int | None = None


@dataclass
class RoundResult:
    tally: Tally

    @property
    def title(self) -> str:
        tally = self.tally
        about = f" to “{tally.options[0].name}”" if tally.kind == BallotKind.CONSENT else ""
        return f"Round {tally.round}: {tally.kind.label.lower()}{about}"

    @property
    def terms(self) -> str:
        tally = self.tally
        return (
            f"The quorum is {tally.quorum} of {tally.electorate}. {METHODS[tally.kind]} "
            "An abstention counts towards the quorum, and towards nothing else."
        )

    @cached_property
    def lines(self) -> list[ResultLine]:
        """Best first, except for consent."""
        if all(cast.answer.abstains for cast in self.tally.casts):
            return []
        by_kind = {
            BallotKind.PICK: self._pick_lines,
            BallotKind.RANK: self._rank_lines,
            BallotKind.SCORE: self._score_lines,
            BallotKind.CONSENT: self._consent_lines,
        }
        return list(by_kind[self.tally.kind]())

    @property
    def has_passed(self) -> bool:
        tally = self.tally
        return bool(tally.support(tally.options[0].number)) and not tally.blocks

    @property
    def winners(self) -> set[int]:
        """The options that a closed round puts first, if it had its quorum and left no doubt."""
        tally = self.tally
        if tally.is_open or not (self.lines and tally.has_quorum) or self._hangs_on_empty_cells:
            return set()
        if tally.kind == BallotKind.CONSENT:
            return {tally.options[0].number} if self.has_passed else set()
        return {e.option for e in self.lines if e.option and e.figure == self.lines[0].figure}

    @property
    def sentence(self) -> str:
        tally = self.tally
        if not self.lines:
            return "Everyone who voted abstained." if tally.turnout else "Nobody voted."
        # The rule of consent upholds a block with or without a quorum.
        if tally.blocks:
            return "It is blocked."
        if not tally.has_quorum:
            return f"There was no quorum: {tally.turnout} voted, and it needed {tally.quorum}."
        if tally.kind == BallotKind.CONSENT:
            return "It has the team's consent." if self.has_passed else "Nobody agreed to it."
        if self._hangs_on_empty_cells:
            return "Too many cells are empty to tell which comes first."
        first = [line.label for line in self.lines if line.figure == self.lines[0].figure]
        return f"{_listed(first)} {'tie' if len(first) > 1 else 'comes first'}."

    @property
    def voices(self) -> list[tuple[CastVote, str]]:
        """Each vote with what it said. An anonymous one is listed only for its comment."""
        return [(cast, self.said(cast)) for cast in self.tally.casts if cast.voter or cast.comment]

    def said(self, cast: CastVote) -> str:
        if cast.answer.position:
            return STANCES[cast.answer.position]
        if (liked := self.tally.favourites(cast)) is None:
            return "scored some cells"
        verbs = {BallotKind.PICK: "chose {}", BallotKind.RANK: "ranked {} first"}
        names = _listed(each.name for each in liked)
        return verbs.get(self.tally.kind, "scored {} highest").format(names)

    @property
    def _hangs_on_empty_cells(self) -> bool:
        if self.tally.kind != BallotKind.SCORE or self._ranking.winner:
            return False
        return any(each.total is None for each in self._ranking.ranked_options)

    def _pick_lines(self) -> Iterator[ResultLine]:
        tally = self.tally
        for each in sorted(tally.options, key=lambda each: -tally.votes_for(each.number)):
            yield self._counted(each.name, tally.votes_for(each.number), each.number)

    def _consent_lines(self) -> Iterator[ResultLine]:
        taken = [cast.answer.position for cast in self.tally.casts]
        for each in (Position.AGREE, Position.COMMIT, Position.BLOCK):
            yield self._counted(each.label, taken.count(each))

    def _rank_lines(self) -> Iterator[ResultLine]:
        tally = self.tally
        names = {each.number: each.name for each in tally.options}
        won = ballots.pairwise_counts(list(names), [cast.answer.places for cast, _ in tally.sides])
        place = 1
        for tier in ballots.schulze_tiers(list(names), won):
            for one in tier:
                beaten = sum(won[one, other] > won[other, one] for other in names if other != one)
                note = (
                    f"Beats {beaten} of {len(names) - 1} head to head. "
                    f"First for {tally.votes_for(one)} of {len(tally.sides)}."
                )
                yield ResultLine(
                    names[one], f"Place {place}", Fraction(beaten, len(names) - 1), note, one
                )
            place += len(tier)

    def _score_lines(self) -> Iterator[ResultLine]:
        for each in self._ranking.ranked_options:
            option = self.tally.options[each.node.number - 1]
            yield ResultLine(option.name, each.shown_total, each.low / 100, option=option.number)

    @cached_property
    def _ranking(self) -> Ranking:
        """Of this round's scores alone."""
        tally, link = self.tally, ParentLink(0, EdgeKind.EXPLORES)
        criteria = tuple(Criterion(each.id, each.name, each.weight) for each in tally.criteria)
        nodes = [Node(0, "")]
        for option in tally.options:
            scores = tuple(
                Score(each.id, median(values), origin=Origin.PERSON)
                for each in criteria
                if (values := tally.scores(option.number, each.id))
            )
            nodes.append(Node(len(nodes), option.name, links=(link,), scores=scores))
        return Ranking(Graph(Brief(""), criteria, (), tuple(nodes)))

    def _counted(self, label: str, votes: int, option: int | None = None) -> ResultLine:
        share = Fraction(votes, len(self.tally.sides))
        return ResultLine(label, f"{votes} ({figure(round(share * 100))}%)", share, option=option)


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"“{name}”" for name in names)


@dataclass(frozen=True)
class Dispute:
    """A cell on which people disagree, with each other or with the model."""

    ranked_option: RankedOption
    cell: Cell
    gap: Decimal
    sentence: str

    @property
    def key(self) -> str:
        return dispute_key(self.ranked_option, self.cell)

    @property
    def points(self) -> Fraction:
        """How far the gap can move the option's total."""
        return Fraction(self.gap) * self.cell.share * 10


def dispute_key(ranked_option: RankedOption, cell: Cell) -> str:
    return f"{ranked_option.node.number}-{cell.criterion.id}"


def find_disputes(ranking: Ranking, tallies: Sequence[Tally]) -> list[Dispute]:
    """Those that move a total most come first."""
    # The scores that people dispute may be what took an option off the shortlist.
    scored = next((each.options for each in tallies if each.criteria), ())
    numbers = {each.number for each in scored} | {e.node.number for e in ranking.contenders}
    options = (e for e in ranking.ranked_options if e.node.number in numbers and e.can_win)
    found = (
        max(_disputes(ranked_option, cell, tallies), key=lambda each: each.gap, default=None)
        for ranked_option in options
        for cell in ranked_option.cells
    )
    worth = [each for each in found if each and each.gap >= SMALLEST_GAP and each.points]
    return sorted(worth, key=lambda each: -each.points)[:MOST_LISTED]


def _disputes(
    ranked_option: RankedOption, cell: Cell, tallies: Sequence[Tally]
) -> Iterator[Dispute]:
    people = [each.value for each in cell.counted if each.origin == Origin.PERSON]
    if not people or cell.value is None:
        return
    if any(each.is_anonymous for each in cell.counted):
        # Only its median joined the matrix.
        held = (each for each in tallies if each.is_anonymous and each.has_quorum)
        rounds = (each.scores(ranked_option.node.number, cell.criterion.id) for each in held)
        people += next(filter(None, rounds), [])
    low, high = min(people), max(people)
    said = f"People's scores run from {figure(low)} to {figure(high)}."
    yield Dispute(ranked_option, cell, high - low, said)
    if estimates := [each.value for each in cell.scores if each.origin == Origin.MODEL]:
        theirs, ours = median(estimates), median(cell.values)
        said = f"People say {figure(ours)}, and the model said {figure(theirs)}."
        yield Dispute(ranked_option, cell, abs(ours - theirs), said)
