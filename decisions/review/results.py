"""A round's result in figures and words, the same on the page, in the minutes and in the ADR."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from decisions.graph.state import Brief, Criterion, EdgeKind, Graph, Link, Node, Origin, Score
from decisions.matrix.ranking import Ranking, figure
from decisions.review import schulze
from decisions.review.ballot import Cast, Kind, Position
from decisions.review.tally import Tally

METHODS = {
    Kind.PICK: "Shares are of those who pick an option.",
    Kind.RANK: "The Schulze method gives the order, from those who rank. Unranked comes last.",
    Kind.SCORE: "Each cell takes the median of those who score it. A quorum puts it in the matrix.",
    Kind.CONSENT: "It passes with one agreement and no block. Shares are of those who take a side.",
}
STANCES = {
    Position.AGREE: "agreed",
    Position.ABSTAIN: "abstained",
    Position.COMMIT: "disagreed, but will commit",
    Position.BLOCK: "blocked it",
}


@dataclass(frozen=True)
class Line:
    label: str
    figure: str
    # The length of its bar, from 0 to 1.
    share: Fraction
    note: str = ""


@dataclass
class Result:
    tally: Tally

    @property
    def title(self) -> str:
        tally = self.tally
        about = f" to “{tally.options[0].name}”" if tally.kind == Kind.CONSENT else ""
        return f"Round {tally.round}: {tally.kind.label.lower()}{about}"

    @property
    def terms(self) -> str:
        tally = self.tally
        return (
            f"The quorum is {tally.quorum} of {tally.electorate}. {METHODS[tally.kind]} "
            "An abstention counts towards the quorum, and towards nothing else."
        )

    @cached_property
    def lines(self) -> list[Line]:
        """Best first, except for consent."""
        if all(cast.answer.abstains for cast in self.tally.casts):
            return []
        by_kind = {
            Kind.PICK: self._pick_lines,
            Kind.RANK: self._rank_lines,
            Kind.SCORE: self._score_lines,
            Kind.CONSENT: self._consent_lines,
        }
        return list(by_kind[self.tally.kind]())

    @property
    def has_passed(self) -> bool:
        tally = self.tally
        return bool(tally.support(tally.options[0].number)) and not tally.blocks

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
        if tally.kind == Kind.CONSENT:
            return "It has the team's consent." if self.has_passed else "Nobody agreed to it."
        first = [line.label for line in self.lines if line.figure == self.lines[0].figure]
        said = f"{_listed(first)} {'tie' if len(first) > 1 else 'comes first'}"
        return f"{said}, with cells left empty." if self._hangs_on_empty_cells else f"{said}."

    @property
    def voices(self) -> list[tuple[Cast, str]]:
        """Each vote with what it said. An anonymous one is listed only for its comment."""
        return [(cast, self.said(cast)) for cast in self.tally.casts if cast.voter or cast.comment]

    def said(self, cast: Cast) -> str:
        if cast.answer.position:
            return STANCES[cast.answer.position]
        if (names := self._favourites.get(id(cast))) is None:
            return "scored some cells"
        verbs = {Kind.PICK: "chose {}", Kind.RANK: "ranked {} first"}
        return verbs.get(self.tally.kind, "scored {} highest").format(_listed(names))

    @property
    def _hangs_on_empty_cells(self) -> bool:
        if self.tally.kind != Kind.SCORE or self._ranking.winner:
            return False
        return any(each.total is None for each in self._ranking.standings)

    @cached_property
    def _favourites(self) -> dict[int, list[str]]:
        return {id(cast): [each.name for each in liked] for cast, liked in self.tally.sides}

    def _pick_lines(self) -> Iterator[Line]:
        tally = self.tally
        for each in sorted(tally.options, key=lambda each: -tally.votes_for(each.number)):
            yield self._counted(each.name, tally.votes_for(each.number))

    def _consent_lines(self) -> Iterator[Line]:
        taken = [cast.answer.position for cast in self.tally.casts]
        for each in (Position.AGREE, Position.COMMIT, Position.BLOCK):
            yield self._counted(each.label, taken.count(each))

    def _rank_lines(self) -> Iterator[Line]:
        tally = self.tally
        names = {each.number: each.name for each in tally.options}
        won = schulze.duels(list(names), [cast.answer.places for cast, _ in tally.sides])
        place = 1
        for tier in schulze.tiers(list(names), won):
            for one in tier:
                beaten = sum(won[one, other] > won[other, one] for other in names if other != one)
                note = (
                    f"Beats {beaten} of {len(names) - 1} head to head. "
                    f"First for {tally.votes_for(one)} of {len(tally.sides)}."
                )
                yield Line(names[one], f"Place {place}", Fraction(beaten, len(names) - 1), note)
            place += len(tier)

    def _score_lines(self) -> Iterator[Line]:
        for each in self._ranking.standings:
            yield Line(each.node.name, each.shown_total, each.low / 100)

    @cached_property
    def _ranking(self) -> Ranking:
        """Of this round's scores alone."""
        tally, link = self.tally, Link(0, EdgeKind.EXPLORES)
        criteria = tuple(Criterion(each.id, each.name, each.weight) for each in tally.criteria)
        nodes = [Node(0, "")]
        for option in tally.options:
            scores = tuple(
                Score(each.id, value, origin=Origin.PERSON)
                for each in criteria
                for value in tally.scores(option.number, each.id)
            )
            nodes.append(Node(len(nodes), option.name, links=(link,), scores=scores))
        return Ranking(Graph(Brief(""), criteria, (), tuple(nodes)))

    def _counted(self, label: str, votes: int) -> Line:
        share = Fraction(votes, len(self.tally.sides))
        return Line(label, f"{votes} ({figure(round(share * 100))}%)", share)


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"“{name}”" for name in names)
