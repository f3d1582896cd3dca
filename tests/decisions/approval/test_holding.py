"""Ways round a gate, and ways to strand a proposal, that must stay closed."""

import pytest

from accounts import actions as accounts
from accounts.refusals import Refused
from tests.support.gating import (
    Answer,
    gate,
    gates_page,
    home_page,
    phase,
    propose,
    proposed,
    sign,
)


def remove(cast, user):
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=user.pk)


@pytest.mark.parametrize("lifts_first", [False, True])
def test_an_approver_cannot_pass_what_a_veto_holder_vetoed_by_its_being_proposed_again(
    cast, lifts_first
):
    gate(cast, seats={"veto_holder": ["Vic"]})
    first = proposed(cast)
    sign(cast.viewer, first, Answer.VETO)
    second = propose(cast, first.decision)
    assert "Answer the proposal" in home_page(cast, cast.viewer)
    assert "Lift the veto" in gates_page(cast.viewer, first.decision)
    with pytest.raises(Refused, match="other people"):
        sign(cast.stakeholder, second, Answer.WAIVE)
    answers = [(cast.stakeholder, Answer.APPROVE), (cast.viewer, Answer.WAIVE)]
    for person, given in reversed(answers) if lifts_first else answers:
        assert phase(second) == "approve"
        sign(person, second, given)
    assert phase(second) == "recorded"


@pytest.mark.parametrize("seats", [{}, {"approver": ["Sam"]}])
def test_a_veto_holders_approval_lifts_their_earlier_veto(cast, seats):
    gate(cast, seats=seats)
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.VETO)
    second = propose(cast, first.decision)
    assert "Lift the veto" not in gates_page(cast.stakeholder, first.decision)
    sign(cast.stakeholder, second)
    assert phase(second) == "recorded"


def test_a_veto_that_nobody_is_left_to_lift_is_pointed_out(cast):
    gate(cast, seats={"veto_holder": ["Vic"]})
    first = proposed(cast)
    sign(cast.viewer, first, Answer.VETO)
    propose(cast, first.decision)
    assert "Too few people" not in gates_page(cast.admin, first.decision)
    remove(cast, cast.viewer)
    assert "Too few people" in gates_page(cast.admin, first.decision)
