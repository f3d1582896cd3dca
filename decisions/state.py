"""One decision as loaded data. Each part is read when it is first asked for, and only once."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from decisions.discussion import threads
from decisions.discussion.concern import Concern
from decisions.graph import loading
from decisions.graph.state import Graph
from decisions.matrix import recommending
from decisions.matrix.ranking import Ranking, ranking_of
from decisions.meeting.minutes import Minutes
from decisions.models import Ballot, Decision, Meeting
from decisions.records import loading as writing
from decisions.records.loading import Writing
from decisions.review import counting, disputes
from decisions.review.disputes import Dispute
from decisions.review.results import Result
from decisions.review.tally import Tally
from decisions.search import progress
from formats import values


@dataclass
class DecisionState:
    """For actions. It keeps the scores during a blind vote, so it is never given to a template.

    Its `cached_property` is Django's: on Python 3.11, the usual one has a lock for all instances.
    """

    decision: Decision

    @cached_property
    def graph(self) -> Graph:
        return loading.load(self.decision)

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.graph)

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
        """Of the closed rounds."""
        return [Result(each) for each in self.tallies if not each.is_open]

    @cached_property
    def disputes(self) -> list[Dispute]:
        return disputes.of(self.ranking, [each.tally for each in self.results])

    @cached_property
    def meeting(self) -> Meeting | None:
        """The open one."""
        return self.decision.meetings.filter(ended_at=None).select_related("chair").first()

    @cached_property
    def minutes(self) -> tuple[Minutes, ...]:
        """Oldest first."""
        return load_minutes(self.decision)

    @cached_property
    def concerns(self) -> tuple[Concern, ...]:
        return threads.concerns(self.decision)

    @cached_property
    def writing(self) -> Writing:
        return writing.load(self.decision)

    @cached_property
    def search(self) -> progress.Progress | None:
        return progress.of(self.decision)


def load_minutes(decision: Decision) -> tuple[Minutes, ...]:
    ended = decision.meetings.exclude(ended_at=None).order_by("number")
    return tuple(values.from_json(Minutes, each.minutes) for each in ended)
