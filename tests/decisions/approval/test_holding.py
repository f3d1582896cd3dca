"""Ways round a gate, and ways to strand a proposal, that must stay closed."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from branchwise.accounts import actions as accounts
from branchwise.accounts.models import Delivery, Role
from branchwise.common.errors import Refused
from decisions.approval import deadlines, links, proposals
from decisions.approval.proposals import HeldUp
from decisions.models import Decision, GateReview
from decisions.web.forms.approval import GateForm
from tests.support.approvals import (
    Answer,
    about,
    answer,
    gate,
    gates_page,
    hand_over,
    home_page,
    phase,
    propose,
    proposed,
    sign,
    submit,
    voted,
)
from tests.support.cast import browser_of


def remove(cast, user):
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=user.pk)


@pytest.mark.parametrize("lifts_first", [False, True])
def test_an_approver_cannot_pass_what_a_veto_holder_vetoed_by_its_being_proposed_again(
    cast, lifts_first
):
    gate(cast, gate_members={"veto_holder": ["Vic"]})
    first = proposed(cast)
    sign(cast.viewer, first, Answer.VETO)
    second = propose(cast, first.decision)
    assert "Answer the proposal" in home_page(cast, cast.viewer)
    assert "Waive the earlier veto" in gates_page(cast.viewer, first.decision)
    with pytest.raises(Refused, match="other people"):
        sign(cast.stakeholder, second, Answer.WAIVE)
    answers = [(cast.stakeholder, Answer.APPROVE), (cast.viewer, Answer.WAIVE)]
    for person, given in reversed(answers) if lifts_first else answers:
        assert phase(second) == "approve"
        sign(person, second, given)
    assert phase(second) == "recorded"


@pytest.mark.parametrize("gate_members", [{}, {"approver": ["Sam"]}])
def test_a_veto_holders_approval_lifts_their_earlier_veto(cast, gate_members):
    gate(cast, gate_members=gate_members)
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.VETO)
    second = propose(cast, first.decision)
    assert "Waive the earlier veto" not in gates_page(cast.stakeholder, first.decision)
    sign(cast.stakeholder, second)
    assert phase(second) == "recorded"


def test_a_deputys_approval_does_not_lift_a_stakeholders_veto(cast):
    gate(cast, gate_members={"escalation": ["Vic"]})
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.VETO)
    second = propose(cast, first.decision)
    GateReview.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    deadlines.chase()
    sign(cast.viewer, second)
    assert phase(second) == "approve"
    sign(cast.stakeholder, second)
    assert phase(second) == "recorded"


def test_a_veto_that_nobody_is_left_to_lift_is_pointed_out(cast):
    gate(cast, gate_members={"veto_holder": ["Vic"]})
    first = proposed(cast)
    sign(cast.viewer, first, Answer.VETO)
    propose(cast, first.decision)
    assert "Too few people" not in gates_page(cast.admin, first.decision)
    remove(cast, cast.viewer)
    assert "Too few people" in gates_page(cast.admin, first.decision)


def test_reclassifying_a_decision_does_not_shake_off_the_gate_that_vetoed_it(cast):
    gate(cast, "security", complexities=["moderate"])
    decision, other = voted(cast), voted(cast)
    answer(cast, decision, 1, sensitive_data="yes", encrypted="no")
    propose(cast, decision)
    Decision.objects.update(complexity="low")
    assert propose(cast, decision).snapshot.outcome == "VETO"
    assert propose(cast, other).snapshot.outcome == "APPROVE"


def test_an_outsider_who_has_since_joined_cannot_approve_their_own_proposal(cast):
    gate(cast, gate_members={"approver": ["Nia <nia@example.com>", "Sam"]})
    nia, decision = cast.person("Nia", Role.MEMBER), voted(cast, votes=())
    Decision.objects.update(decider=nia)
    proposal = propose(cast, decision, by=nia)
    with pytest.raises(Refused, match="You made this proposal"):
        sign(nia, proposal)
    assert proposal.signers.get(email=nia.email).approves == []


def test_saving_a_gate_does_not_seat_a_removed_teammate_as_an_outsider(cast):
    found = gate(cast, gate_members={"approver": ["Max", "Gil <gil@example.com>", "Sam"]})
    remove(cast, cast.member)
    assert GateForm(found).initial["approver"] == "Gil <gil@example.com>\nSam <sam@example.com>"


def test_a_hand_over_that_would_leave_too_few_people_is_refused(cast):
    gate(cast, gate_members={"approver": ["Sam", "Max"]}, quorum=2)
    proposal = proposed(cast, votes=())
    with pytest.raises(Refused, match="too few people"):
        hand_over(cast, cast.stakeholder, proposal, "Max")
    sign(cast.stakeholder, proposal)
    sign(cast.member, proposal)
    assert phase(proposal) == "recorded"


def test_nothing_is_handed_to_someone_who_has_left(cast):
    gate(cast, gate_members={"approver": ["Sam", "Max", "Vic"]})
    proposal = proposed(cast, votes=())
    remove(cast, cast.member)
    with pytest.raises(Refused, match="has left"):
        hand_over(cast, cast.stakeholder, proposal, "max@example.com")


def test_a_veto_holder_with_no_account_is_mailed_their_link(cast, settings):
    settings.SENDS_MAIL = True
    gate(cast, gate_members={"veto_holder": ["Gil <gil@example.com>"]})
    proposed(cast)
    assert not Delivery.objects.exists()
    proposed(cast, votes=())
    mail = Delivery.objects.get(email="gil@example.com")
    assert "/sign/" in mail.body and mail.subject.startswith("You can veto")


def test_a_link_outlasts_a_long_deadline(cast):
    gate(cast, gate_members={"approver": ["Gil <gil@example.com>"]}, deadline_hours=24 * 60)
    proposal = proposed(cast, votes=())
    due_at = proposal.gate_reviews.get().due_at
    assert proposal.signers.get().link_expires_at > due_at
    ids = {"decision_id": proposal.decision_id, "signer_id": proposal.signers.get().pk}
    links.take(actor=cast.member, **ids)
    assert proposal.signers.get().link_expires_at > due_at


def test_a_late_waiver_lengthens_live_links_and_revives_no_revoked_one(cast):
    gate(cast, gate_members={"approver": ["Sam", "Vic"]})
    proposal = proposed(cast, votes=(2, 2))
    proposal.signers.update(link_expires_at=timezone.now() + timedelta(hours=1))
    revoked = proposal.signers.get(name="Vic").pk
    links.revoke(actor=cast.member, decision_id=proposal.decision_id, signer_id=revoked)
    sign(cast.stakeholder, proposal, Answer.WAIVE)
    sam, vic = proposal.signers.all()
    assert sam.link_expires_at > proposal.gate_reviews.get().due_at and not vic.may_have_link


def test_the_admins_are_told_when_the_only_deputy_cannot_answer(cast, settings):
    settings.SENDS_MAIL = True
    gate(cast, gate_members={"escalation": ["Vic"]})
    proposed(cast, votes=())
    remove(cast, cast.viewer)
    GateReview.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    deadlines.chase()
    assert Delivery.objects.filter(email=cast.admin.email).exists()


def test_an_old_veto_cannot_pull_back_a_decision_that_has_moved_on(cast):
    gate(cast, "cost", checkpoint="review")
    decision = voted(cast, votes=())
    proposal = submit(cast, decision, "review")
    sign(cast.stakeholder, proposal, Answer.VETO)
    gate(cast, "cost", is_on=False)
    cast.hold_vote(decision, {cast.admin: 1})
    with pytest.raises(Refused, match="moved on"):
        proposals.withdraw(**about(proposal, cast.member))
    assert phase(proposal) == "review"


def test_an_early_checkpoint_says_that_an_objection_is_what_holds_it(cast):
    gate(cast, "scope")
    decision = cast.decision()
    sign(cast.stakeholder, submit(cast, decision), Answer.CHANGES)
    answer(cast, decision, workflows_mapped="3", agents_needed="2")
    with pytest.raises(HeldUp, match="It needs an approval"):
        cast.add(decision, "Kafka")


@pytest.mark.parametrize("page", ["home", "gates"])
def test_more_proposals_cost_no_more_queries(cast, page):
    browser, first = browser_of(cast.stakeholder), proposed(cast, votes=())
    url = {
        "home": f"/teams/{cast.team.pk}/",
        "gates": f"/decisions/{first.decision_id}/decide/?step=propose",
    }

    def queries_after_more(latest):
        proposed(cast, votes=())
        sign(cast.stakeholder, latest, Answer.CHANGES)
        propose(cast, first.decision)
        browser.get(url[page])
        with CaptureQueriesContext(connection) as queries:
            browser.get(url[page])
        return len(queries)

    counts = [queries_after_more(first.decision.proposals.first()) for _ in range(3)]
    assert counts[1] == counts[2]
