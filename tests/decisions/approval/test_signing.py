"""Who may give which answer, and what follows."""

from datetime import date, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.http import Http404
from django.utils import timezone

from branchwise.accounts.models import Delivery, Event, Role
from branchwise.common.errors import Refused
from decisions.approval import adr, deadlines
from decisions.approval.conditions import NewCondition
from decisions.domain.adr import layouts
from decisions.domain.ballots import Position
from decisions.models import Condition, GateReview
from tests.support.approvals import (
    Answer,
    answer,
    gate,
    gates_page,
    hand_over,
    home_page,
    phase,
    propose,
    proposed,
    sign,
    voted,
)
from tests.support.cast import browser_of, room


def test_named_approvers_replace_the_stakeholders_and_need_their_quorum(cast):
    gate(cast, gate_members={"approver": ["Max", "Vic"]}, quorum=2)
    proposal = proposed(cast, votes=())
    with pytest.raises(Http404):
        sign(cast.stakeholder, proposal)
    sign(cast.member, proposal)
    assert phase(proposal) == "approve"
    assert "Answer the proposal" not in home_page(cast, cast.member)
    assert "Answer the proposal" in home_page(cast, cast.viewer)
    sign(cast.viewer, proposal)
    assert phase(proposal) == "recorded"


def test_every_gate_needs_its_own_approvers(cast):
    gate(cast, "security", gate_members={"approver": ["Vic"]})
    proposal = proposed(cast, votes=())
    sign(cast.stakeholder, proposal)
    assert phase(proposal) == "approve"
    sign(cast.viewer, proposal)
    assert phase(proposal) == "recorded"


@pytest.mark.parametrize("may_sign", [False, True])
def test_the_author_signs_only_where_the_gate_allows_it(cast, may_sign):
    gate(cast, gate_members={"approver": ["Ada"]}, author_may_sign=may_sign)
    proposal = proposed(cast, votes=())
    page = gates_page(cast.admin, proposal.decision)
    assert ("Approve and sign" in page, "Too few people" in page) == (may_sign, not may_sign)


def test_a_stakeholder_who_joins_late_can_sign_and_one_who_left_cannot(cast):
    proposal = proposed(cast, votes=())
    cast.stakeholder.memberships.update(role=Role.VIEWER)
    with pytest.raises(Http404):
        sign(cast.stakeholder, proposal)
    sign(cast.person("Sue", Role.STAKEHOLDER), proposal)
    assert phase(proposal) == "recorded"


def test_only_veto_holders_veto_and_waive(cast):
    gate(cast, gate_members={"veto_holder": ["Vic"]})
    proposal = proposed(cast, votes=())
    for person, given in ((cast.stakeholder, Answer.VETO), (cast.viewer, Answer.APPROVE)):
        with pytest.raises(Refused, match="other people"):
            sign(person, proposal, given)
    with pytest.raises(Refused, match="what would lift"):
        sign(cast.viewer, proposal, Answer.VETO, comment="")
    sign(cast.viewer, proposal, Answer.VETO)
    with pytest.raises(Refused, match="other people"):
        sign(cast.stakeholder, proposal, Answer.WAIVE)
    sign(cast.viewer, proposal, Answer.WAIVE)
    assert phase(proposal) == "approve"


def test_two_vetoes_need_two_waivers(cast):
    gate(cast, "operations", gate_members={"approver": ["Vic"]})
    decision = voted(cast, votes=(2, 2))
    answer(cast, decision, 1, has_operator="no")
    proposal = propose(cast, decision)
    sign(cast.stakeholder, proposal, Answer.WAIVE)
    assert phase(proposal) == "review"
    sign(cast.viewer, proposal, Answer.WAIVE)
    assert phase(proposal) == "approve"


def test_an_unwaivable_veto_stands(cast):
    gate(cast, "security")
    decision = voted(cast)
    answer(cast, decision, 1, sensitive_data="yes", encrypted="no")
    with pytest.raises(Refused, match="cannot be waived"):
        sign(cast.stakeholder, propose(cast, decision), Answer.WAIVE)


