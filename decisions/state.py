"""One decision as loaded data. Each part is read when it is first asked for, and only once."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.utils.functional import cached_property

from branchwise.accounts.models import User
from branchwise.common.queries import compiled
from branchwise.formats import serialization
from branchwise.formats.serialization import from_plain
from decisions import access
from decisions.domain import recommendation, results
from decisions.domain.ballots import BallotKind, CastVote, Tally, VoteAnswer, deciding
from decisions.domain.decision_rules import Concern
from decisions.domain.graph import Graph
from decisions.domain.meetings import MeetingOutcome, Minutes
from decisions.domain.ranking import Ranking, ranking_of
from decisions.domain.results import Dispute, RoundResult
from decisions.models import Ballot, Decision, Meeting, Phase, Vote
from decisions.options import comments, loader, sections, threads
from decisions.options.sections import AdrInput
from decisions.search import progress

MOST_AWAITED = 8

# A hidden vote is never loaded, so nothing downstream can show it.
OPEN_ROUND = """
    SELECT ballot.*, decision.revision, decision.topic_revisions::text AS areas,
        EXISTS (
            SELECT FROM decisions_meeting
            WHERE decision_id = decision.id AND ended_at IS NULL AND deadline IS NOT NULL
        ) AS is_written,
        (SELECT count(answer) FROM decisions_vote WHERE ballot_id = ballot.id) AS turnout,
        ARRAY(
            SELECT (SELECT name FROM accounts_user WHERE id = voter_id) FROM decisions_vote
            WHERE ballot_id = ballot.id AND answer IS NULL AND NOT is_excused
                AND NOT ballot.is_anonymous
            ORDER BY id LIMIT %(most)s
        ) AS awaited,
        (
            SELECT json_agg(json_build_array(
                voter_id,
                (SELECT name FROM accounts_user WHERE id = voter_id),
                vote.revision > %(since)s,
                answer IS NOT NULL,
                CASE WHEN NOT ballot.is_blind THEN answer::text END,
                CASE WHEN NOT ballot.is_blind THEN comment END
            ) ORDER BY id)
            FROM decisions_vote vote
            WHERE ballot_id = ballot.id AND NOT ballot.is_anonymous
                AND (NOT ballot.is_blind OR vote.revision > %(since)s)
        ) AS voters
    FROM decisions_ballot ballot JOIN decisions_decision decision ON decision.id = decision_id
    WHERE decision_id = %(decision)s AND coalesce(number = %(round)s, closed_at IS NULL)
"""


@dataclass(frozen=True)
class Voter:
    id: int
    has_voted: bool
    # None until they vote, and in a blind round.
    cast: CastVote | None


@dataclass(frozen=True)
class OpenRound:
    decision_id: int
    result: RoundResult
    # All, or those who have voted since some revision. An anonymous round has none.
    voters: list[Voter]
    # A written review is under way.
    is_written: bool
    # Both are the decision's, at the moment of this count.
    revision: int
    topic_revisions: dict[str, int]


@dataclass
class DecisionState:
    """For actions. It keeps the scores during a blind vote, so it is never given to a template.

    Its `cached_property` is Django's: on Python 3.11, the usual one has a lock for all instances.
    """

    decision: Decision

    @cached_property
    def decider(self) -> User | None:
        """None if any member may decide, as when the one who was named has left."""
        named = self.decision.decider
        if named is None or self.decision.phase == Phase.RECORDED:
            return named
        return named if access.contributes(named, self.decision.team_id) else None

    @cached_property
    def chair(self) -> User | None:
        """Of the open review. None once they can no longer lead it."""
        named = self.meeting.chair if self.meeting else None
        return named if named and access.contributes(named, self.decision.team_id) else None

    @cached_property
    def graph(self) -> Graph:
        return loader.load_graph(self.decision)

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.graph)

    @cached_property
    def recommendation(self) -> recommendation.Recommendation:
        return recommendation.recommend(self.ranking)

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
        return load_tallies(self.ballots)

    @cached_property
    def open_round(self) -> OpenRound | None:
        ballot = self.ballot
        return load_open_round(self.decision.pk, round=ballot.number) if ballot else None

    @property
    def count(self) -> RoundResult | None:
        return self.open_round.result if self.open_round else None

    @cached_property
    def results(self) -> list[RoundResult]:
        """Of the closed rounds."""
        return [RoundResult(each) for each in self.tallies if not each.is_open]

    @cached_property
    def counted_vote(self) -> RoundResult | None:
        """The closed round that speaks for the team."""
        going_on = (MeetingOutcome.DECIDE, MeetingOutcome.MEET)
        reworked = (each for each in self.minutes if each.conclusion.outcome not in going_on)
        outdated = {tally.round for each in reworked for tally in each.tallies}
        counted = deciding([e.tally for e in self.results if e.tally.round not in outdated], None)
        # A round of scoring speaks through the totals, which its scores have joined.
        if counted is None or counted.kind == BallotKind.SCORE:
            return None
        return RoundResult(counted)

    @cached_property
    def voted_for(self) -> int | None:
        """The option that won that round, if it can still be chosen."""
        winners = self.counted_vote.winners if self.counted_vote else set()
        return self.most_supported if winners == {self.most_supported} else None

    @cached_property
    def most_supported(self) -> int | None:
        """Of the options that can still be chosen. Between equal votes, the totals decide."""
        if (vote := self.counted_vote) is None:
            return None
        can_win = [each.node.number for each in self.ranking.contenders]
        backed = [each for each in can_win if each in vote.winners]
        if not (backed or vote.tally.kind == BallotKind.CONSENT):
            backed = [each for each in can_win if vote.tally.votes_for(each)]
        return max(backed, key=vote.tally.votes_for, default=None)

    @property
    def favourite(self) -> int | None:
        """What a draft is for: the team's vote comes before the totals."""
        best = self.recommendation.ranked_option
        return self.most_supported or (best.node.number if best else None)

    @cached_property
    def disputes(self) -> list[Dispute]:
        return results.find_disputes(self.ranking, [each.tally for each in self.results])

    @cached_property
    def meeting(self) -> Meeting | None:
        """The open one."""
        for found in _open_meetings(self.decision.pk):
            found.decision = self.decision
            return found
        return None

    @cached_property
    def minutes(self) -> tuple[Minutes, ...]:
        """Oldest first."""
        return load_minutes(self.decision)

    @cached_property
    def concerns(self) -> tuple[Concern, ...]:
        return comments.concerns(self.decision)

    @cached_property
    def threads_by_part(self) -> defaultdict[str, threads.ThreadList]:
        return threads.by_part(threads.firsts(self.decision))

    @cached_property
    def writing(self) -> AdrInput:
        return sections.load_adr_input(self.decision)

    @cached_property
    def search(self) -> progress.SearchProgress | None:
        return progress.latest_progress(self.decision)


