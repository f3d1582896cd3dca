from datetime import timedelta
from decimal import Decimal
from functools import partial

import pytest
from django.utils import timezone

from branchwise.accounts import audit
from branchwise.accounts.models import Delivery, Role
from branchwise.common.errors import Refused
from decisions import tasks
from decisions.domain.ballots import BallotKind, Position
from decisions.options import nodes
from decisions.review import meetings, rounds
from tests.support.approvals import home_page
from tests.support.cast import at_once, browser_of, room


@pytest.fixture
def decision(cast):
    return cast.decision({"A": 8, "B": 7})


def rename(cast, decision, name):
    about = {"actor": cast.admin, "decision_id": decision.pk, "number": 1, "version": 1}
    nodes.edit(name=name, description="", **about)


def test_a_vote_can_change_until_the_close_and_not_after(cast, decision):
    cast.open_round(decision)
    cast.vote(decision, cast.member, option=1)
    cast.vote(decision, cast.member, option=2)
    cast.close_round(decision)

    with pytest.raises(Refused, match="not counted"):
        cast.vote(decision, cast.member, option=1)
    (tally,) = room(decision).tallies
    assert (tally.votes_for(1), tally.votes_for(2)) == (0, 1)


def test_a_changed_show_of_hands_leaves_the_earlier_vote_in_the_history(cast, decision):
    cast.hold_vote(decision, {cast.member: 1}, comment="We know it")
    cast.vote(decision, cast.member, option=2)
    assert audit.history(decision)[0].replaced == "chose “A”\nWe know it"


def test_a_round_keeps_the_options_and_voters_that_it_opened_with(cast, decision):
    cast.open_round(decision)
    with pytest.raises(Refused, match="not on this ballot"):
        cast.vote(decision, cast.member, option=cast.add(decision, "Late"))
    with pytest.raises(Refused, match="voters were fixed"):
        cast.vote(decision, cast.person("Nia", Role.MEMBER), option=1)
    assert room(decision).count.tally.electorate == 2


def test_editing_an_option_loses_no_vote_and_offers_a_new_round(cast, decision):
    cast.open_round(decision, is_anonymous=True)
    cast.vote(decision, cast.member, option=1)
    rename(cast, decision, "A, revised")
    page = browser_of(cast.admin).get(f"/decisions/{decision.pk}/decide/").text
    assert "“A” was renamed “A, revised”" in page and "Start a new round" in page

    rounds.repeat(actor=cast.admin, decision_id=decision.pk, round=1)

    new, old = room(decision).tallies
    assert (old.options[0].name, old.votes_for(1)) == ("A", 1)
    assert (new.options[0].name, new.turnout, new.is_anonymous) == ("A, revised", 0, True)


@pytest.mark.parametrize(
    ("scores", "terms", "said"),
    [
        ({"A": 8}, {}, "two options"),
        ({"A": 8, "B": 7}, {"quorum": 3}, "only 2 can vote"),
        ({"A": 8}, {"kind": BallotKind.CONSENT, "option": 9}, "one option on the shortlist"),
    ],
)
def test_a_round_that_could_give_no_result_is_refused(cast, scores, terms, said):
    with pytest.raises(Refused, match=said):
        cast.open_round(cast.decision(scores), **terms)


def test_a_block_needs_a_reason(cast, decision):
    cast.open_round(decision, kind=BallotKind.CONSENT, option=1)
    with pytest.raises(Refused, match="what harm"):
        cast.vote(decision, cast.member, position=Position.BLOCK)


def test_a_member_cannot_reveal_someone_elses_round(cast, decision):
    cast.open_round(decision)
    with pytest.raises(Refused, match="closes this vote"):
        cast.close_round(decision, by=cast.member)


def test_an_open_round_waits_on_those_who_have_not_voted(cast, decision):
    cast.hold_vote(decision, {cast.admin: 1})
    people = (cast.admin, cast.member, cast.stakeholder)
    assert ["Waiting on me" in home_page(cast, each) for each in people] == [False, True, False]


