"""What everyone who has a decision open sees. It knows no viewer, so it holds nothing private."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from django.core.cache import cache
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from redis import RedisError

from accounts.models import User
from decisions.discussion import threads
from decisions.graph import dot, likeness, loading
from decisions.graph.state import Graph, Node
from decisions.live import keys
from decisions.matrix import normalising, synthesis
from decisions.matrix.ranking import Standing
from decisions.matrix.synthesis import Synthesis
from decisions.meeting import agenda
from decisions.meeting.minutes import Minutes
from decisions.review import counting, disputes, veil
from decisions.review.disputes import Dispute
from decisions.review.rules import Rule
from decisions.review.tally import Tally
from decisions.search import progress
from decisions.state import DecisionState, load_minutes
from formats import pictures

# The matrix is drawn and sent again on every change, and a row is costly.
MOST_OTHERS_SHOWN = 100
SHARED_SECONDS = 60

T = TypeVar("T")


class DecisionPresenter(DecisionState):
    """For pages, sockets and files.

    Scores enter by `graph`, `tallies`, `minutes` and `search`. During a blind vote each of these
    drops them as it loads, so whatever is worked out from a presenter has none to show.
    """

    @property
    def is_veiled(self) -> bool:
        return bool(self.ballot and self.ballot.hides_totals)

    @cached_property
    def graph(self) -> Graph:
        graph = loading.load(self.decision)
        return veil.over(graph) if self.is_veiled else graph

    @cached_property
    def tallies(self) -> list[Tally]:
        return self._visible(counting.tallies(self.ballots))

    @cached_property
    def minutes(self) -> tuple[Minutes, ...]:
        written = load_minutes(self.decision)
        return tuple(replace(each, tallies=tuple(self._visible(each.tallies))) for each in written)

    @cached_property
    def search(self) -> progress.Progress | None:
        found = progress.of(self.decision)
        if found and self.is_veiled:
            # It can quote a total.
            found.run.reason = ""
        return found

    def _visible(self, tallies: Iterable[Tally]) -> list[Tally]:
        """An earlier round's scores would anchor as a total does."""
        return [each for each in tallies if each.is_open or not (each.criteria and self.is_veiled)]

    def shared(self, name: str, compute: Callable[[], T]) -> T:
        """For what takes the whole graph, and a meeting's pages all ask for at one revision."""
        key = keys.of(self.decision.pk, name, self.decision.revision, self.is_veiled)
        with suppress(RedisError):
            return cast(T, cache.get_or_set(key, compute, SHARED_SECONDS))
        return compute()

    @cached_property
    def disputes(self) -> list[Dispute]:
        tallies = [each.tally for each in self.results]
        return self.shared("disputes", lambda: disputes.of(self.ranking, tallies))

    @property
    def best_others(self) -> list[Standing]:
        return self.ranking.others[:MOST_OTHERS_SHOWN]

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
    def talk(self) -> threads.Counts:
        return threads.counts(self.decision)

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
