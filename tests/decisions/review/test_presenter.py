"""During a blind vote, no score can be reached from the presenter."""

import inspect
from collections.abc import Iterable, Mapping
from decimal import Decimal

import pytest
from django.utils import timezone

from branchwise.formats import serialization
from branchwise.runs.models import Run
from decisions.domain.ballots import BallotKind
from decisions.domain.meetings import MeetingConclusion, MeetingOutcome, Minutes, Reasons
from decisions.state import DecisionState
from decisions.web.presenters.decision import DecisionPresenter
from tests.support.cast import room

SCORE, VOTED, TOTAL = Decimal("7.3"), Decimal("6.7"), "It leads with 73."


@pytest.fixture
def decision(cast):
    """It has scores in its matrix, a closed round, a meeting's minutes and a search's reason."""
    decision = cast.decision({"Kafka": SCORE, "SQS": 2})
    cast.open_round(decision, kind=BallotKind.SCORE)
    row = {each.pk: VOTED for each in decision.criteria.all()}
    cast.vote(decision, cast.member, scores={1: row, 2: row})
    tally = cast.close_round(decision).tally
    conclusion = MeetingConclusion(MeetingOutcome.REWORK, "Ada", Reasons())
    minutes = Minutes(1, timezone.localdate(), "Ada", (), conclusion, {}, (tally,))
    decision.meetings.create(
        number=1,
        chair=cast.admin,
        step_ends_at=timezone.now(),
        ended_at=timezone.now(),
        minutes=serialization.to_json(minutes),
    )
    Run.objects.create(
        team=cast.team,
        kind="search",
        subject_id=decision.pk,
        params={"number": 1, "asked": []},
        status=Run.Status.FINISHED,
        reason=TOTAL,
    )
    return decision


def leaves(value, seen):
    """All that it holds, in private too."""
    if isinstance(value, str | Decimal):
        yield value
    elif id(value) not in seen and not isinstance(value, type):
        seen[id(value)] = value
        if isinstance(value, Mapping):
            value = value.values()
        for each in (
            value if isinstance(value, Iterable) else getattr(value, "__dict__", {}).values()
        ):
            yield from leaves(each, seen)


def with_scores(loaded):
    """The names of the public attributes that lead to a score. It calls what a template would."""
    found = set()
    for name in (each for each in dir(loaded) if not each.startswith("_")):
        value = getattr(loaded, name)
        if callable(value):
            parameters = inspect.signature(value).parameters.values()
            value = value() if all(each.default is not each.empty for each in parameters) else None
        if {SCORE, VOTED, TOTAL} & set(leaves(value, {})):
            found.add(name)
    return found


def test_no_attribute_of_the_presenter_holds_a_score_during_a_blind_vote(cast, decision):
    cast.open_round(decision)
    presenter = DecisionPresenter(room(decision).decision)
    assert with_scores(presenter) == set()
    assert not {SCORE, VOTED, TOTAL} & set(leaves(presenter, {}))


def test_the_presenter_holds_the_scores_when_no_vote_hides_them(decision):
    presenter = DecisionPresenter(room(decision).decision)
    assert with_scores(presenter) >= {"graph", "ranking", "tallies", "minutes", "search"}


def test_actions_keep_the_scores_during_a_blind_vote(cast, decision):
    cast.open_round(decision)
    loaded = DecisionState(room(decision).decision)
    assert with_scores(loaded) >= {"graph", "ranking", "tallies", "minutes", "search"}
