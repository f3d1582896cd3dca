"""What everyone who has a decision open sees. It knows no viewer, so it holds nothing private."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from django.core.cache import cache
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from redis import RedisError

from branchwise.formats import pictures
from decisions import state
from decisions.approval import adr, waits
from decisions.approval.state import ApprovalState
from decisions.domain import (
    blind_votes,
    card_votes,
    diagrams,
    duplicates,
    folding,
    meetings,
    normalisation,
    results,
)
from decisions.domain.ballots import BallotKind, Tally
from decisions.domain.cards import CardDiscussion, VoteSummary, cards_of
from decisions.domain.decision_rules import DecisionRule
from decisions.domain.graph import Graph, Node
from decisions.domain.meetings import Minutes
from decisions.domain.results import Dispute, RoundResult
from decisions.domain.synthesis import Synthesis, synthesise
from decisions.domain.system.clashes import Clash
from decisions.knowledge import records
from decisions.models import Phase
from decisions.options import comments, loader
from decisions.search import progress
from decisions.state import DecisionState, load_minutes
from decisions.web.live import room_keys
from decisions.web.presenters.outline import OutlineRow
from decisions.web.presenters.status import DecisionStatus, describe

SHARED_SECONDS = 60

T = TypeVar("T")


class DecisionPresenter(DecisionState):
    """For pages, sockets and files.

    Scores enter by `graph`, `tallies`, `minutes` and `search`. During a blind vote each of these
    drops them as it loads, so whatever is worked out from a presenter has none to show.
    """

    @property
    def hides_scores(self) -> bool:
        return bool(self.ballot and self.ballot.hides_totals)

    @cached_property
    def title(self) -> str:
        return adr.title(self.decision)

    @cached_property
    def status(self) -> DecisionStatus:
        is_ready = bool(self.open_approval and self.open_approval.is_met)
        returned = None
        if not (self.decision.is_held or self.ballot or self.meeting):
            returned = waits.pending().filter(decision=self.decision).first()
        return describe(
            self.decision, is_voting=self.ballot is not None, is_ready=is_ready, returned=returned
        )

    @cached_property
    def open_approval(self) -> ApprovalState | None:
        latest = self.decision.proposals.first() if self.decision.is_held else None
        return ApprovalState(latest) if latest else None

    @cached_property
    def choice(self) -> int | None:
        """The option that waits for approval or was accepted, which need not be the leader."""
        if self.open_approval:
            return self.open_approval.proposal.snapshot.choice
        is_recorded = self.decision.phase == Phase.RECORDED
        accepted = self.decision.proposals.first() if is_recorded else None
        return accepted.snapshot.choice if accepted else None

    @cached_property
    def graph(self) -> Graph:
        graph = loader.load_graph(self.decision)
        return blind_votes.hide_scores(graph) if self.hides_scores else graph

    @cached_property
    def tallies(self) -> list[Tally]:
        return self._visible(state.load_tallies(self.ballots))

    @cached_property
    def minutes(self) -> tuple[Minutes, ...]:
        written = load_minutes(self.decision)
        return tuple(replace(each, tallies=tuple(self._visible(each.tallies))) for each in written)

    @cached_property
    def search(self) -> progress.SearchProgress | None:
        found = progress.latest_progress(self.decision)
        if found and (self.hides_scores or not self.decision.uses_totals):
            # It can quote a total.
            found.run.reason = ""
        return found

    def _visible(self, tallies: Iterable[Tally]) -> list[Tally]:
        """An earlier round's scores would anchor as a total does."""
        return [
            each for each in tallies if each.is_open or not (each.criteria and self.hides_scores)
        ]

    def shared(self, name: str, compute: Callable[[], T]) -> T:
        """For what takes the whole graph, and a meeting's pages all ask for at one revision."""
        key = room_keys.room_key(self.decision.pk, name, self.decision.revision, self.hides_scores)
        with suppress(RedisError):
            return cast(T, cache.get_or_set(key, compute, SHARED_SECONDS))
        return compute()

    @cached_property
    def disputes(self) -> list[Dispute]:
        tallies = [each.tally for each in self.results]
        return self.shared("disputes", lambda: results.find_disputes(self.ranking, tallies))

    @property
    def attendees(self) -> list[str]:
        return state.attendee_names(self.meeting.pk) if self.meeting else []

    @property
    def rule(self) -> DecisionRule:
        return DecisionRule(self.decision.rule)

    @property
    def step(self) -> meetings.AgendaStep | None:
        return meetings.BY_KEY[self.meeting.step] if self.meeting else None

    @cached_property
    def comment_counts(self) -> comments.CommentCounts:
        return comments.counts(self.decision)

    @cached_property
    def discussions(self) -> dict[int, CardDiscussion]:
        """By option."""
        said, concerns = Counter[int](), Counter[int]()
        for place, count in self.comment_counts.comments.items():
            said[place[0]] += count
            concerns[place[0]] += self.comment_counts.open_concerns[place]
        return {number: CardDiscussion(count, concerns[number]) for number, count in said.items()}

    @cached_property
    def votes(self) -> dict[int, VoteSummary]:
        """What each option's card says of the latest round."""
        latest = self.count or next(map(RoundResult, state.load_tallies(self.ballots[:1])), None)
        return card_votes.summarise(latest) if latest else {}

    @cached_property
    def card_buttons(self) -> list[card_votes.CardButton]:
        return card_votes.buttons(self.count.tally) if self.count else []

    @property
    def round_news(self) -> list[str]:
        """What has happened to the latest round's options since it opened."""
        return self.shared("news", self._round_news) if self.ballots else []

    def _round_news(self) -> list[str]:
        last, nodes = self.ballots[0], self.graph.nodes
        listed = {each.number for each in last.options}
        edited = (e for e in last.options if nodes[e.number].version != e.version)
        news = [_edit_news(e.name, nodes[e.number].name) for e in edited]
        news += [f"“{e.name}” was parked" for e in last.options if e.number in self.graph.parked]
        if last.kind != BallotKind.CONSENT:
            late = (each.node for each in self.ranking.contenders if each.node.number not in listed)
            news += [f"“{node.name}” joined the shortlist" for node in late]
        return news

    @property
    def outline(self) -> list[OutlineRow]:
        cards = cards_of(
            self.ranking,
            choice=self.choice,
            votes=self.votes,
            discussions=self.discussions,
            clashes=self.clashes,
        )
        abridged = folding.abridge(self.ranking, cards)
        return [OutlineRow.from_card(self.decision.pk, each) for each in abridged]

    @cached_property
    def clashes(self) -> dict[int, list[Clash]]:
        """Once it is recorded, the log has its answer."""
        if self.decision.phase == Phase.RECORDED:
            return {}
        return records.precedents(self.decision).clashes(self.graph)

    @cached_property
    def lookalikes(self) -> list[list[Node]]:
        return duplicates.lookalikes(self.graph)

    @cached_property
    def synthesis(self) -> Synthesis | None:
        leader = self.ranking.leader
        return synthesise(self.ranking, leader) if leader else None

    @cached_property
    def normalised(self) -> list[normalisation.NormalisedPlace]:
        return normalisation.normalised_ranking(self.ranking, self.graph.brief.normalisation)

    def tree(self, unfolded: frozenset[int] = frozenset(), *, is_whole: bool = False) -> SafeString:
        """Each of the room's pages asks for it."""
        if (unfolded, is_whole) not in self._trees:
            self._trees[unfolded, is_whole] = self._draw_tree(unfolded, is_whole)
        return self._trees[unfolded, is_whole]

    @cached_property
    def _trees(self) -> dict[tuple[frozenset[int], bool], SafeString]:
        return {}

    def _draw_tree(self, unfolded: frozenset[int], is_whole: bool) -> SafeString:
        source = diagrams.to_dot(
            self.ranking,
            choice=self.choice,
            link_base=reverse("tree", args=[self.decision.pk]),
            unfolded=unfolded,
            votes=self.votes,
            discussions=self.discussions,
            clashes=self.clashes,
            is_whole=is_whole,
        )
        return pictures.inline_svg(source)


def _edit_news(name_then: str, name_now: str) -> str:
    return f"“{name_then}” was " + ("edited" if name_then == name_now else f"renamed “{name_now}”")
