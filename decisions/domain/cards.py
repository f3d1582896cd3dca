"""What the tree says about each node, in the drawing and in the outline."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from decisions.domain.graph import Graph, Node, NodeKind, Origin
from decisions.domain.model_votes import vote_share
from decisions.domain.option_details import Mark
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.reasons import reasons_against, reasons_for
from decisions.domain.system.clashes import Clash

# More would not fit on a card.
LONGEST_NOTE = 26
KINDS = {
    NodeKind.COMBINED: "Combination",
    NodeKind.REFINED: "Refinement",
    NodeKind.AGGREGATE: "Aggregate",
    NodeKind.CRITIQUE: "Critique",
}


@dataclass(frozen=True)
class VoteSummary:
    """How an option fared in a ballot. `text` is such as "3 of 5 votes", and `share` is 0 to 1."""

    text: str
    share: float | Fraction = 0
    has_won: bool = False


@dataclass(frozen=True)
class CardDiscussion:
    comments: int = 0
    open_concerns: int = 0


@dataclass(frozen=True)
class Point:
    text: str
    is_for: bool
    is_estimate: bool


@dataclass(frozen=True)
class CardNote:
    text: str
    # good, warning, danger, or empty.
    tone: str = ""


@dataclass(frozen=True)
class Card:
    node: Node
    # For a node with several parents, this can be less than its depth.
    level: int
    total: str
    is_estimate: bool
    # Where its reasons come from, if it is to show any.
    ranked_option: RankedOption | None
    notes: tuple[CardNote, ...]
    vote: VoteSummary | None
    is_discussed: bool
    is_best: bool
    is_parked: bool
    is_failing: bool

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """The best reason for it, and the best against. Most cards of a large tree show none."""
        return tuple(_points(self.ranked_option)) if self.ranked_option else ()


@dataclass(frozen=True)
class Fold:
    parent: int
    count: int
    # The viewer has unfolded it.
    is_open: bool = False


def cards_of(
    ranking: Ranking,
    *,
    choice: int | None = None,
    votes: Mapping[int, VoteSummary] | None = None,
    discussions: Mapping[int, CardDiscussion] | None = None,
    clashes: Mapping[int, Sequence[Clash]] | None = None,
) -> list[Card]:
    """One for each node but the question, each followed by its own branch."""
    graph, votes, discussions = ranking.graph, votes or {}, discussions or {}
    leader = ranking.leader.node.number if ranking.leader else None
    winners = [number for number, vote in votes.items() if vote.has_won]
    best = [choice] if choice else winners or ([leader] if leader else [])
    standing = {choice: "Chosen"} if choice else {leader: "Highest total" if winners else "Leading"}
    found = []
    for node in filter(lambda node: node.links, graph.walk()):
        number, ranked_option = node.number, ranking.by_number.get(node.number)
        is_scored = bool(ranked_option and ranked_option.is_scored and ranked_option.uses_totals)
        notes = [CardNote(standing[number], "good")] if number in standing else []
        notes += _state(node, graph)
        notes += _verdicts(ranked_option, graph) if ranked_option else []
        if against := (clashes or {}).get(number):
            notes.append(CardNote(f"May go against record {against[0].record.number}", "warning"))
        notes += _talk(discussions.get(number, CardDiscussion()))
        found.append(
            Card(
                node,
                level=len(graph.path(number)) - 1,
                total=ranked_option.shown_total if ranked_option and is_scored else "",
                is_estimate=bool(ranked_option and is_scored and ranked_option.is_estimate),
                ranked_option=ranked_option,
                notes=tuple(notes),
                vote=votes.get(number),
                is_discussed=number in discussions,
                is_best=number in best,
                is_parked=number in graph.parked,
                is_failing=bool(ranked_option and not ranked_option.is_eligible),
            )
        )
    return found


def _points(ranked_option: RankedOption) -> Iterator[Point]:
    best = (*reasons_for(ranked_option)[:1], *reasons_against(ranked_option)[:1])
    for each in best:
        yield Point(each.plain_text, each.is_for, each.is_estimate)


def _state(node: Node, graph: Graph) -> Iterator[CardNote]:
    if node.kind in KINDS:
        yield CardNote(KINDS[node.kind])
    if node.number in graph.parked:
        yield CardNote("Parked")
    if node.origin == Origin.CATALOGUE:
        yield CardNote("Catalogue")
    if node.agent:
        yield CardNote(node.agent if len(node.agent) <= LONGEST_NOTE else "An agent’s")
    if node.is_pinned:
        yield CardNote("Pinned")


def _verdicts(ranked_option: RankedOption, graph: Graph) -> Iterator[CardNote]:
    number = ranked_option.node.number
    wants_total = ranked_option.uses_totals and not (ranked_option.is_parked or graph.hides_scores)
    if ranked_option.is_only_disputed:
        yield CardNote("Must-have disputed", "danger")
    elif not ranked_option.is_eligible:
        yield CardNote("Fails a must-have", "danger")
    if ranked_option.is_outdated:
        yield CardNote("Old estimate", "warning")
    if (share := vote_share(graph, number)) is not None:
        yield CardNote(f"The model's votes: {round(share * 100)}%")
    elif wants_total and not ranked_option.is_scored:
        yield CardNote("Not scored yet")
    checks = graph.marks(Mark.VERIFICATION, number)
    if checks and checks[-1].label == "pass" and not checks[-1].is_stale:
        yield CardNote("Verified")


def _talk(discussion: CardDiscussion) -> Iterator[CardNote]:
    if count := discussion.open_concerns:
        yield CardNote(f"{count} concern{'s' * (count > 1)}", "warning")
    if count := discussion.comments - discussion.open_concerns:
        yield CardNote(f"{count} comment{'s' * (count > 1)}")
