from functools import partial

import pytest

from accounts import audit
from accounts.models import Role
from accounts.refusals import Refused
from decisions.review import actions as review
from tests.support.cast import at_once, browser_of, room


def vote(decision, voter, option):
    review.vote(actor=voter, decision_id=decision.pk, round=1, option=option, comment="")


def test_a_vote_can_change_until_the_close_and_not_after(cast):
    decision = cast.decision({"A": 8, "B": 7})
    cast.hold_vote(decision, {cast.member: 1})
    vote(decision, cast.member, 2)
    review.close_ballot(actor=cast.admin, decision_id=decision.pk)

    with pytest.raises(Refused, match="not counted"):
        vote(decision, cast.member, 1)
    (tally,) = room(decision).tallies
    assert (tally.votes_for(1), tally.votes_for(2)) == (0, 1)


def test_a_changed_vote_leaves_the_earlier_one_and_its_reason_in_the_history(cast):
    decision = cast.decision({"A": 8, "B": 7})
    cast.hold_vote(decision, {cast.member: 1}, comment="We know it")
    vote(decision, cast.member, 2)
    assert audit.history(decision)[0].replaced == "A\nWe know it"


def test_a_ballot_keeps_the_options_that_it_opened_with(cast):
    decision = cast.decision({"A": 8, "B": 7})
    cast.hold_vote(decision, {})
    with pytest.raises(Refused, match="not on this ballot"):
        vote(decision, cast.member, cast.add(decision, "Late"))


def test_one_option_is_not_a_vote(cast):
    with pytest.raises(Refused, match="two options"):
        cast.hold_vote(cast.decision({"A": 8}), {})


def test_an_open_ballot_waits_on_those_who_have_not_voted(cast):
    cast.hold_vote(cast.decision({"A": 8, "B": 7}), {cast.admin: 1})
    people = (cast.admin, cast.member, cast.stakeholder)
    pages = [browser_of(person).get(cast.team.get_absolute_url()).text for person in people]
    assert ["Waiting on me" in page for page in pages] == [False, True, False]


def test_simultaneous_votes_are_each_counted_once(committed_cast):
    cast = committed_cast
    decision = cast.decision({"A": 8, "B": 7})
    cast.hold_vote(decision, {})
    voters = [cast.person(f"Voter{number}", Role.MEMBER) for number in range(15)]
    before = room(decision).decision.revision

    refusals = at_once(*(partial(vote, decision, voter, 1) for voter in voters * 2))

    assert not any(refusals)
    assert room(decision).tallies[0].turnout == 15
    assert room(decision).decision.revision == before + 30