def test_a_changed_answer_is_an_edit_that_ends_the_chance_of_a_waiver(cast):
    gate(cast, "operations")
    decision = voted(cast)
    answer(cast, decision, 1, has_operator="no")
    proposal = propose(cast, decision)
    answer(cast, decision, 1, monitored="no")
    with pytest.raises(Refused, match="has changed"):
        sign(cast.stakeholder, proposal, Answer.WAIVE)


def test_conditions_of_people_and_of_gates_reach_the_adr(cast):
    gate(cast, "operations")
    decision = voted(cast)
    answer(cast, decision, 1, holds_state="yes", restore_tested="no")
    demand = NewCondition("Load-test it", "Max", date(2040, 1, 31))
    sign(cast.stakeholder, propose(cast, decision), conditions=[demand])
    text = layouts.write(adr.for_decision(room(decision)))
    assert "- Restore a backup before it goes live.\n- Load-test it (Max, by 2040-01-31)" in text


def test_a_condition_waits_on_its_owner_from_acceptance_until_it_is_met(cast):
    gate(cast, gate_members={"approver": ["Sam", "Vic"]}, quorum=2)
    proposal = proposed(cast, votes=())
    demand = NewCondition("Load-test it", "max", date(2040, 1, 31))
    sign(cast.stakeholder, proposal, conditions=[demand])
    assert "Load-test it" not in home_page(cast, cast.member)
    sign(cast.viewer, proposal)
    assert "Condition: Load-test it" in home_page(cast, cast.member)
    assert "Load-test it" not in home_page(cast, cast.admin)
    met = f"/decisions/{proposal.decision_id}/conditions/{Condition.objects.get().pk}/met/"
    assert met in gates_page(cast.member, proposal.decision)
    for _tab in range(2):
        browser_of(cast.member).post(met)
    assert Event.objects.filter(summary__startswith="marked a condition").count() == 1
    assert "Load-test it" not in home_page(cast, cast.member)


def test_a_condition_whose_owner_is_no_member_or_has_left_still_waits_on_someone(cast):
    day = date(2040, 1, 31)
    demands = [NewCondition("Sign the deal", "Legal", day), NewCondition("Load-test", "Max", day)]
    sign(cast.stakeholder, proposed(cast), conditions=demands)
    cast.team.memberships.filter(user=cast.member).delete()
    page = home_page(cast, cast.admin)
    assert "Condition for Legal: Sign the deal" in page and "Condition for Max: Load-test" in page


def test_after_an_upgrade_only_the_conditions_that_are_still_due_wait_on_someone(cast):
    old = NewCondition("Load-test", "Max", date(2020, 1, 31))
    due = NewCondition("Sign the deal", "Legal", date(2040, 1, 31))
    sign(cast.stakeholder, proposed(cast), conditions=[old, due])
    Condition.objects.filter(owner="Legal").update(assignee=None)
    import_module("decisions.migrations.0036_conditions_still_due").assign_those_still_due(
        apps, None
    )
    assert [each.assignee for each in Condition.objects.all()] == [None, cast.admin]


@pytest.mark.parametrize(("quorum", "caveat"), [(1, ""), (3, " There was no quorum.")])
def test_a_count_of_votes_says_how_many_abstained_and_whether_too_few_voted(cast, quorum, caveat):
    cast.person("Lea", Role.MEMBER)
    decision = voted(cast, votes=())
    cast.open_round(decision, is_blind=False, quorum=quorum)
    cast.vote(decision, cast.admin, option=1)
    cast.vote(decision, cast.member, position=Position.ABSTAIN)
    propose(cast, decision)
    written = layouts.write(adr.for_decision(room(decision)))
    assert f"1 of 1 voted for it. 1 abstained.{caveat} Nobody has signed" in written
    assert "1 abstained." in gates_page(cast.stakeholder, decision)


