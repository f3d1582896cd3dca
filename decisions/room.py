"""What everyone who has a decision open sees. It knows no viewer, so it holds nothing private."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, cast

from django.core.cache import cache
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from redis import RedisError

from accounts.models import User
from decisions.discussion import threads
from decisions.discussion.concern import Concern
from decisions.graph import dot, likeness, loading
from decisions.graph.state import Graph, Node
from decisions.live import keys
from decisions.matrix import normalising, recommending, synthesis
from decisions.matrix.ranking import Ranking, Standing, ranking_of
from decisions.matrix.synthesis import Synthesis
from decisions.meeting import agenda
from decisions.meeting.minutes import Minutes
from decisions.models import Ballot, Decision, Meeting
from decisions.records import loading as writing
from decisions.records.loading import Writing
from decisions.review import counting, disputes, veil
from decisions.review.disputes import Dispute
from decisions.review.results import Result
from decisions.review.rules import Rule
from decisions.review.tally import Tally
from decisions.search import progress
from formats import pictures, values

# The matrix is drawn and sent again on every change, and a row is costly.
MOST_OTHERS_SHOWN = 100
SHARED_SECONDS = 60

T = TypeVar("T")


@dataclass
class Room:
    """Its `cached_property` is Django's: on Python 3.11, the usual one has a lock for all rooms."""

    decision: Decision
    is_shown: bool = False

    @classmethod
    def shown(cls, decision: Decision) -> "Room":
        """For pages, sockets and files, from which a blind vote takes the scores away."""
        return cls(decision, is_shown=True)

    @property
    def is_veiled(self) -> bool:
        return bool(self.is_shown and self.ballot and self.ballot.hides_totals)

    def shared(self, name: str, compute: Callable[[], T]) -> T:
        """For what takes the whole graph, and a meeting's pages all ask for at one revision."""
        if self.is_shown:
            key = keys.of(self.decision.pk, name, self.decision.revision, self.is_veiled)
            with suppress(RedisError):
                return cast(T, cache.get_or_set(key, compute, SHARED_SECONDS))
        return compute()

    @cached_property
    def graph(self) -> Graph:
        graph = loading.load(self.decision)
        return veil.over(graph) if self.is_veiled else graph

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.graph)

    @property
    def best_others(self) -> list[Standing]:
        return self.ranking.others[:MOST_OTHERS_SHOWN]

    @cached_property
    def recommendation(self) -> recommending.Recommendation:
        return recommending.of(self.ranking)

    @cached_property
    def ballots(self) -> list[Ballot]:
        """Newest first."""
        return list(self.decision.ballots.all())

    @property
    def ballot(self) -> Ballot | None:
        """The open one."""
        return next((each for each in self.ballots[:1] if each.closed_at is None), None)

    @cached_property
    def tallies(self) -> list[Tally]:
        return counting.tallies(self.ballots)

    @cached_property
    def count(self) -> Result | None:
        """Of the open round alone, since every vote renders it."""
        return Result(*counting.tallies([self.ballot])) if self.ballot else None

    @cached_property
    def results(self) -> list[Result]:
        """Of the closed rounds. An earlier round's scores would anchor as a total does."""
        closed = (each for each in self.tallies if not each.is_open)
        return [Result(each) for each in closed if not (self.is_veiled and each.criteria)]

    @cached_property
    def disputes(self) -> list[Dispute]:
        tallies = [each.tally for each in self.results]
        return self.shared("disputes", lambda: disputes.of(self.ranking, tallies))

    @cached_property
    def meeting(self) -> Meeting | None:
        """The open one."""
        return self.decision.meetings.filter(ended_at=None).select_related("chair").first()

    @property
    def attendees(self) -> list[str]:
        present = self.meeting.attendees.order_by("name") if self.meeting else User.objects.none()
        return list(present.values_list("name", flat=True))

    @property
    def rule(self) -> Rule:
        return Rule(self.decision.rule)

    @property
    def step(self) -> agenda.Step | None:
        return agenda.BY_KEY[self.meeting.step] if self.meeting else None

    @cached_property
    def minutes(self) -> tuple[Minutes, ...]:
        """Oldest first."""
        ended = self.decision.meetings.exclude(ended_at=None).order_by("number")
        return tuple(values.from_json(Minutes, each.minutes) for each in ended)

    @cached_property
    def talk(self) -> threads.Counts:
        return threads.counts(self.decision)

    @cached_property
    def concerns(self) -> tuple[Concern, ...]:
        return threads.concerns(self.decision)

    @cached_property
    def writing(self) -> Writing:
        return writing.load(self.decision)

    @cached_property
    def search(self) -> progress.Progress | None:
        return progress.of(self.decision)

    @property
    def outline(self) -> Iterator[tuple[Node, Standing | None, int]]:
        """Each node with its level, which for one with several parents can be under its depth."""
        for node in filter(lambda node: node.links, self.graph.walk()):
            yield node, self.ranking.of.get(node.number), len(self.graph.path(node.number)) - 1

    @cached_property
    def lookalikes(self) -> list[list[Node]]:
        return likeness.lookalikes(self.graph)

    @cached_property
    def synthesis(self) -> Synthesis | None:
        leader = self.ranking.leader
        return synthesis.of(self.ranking, leader) if leader else None

    @cached_property
    def normalised(self) -> list[normalising.Place]:
        return normalising.rank(self.ranking, self.graph.brief.normalisation)

    def tree(self, folded: frozenset[int] = frozenset()) -> SafeString:
        base = reverse("tree", args=[self.decision.pk])
        return pictures.inline_svg(dot.source(self.ranking, link_base=base, folded=folded))