@compiled
def _open_meetings(decision_id: int) -> QuerySet[Meeting]:
    return Meeting.objects.filter(decision=decision_id, ended_at=None).select_related("chair")


@compiled
def attendee_names(meeting_id: int) -> Iterable[str]:
    present = Meeting.attendees.through.objects.filter(meeting=meeting_id)
    return present.order_by("user__name").values_list("user__name", flat=True)


def load_minutes(decision: Decision) -> tuple[Minutes, ...]:
    ended = decision.meetings.exclude(ended_at=None).order_by("number")
    return tuple(serialization.from_json(Minutes, each.minutes) for each in ended)


def load_tallies(ballots: Sequence[Ballot]) -> list[Tally]:
    """Only here are other people's votes read for showing."""
    closed = [each for each in ballots if each.closed_at]
    votes = Vote.objects.filter(ballot__in=closed, answer__isnull=False).order_by("id")
    rows = defaultdict(list)
    for row in votes.values_list("ballot", "answer", "voter__name", "comment", named=True):
        rows[row.ballot].append(row)
    return [
        _closed_tally(each, rows[each.pk]) if each.closed_at else _open_tally(each)
        for each in ballots
    ]


def _closed_tally(ballot: Ballot, rows: list[Any]) -> Tally:
    casts = []
    for row in rows:
        voter = "" if ballot.is_anonymous else row.voter__name
        casts.append(CastVote(from_plain(VoteAnswer, row.answer), voter, row.comment))
    if ballot.is_anonymous:
        # The rows are in the order of the voters' accounts, which would give names away.
        casts.sort(key=repr)
    return replace(tally_of(ballot), turnout=len(casts), casts=tuple(casts))


def _open_tally(ballot: Ballot) -> Tally:
    found = load_open_round(ballot.decision_id, round=ballot.number)
    return found.result.tally if found else tally_of(ballot)


def load_open_round(
    decision_id: int, *, round: int | None = None, since: int = -1
) -> OpenRound | None:
    """One query, since every vote needs it. `round` is one that the caller has found open."""
    given = {"decision": decision_id, "round": round, "since": since, "most": MOST_AWAITED}
    row: Any = next(iter(Ballot.objects.raw(OPEN_ROUND, given)), None)
    if row is None:
        return None
    casts, voters = [], []
    for pk, name, is_new, has_voted, answer, comment in row.voters or ():
        if cast := answer and CastVote(read_answer(answer), name, comment):
            casts.append(cast)
        if is_new:
            voters.append(Voter(pk, has_voted, cast))
    tally = replace(
        tally_of(row),
        turnout=row.turnout,
        casts=tuple(casts),
        is_open=True,
        closes_at=row.closes_at,
        awaited=tuple(row.awaited),
    )
    areas = json.loads(row.areas)
    return OpenRound(decision_id, RoundResult(tally), voters, row.is_written, row.revision, areas)


@lru_cache(maxsize=1024)
def read_answer(stored: str) -> VoteAnswer:
    """A show of hands is counted after each vote, and only the new answer has to be parsed."""
    return serialization.from_json(VoteAnswer, stored)


def tally_of(ballot: Ballot) -> Tally:
    """Its terms, with no votes."""
    return Tally(
        round=ballot.number,
        kind=BallotKind(ballot.kind),
        options=ballot.options,
        criteria=ballot.criteria,
        electorate=ballot.electorate,
        quorum=ballot.quorum,
        turnout=0,
        is_blind=ballot.is_blind,
        is_anonymous=ballot.is_anonymous,
    )