def test_a_draft_says_nothing_of_signatures_and_a_proposal_says_that_none_is_given(cast):
    decision = voted(cast)
    assert "Who signed" not in layouts.write(adr.for_decision(room(decision)))
    propose(cast, decision)
    assert "for it. Nobody has signed yet." in layouts.write(adr.for_decision(room(decision)))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({}, "needs a text, an owner"), ({"due_on_0": "2020-01-01"}, "has passed")],
)
def test_a_condition_needs_an_owner_and_a_date_to_come(cast, fields, cause):
    proposal = proposed(cast)
    sent = {"digest": proposal.digest, "answer": "approve", "text_0": "Test", "owner_0": "Max"}
    url = f"/decisions/{proposal.decision_id}/gates/sign/"
    assert cause in browser_of(cast.stakeholder).post(url, sent | fields).text
    assert phase(proposal) == "approve"


def test_handing_over_moves_a_seat_and_never_adds_one(cast):
    proposal = proposed(cast, votes=())
    with pytest.raises(Refused, match="made this proposal"):
        hand_over(cast, cast.stakeholder, proposal, "Ada")
    hand_over(cast, cast.stakeholder, proposal, "Vic")
    with pytest.raises(Refused, match="handed this over to Vic"):
        sign(cast.stakeholder, proposal)
    assert "Sam handed this to you. Because." in gates_page(cast.viewer, proposal.decision)
    sign(cast.viewer, proposal)
    assert phase(proposal) == "recorded"


def test_nobody_approves_and_then_hands_the_seat_on_for_a_second_approval(cast):
    gate(cast, gate_members={"approver": ["Sam", "Max"]}, quorum=2)
    proposal = proposed(cast, votes=())
    sign(cast.stakeholder, proposal)
    with pytest.raises(Refused, match="already approved"):
        hand_over(cast, cast.stakeholder, proposal, "Friend <friend@example.com>")


@pytest.mark.parametrize(
    ("brief", "reviewer", "note"),
    [
        ({"question": "How do we store secrets?"}, "Vic", "The threats that remain"),
        ({"question": "Which shape?", "decision_type": "data_model"}, "Max", "holds at scale"),
        ({"question": "Which editor?"}, "Max", "fits earlier decisions"),
    ],
)
def test_routing_asks_the_routes_reviewer_or_the_fallbacks(cast, brief, reviewer, note):
    gate(cast, "routing", gate_members={"Security": ["Vic"], "Architecture": ["Max"]})
    proposal = proposed(cast, **brief)
    signer = proposal.signers.get(approves=[1])
    assert signer.name == reviewer
    assert note in gates_page(signer.user, proposal.decision)


def miss_the_deadline():
    Delivery.objects.all().delete()
    GateReview.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    deadlines.chase()
    deadlines.chase()
    return sorted(Delivery.objects.values_list("email", flat=True))


def test_a_missed_deadline_reminds_once_and_brings_in_the_deputy(cast, settings):
    settings.SENDS_MAIL = True
    gate(cast, gate_members={"escalation": ["Vic"]})
    proposal = proposed(cast, votes=())
    assert miss_the_deadline() == ["sam@example.com", "vic@example.com"]
    assert phase(proposal) == "approve"
    sign(cast.viewer, proposal)
    assert phase(proposal) == "recorded"


def test_with_no_deputy_the_admins_are_told_and_still_cannot_sign(cast, settings):
    settings.SENDS_MAIL = True
    other = cast.person("Abe", Role.ADMIN)
    proposal = proposed(cast, votes=())
    assert "abe@example.com" in miss_the_deadline()
    assert "See what is overdue" in home_page(cast, other)
    with pytest.raises(Http404):
        sign(other, proposal)


def test_forgetting_an_answer_is_no_way_round_its_veto(cast):
    gate(cast, "security")
    decision = voted(cast)
    answer(cast, decision, 1, sensitive_data="yes", encrypted="no")
    propose(cast, decision)
    with pytest.raises(Refused, match="not clear it"):
        answer(cast, decision, 1, encrypted="")
    answer(cast, decision, 1, encrypted="yes")
    assert propose(cast, decision).snapshot.outcome == "REVIEW"
