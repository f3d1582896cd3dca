"""A decision's own approvers, who must be no way round a gate."""

from datetime import timedelta

import pytest
from django.http import Http404
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts import actions as accounts
from branchwise.accounts.models import Delivery
from branchwise.common.errors import Refused
from decisions.approval import approvers, deadlines, proposals
from decisions.approval.state import ApprovalState
from decisions.models import Signer
from tests.support.approvals import (
    Answer,
    about,
    gate,
    gates_page,
    hand_over,
    home_page,
    name_approvers,
    phase,
    propose,
    sign,
    submit,
    voted,
)
from tests.support.cast import browser_of

GIL = "Gil <gil@example.com>"


def naming(cast, line, votes=(), by=None):
    decision = voted(cast, votes)
    name_approvers(cast, decision, line, by=by)
    return propose(cast, decision)


def awaited(proposal):
    proposal.refresh_from_db()
    return sorted(each.name for each in ApprovalState(proposal).awaited)


def test_they_take_the_place_of_any_stakeholder(cast, settings):
    settings.SENDS_MAIL = True
    proposal = naming(cast, "Max")
    assert [each.email for each in Delivery.objects.all()] == [cast.member.email]
    assert "Answer the proposal" not in home_page(cast, cast.stakeholder)
    with pytest.raises(Refused, match="other people"):
        sign(cast.stakeholder, proposal)
    sign(cast.member, proposal)
    assert phase(proposal) == "recorded"


@pytest.mark.parametrize("order", [1, -1])
def test_they_add_to_those_whom_a_gate_names(cast, order):
    gate(cast, gate_members={"approver": ["Vic"]})
    proposal = naming(cast, "Max")
    for person in [cast.member, cast.viewer][::order]:
        assert phase(proposal) == "approve"
        sign(person, proposal)
    assert phase(proposal) == "recorded"


def test_each_must_approve_even_where_no_gate_applies(cast):
    gate(cast, is_on=False)
    proposal = naming(cast, "Max, Sam")
    sign(cast.member, proposal)
    with pytest.raises(Refused, match="needs a signature"):
        proposals.record_unsigned(**about(proposal, cast.admin))
    with pytest.raises(Refused, match="already approved"):
        sign(cast.member, proposal)
    assert "names you as an approver" in gates_page(cast.stakeholder, proposal.decision)
    sign(cast.stakeholder, proposal)
    assert phase(proposal) == "recorded"


def test_naming_one_does_not_lower_a_quorum_of_two(cast):
    gate(cast, quorum=2)
    proposal = naming(cast, "Max")
    sign(cast.member, proposal)
    assert awaited(proposal) == ["Sam"]


def test_they_cannot_waive_a_gates_veto(cast):
    proposal = naming(cast, "Max", votes=(2, 2))
    with pytest.raises(Refused, match="other people"):
        sign(cast.member, proposal, Answer.WAIVE)
    sign(cast.stakeholder, proposal, Answer.WAIVE)
    assert awaited(proposal) == ["Max"]


@pytest.mark.parametrize("objection", [Answer.VETO, Answer.CHANGES])
def test_naming_one_does_not_get_round_a_stakeholder_who_objected(cast, objection):
    first = propose(cast, voted(cast, ()))
    sign(cast.stakeholder, first, objection)
    name_approvers(cast, first.decision, "Max")
    second = propose(cast, first.decision)
    sign(cast.member, second)
    assert awaited(second) == ["Sam"]


@pytest.mark.parametrize(("line", "name"), [(GIL, "Gil"), ("Vic", "Vic")])
def test_an_outsider_or_a_viewer_answers_for_a_gate_only_if_an_admin_named_them(cast, line, name):
    assert awaited(naming(cast, line, by=cast.member)) == sorted([name, "Sam"])
    assert awaited(naming(cast, line, by=cast.admin)) == [name]


def test_the_author_is_never_their_own_approver(cast):
    assert awaited(naming(cast, "Ada")) == ["Sam"]


def test_at_an_early_checkpoint_one_of_them_is_enough(cast):
    gate(cast, "scope")
    decision = cast.decision()
    name_approvers(cast, decision, "Ada, Sam")
    proposal = submit(cast, decision)
    sign(cast.admin, proposal)
    assert phase(proposal) == "explore"


def test_the_duty_moves_with_a_hand_over_and_never_merges_with_another(cast):
    gate(cast, is_on=False)
    proposal = naming(cast, "Max, Sam")
    for name, why in (("Sam", "an approver already"), ("Ada", "made this proposal")):
        with pytest.raises(Refused, match=why):
            hand_over(cast, cast.member, proposal, name)
    hand_over(cast, cast.member, proposal, "Vic")
    assert awaited(proposal) == ["Sam", "Vic"]


def test_one_who_leaves_is_not_taken_to_approve(cast):
    proposal = naming(cast, "Max", votes=(1, 1))
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    assert not ApprovalState(proposal).is_met
    assert "Find an approver" in home_page(cast, cast.admin)


def test_a_silent_one_is_reminded_once_and_the_admins_are_told(cast, settings):
    gate(cast, is_on=False)
    naming(cast, "Max")
    settings.SENDS_MAIL = True
    Signer.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    deadlines.chase()
    deadlines.chase()
    assert sorted(e.email for e in Delivery.objects.all()) == [cast.admin.email, cast.member.email]


def test_they_cannot_be_changed_while_a_proposal_waits(cast):
    proposal = naming(cast, "Max")
    ids = {"decision_id": proposal.decision_id, "approver_id": proposal.decision.approvers.get().pk}
    with pytest.raises(Refused, match="Withdraw it"):
        approvers.remove(actor=cast.admin, **ids)
    with pytest.raises(Http404):
        approvers.remove(actor=cast.stakeholder, **ids)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Nobody", "is not one teammate"),
        (",", "Write a teammate"),
        (" ".join(f"p{n}@example.com" for n in range(11)), "10 approvers at most"),
    ],
)
def test_a_line_that_cannot_be_followed_names_nobody(cast, line, why):
    decision = cast.decision()
    url = reverse("add_approvers", args=[decision.pk])
    assert why in browser_of(cast.member).post(url, {"named": line}).text
    assert not decision.approvers.exists()
