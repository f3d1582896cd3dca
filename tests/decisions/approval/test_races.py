"""Real threads and real commits."""

from functools import partial

import pytest

from branchwise.accounts.models import Role
from decisions.approval import proposals
from decisions.models import Proposal, Record, SignOff
from tests.support.approvals import Answer, about, gate, proposed, sign
from tests.support.cast import at_once, room

Status = Proposal.Status


@pytest.fixture
def cast(committed_cast):
    return committed_cast


def test_one_person_signing_twice_at_once_counts_once(cast):
    cast.person("Sue", Role.STAKEHOLDER)
    gate(cast, quorum=2)
    proposal = proposed(cast, votes=())
    refusals = at_once(*[partial(sign, cast.stakeholder, proposal)] * 2)
    assert (refusals.count(None), SignOff.objects.count(), Record.objects.count()) == (1, 1, 0)


def test_two_signatures_and_a_withdrawal_at_once_leave_one_result(cast):
    proposal = proposed(cast)
    refusals = at_once(
        partial(sign, cast.stakeholder, proposal),
        partial(sign, cast.person("Sue", Role.STAKEHOLDER), proposal),
        partial(proposals.withdraw, **about(proposal, cast.member)),
    )
    is_accepted = Proposal.objects.get().status == Status.ACCEPTED
    assert refusals.count(None) == 1
    assert Record.objects.count() == SignOff.objects.count() == is_accepted


def test_an_edit_against_a_sign_off_never_reaches_the_record(cast):
    proposal = proposed(cast)
    signed, edited = at_once(
        partial(sign, cast.stakeholder, proposal), partial(cast.score, proposal.decision, 1, 0)
    )
    assert (signed, bool(edited)) == (None, True)
    assert room(proposal.decision).graph == Record.objects.get().proposal.snapshot.graph


@pytest.mark.parametrize("attempt", range(3))
def test_of_an_edit_and_a_waiver_only_one_happens(cast, attempt):
    proposal = proposed(cast, votes=(2, 2))
    waived, edited = at_once(
        partial(sign, cast.stakeholder, proposal, Answer.WAIVE),
        partial(cast.score, proposal.decision, 1, 9),
    )
    assert [waived, edited].count(None) == 1
    assert Proposal.objects.get().status == (Status.VETOED if waived else Status.OPEN)
    assert room(proposal.decision).ranking.by_number[1].total == (90 if waived else 80)


@pytest.mark.parametrize("attempt", range(3))
def test_a_waiver_against_a_withdrawal_ends_withdrawn(cast, attempt):
    proposal = proposed(cast, votes=(2, 2))
    waived, withdrawn = at_once(
        partial(sign, cast.stakeholder, proposal, Answer.WAIVE),
        partial(proposals.withdraw, **about(proposal, cast.member)),
    )
    decision = room(proposal.decision).decision
    assert (withdrawn, Proposal.objects.get().status) == (None, Status.WITHDRAWN)
    assert (decision.phase, decision.is_frozen) == ("review", False)
    assert SignOff.objects.count() == (waived is None)


def test_records_signed_at_once_get_different_numbers(cast):
    at_once(*(partial(sign, cast.stakeholder, proposed(cast)) for _ in range(3)))
    assert sorted(Record.objects.values_list("number", flat=True)) == [1, 2, 3]