@pytest.mark.parametrize("kind", BallotKind)
def test_each_kind_of_ballot_is_cast_from_its_page_and_shown_back(cast, decision, kind):
    cast.open_round(decision, kind=kind, option=2)
    cell = f"score_2_{decision.criteria.first().pk}"
    fields = {"option": 2, "place_2": 1, cell: 9, "position": "commit", "comment": "Mine"}
    max_, url = browser_of(cast.member), f"/decisions/{decision.pk}/"

    assert "Give your answer" in max_.post(f"{url}rounds/1/vote/").text
    assert max_.post(f"{url}rounds/1/vote/", fields).status_code == 204

    vote_panel = max_.get(f"{url}decide/").text.partition("Your vote")[2].partition("</form>")[0]
    assert "Mine" in vote_panel
    assert (
        vote_panel.count(" checked")
        + vote_panel.count('1" selected')
        + vote_panel.count('9" selected')
        == 1
    )


def test_a_deadline_reminds_those_awaited_once_and_then_closes_the_round(cast, decision, settings):
    settings.SENDS_MAIL = True
    cast.open_round(decision, closes_at=timezone.now() + timedelta(days=2))
    cast.vote(decision, cast.admin, option=1)
    decision.ballots.update(remind_at=timezone.now())
    tasks.chase()
    tasks.chase()
    sent = [(each.email, each.subject[:15]) for each in Delivery.objects.order_by("id")]
    assert sent == [("max@example.com", "Your vote is ne"), ("max@example.com", "The vote closes")]

    decision.ballots.update(closes_at=timezone.now())
    with pytest.raises(Refused, match="not counted"):
        cast.vote(decision, cast.member, option=1)
    tasks.chase()
    assert room(decision).results[0].sentence.startswith("There was no quorum")


def test_votes_that_race_the_close_are_each_counted_or_refused(committed_cast):
    cast = committed_cast
    voters = [cast.person(f"Voter{number}", Role.MEMBER) for number in range(12)]
    decision = cast.decision({"A": 8, "B": 7})
    cast.open_round(decision)
    votes = [partial(cast.vote, decision, voter, option=1) for voter in voters]

    refusals = at_once(*votes[:6], partial(cast.close_round, decision), *votes[6:])

    del refusals[6]
    counted = {each.voter for each in room(decision).tallies[0].casts}
    assert counted == {each.name for each, no in zip(voters, refusals, strict=True) if not no}
    assert all("not counted" in str(each) for each in refusals if each)


def repeated(cast, decision):
    rounds.repeat(actor=cast.admin, decision_id=decision.pk, round=1)
    return room(decision).ballot


def test_a_new_round_is_again_for_those_who_have_joined(cast, decision):
    cast.person("Nia", Role.MEMBER)
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    cast.open_round(decision, is_for_attendees=True)
    meetings.join(actor=cast.member, decision_id=decision.pk)
    new = repeated(cast, decision)
    assert (new.electorate, new.quorum) == (2, 2)


def test_a_new_round_again_needs_more_than_half_of_a_team_that_has_grown(cast, decision):
    cast.open_round(decision)
    for name in ("Nia", "Pia", "Lea"):
        cast.person(name, Role.MEMBER)
    new = repeated(cast, decision)
    assert (new.electorate, new.quorum) == (5, 3)


def test_a_new_round_is_again_for_those_who_were_picked(cast, decision):
    nia = cast.person("Nia", Role.MEMBER)
    cast.open_round(decision, voters=(nia,), is_anonymous=True)
    assert [each.voter for each in repeated(cast, decision).votes.all()] == [nia]


def test_a_new_round_opens_whatever_the_hidden_scores_say(cast, decision):
    decision.criteria.update(minimum=5)
    cast.open_round(decision, kind=BallotKind.SCORE)
    cast.vote(decision, cast.member, scores={2: {decision.criteria.first().pk: Decimal(0)}})
    assert repeated(cast, decision).number == 2
