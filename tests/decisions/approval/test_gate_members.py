"""Which gates a team has, and who sits at them."""

import pytest
from django.core.exceptions import ValidationError
from django.http import Http404
from django.urls import reverse
from django.utils.html import strip_tags

from branchwise.accounts import actions as accounts
from branchwise.accounts.models import Delivery, Role, User
from decisions.approval import gates, people
from decisions.models import Gate
from decisions.options import briefs
from decisions.web.forms.approval import GateForm
from tests.support.approvals import (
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
from tests.support.cast import at_once, browser_of

GIL = "Gil <gil@example.com>"


def save(cast, found, approvers):
    fields = {"checkpoint": "approve", "quorum": 1, "approver": approvers}
    return browser_of(cast.admin).post(found.get_absolute_url(), fields)


def named_members(found):
    return [(each.name, each.user_id is not None) for each in found.gate_members.all()]


@pytest.mark.parametrize("way", ["signs up", "changes address"])
@pytest.mark.parametrize("when", ["before the proposal", "after it"])
def test_an_account_with_an_outsiders_address_does_not_get_their_seat(cast, way, when):
    def claim():
        if way == "signs up":
            return cast.person("Gil", Role.VIEWER)
        User.objects.filter(pk=cast.viewer.pk).update(name="Gil", email="gil@example.com")
        return User.objects.get(pk=cast.viewer.pk)

    gate(cast, gate_members={"approver": [GIL]})
    claimant = claim() if when == "before the proposal" else None
    proposal = proposed(cast, votes=())
    claimant = claimant or claim()

    assert "Answer the proposal" not in home_page(cast, claimant)
    assert "Approve and sign" not in gates_page(claimant, proposal.decision)
    with pytest.raises(Http404):
        sign(claimant, proposal)
    answer = {"digest": proposal.digest, "answer": "approve"}
    browser_of(None).post(proposal.signers.get().issue_link(), answer)
    assert phase(proposal) == "recorded"


@pytest.mark.parametrize("typed", [GIL, "gil@example.com", "Gil  <Gil@example.com>"])
def test_saving_the_gate_again_does_not_give_the_seat_to_such_an_account(cast, typed):
    found = gate(cast, gate_members={"approver": [GIL]})
    cast.person("Gil", Role.VIEWER)
    save(cast, found, typed)
    assert found.gate_members.get().user is None


def test_a_hand_over_to_an_outsider_does_not_reach_such_an_account(cast):
    gate(cast, gate_members={"approver": ["Sam"], "veto_holder": [GIL]})
    proposal, claimant = proposed(cast, votes=()), cast.person("Gil", Role.VIEWER)
    hand_over(cast, cast.stakeholder, proposal, GIL)
    with pytest.raises(Http404):
        sign(claimant, proposal)


def test_an_admin_seats_an_outsider_who_has_joined_by_their_name(cast):
    found = gate(cast, gate_members={"approver": [GIL], "escalation": [GIL]})
    gil = cast.person("Gil", Role.VIEWER)
    save(cast, found, "Gil")
    assert found.gate_members.get().user == gil


def test_a_teammate_keeps_their_seat_under_a_new_name_and_address(cast, settings):
    settings.SENDS_MAIL = True
    found = gate(cast, gate_members={"approver": ["Sam"]})
    User.objects.filter(pk=cast.stakeholder.pk).update(name="Sami", email="sami@example.com")
    User.objects.filter(pk=cast.viewer.pk).update(name="Sam", email="sam@example.com")
    assert GateForm(found).initial["approver"] == "Sami <sami@example.com>"
    assert proposed(cast, votes=()).signers.get().user == cast.stakeholder
    assert Delivery.objects.get().email == "sami@example.com"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{GIL}, Eve <eve@example.com>", [("Gil", False), ("Eve", False)]),
        (f"{GIL}Eve <eve@example.com>;", [("Gil", False), ("Eve", False)]),
        (f"{GIL} and Lee, Eve <eve@example.com>", [("Gil", False), ("Lee, Eve", False)]),
        ("gil@example.com sam@example.com", [("gil@example.com", False), ("Sam", True)]),
        (f"Sam; {GIL}, Max", [("Sam", True), ("Gil", False), ("Max", True)]),
        ("Sam & Max", [("Sam", True), ("Max", True)]),
        ('Max, "Sam, Gil" <gil@example.com>', [("Max", True), ("Sam, Gil", False)]),
        ("Risk and Audit <risk@example.com>", [("Risk and Audit", False)]),
    ],
)
def test_everyone_on_a_line_gets_a_seat(cast, line, expected):
    found = gate(cast)
    save(cast, found, line)
    assert named_members(found) == expected


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"Sam, {GIL}", "could be one person"),
        (f"{GIL}, Eve", "“Eve” is not one teammate"),
        ("Eve eve@example.com", "“Eve” is not one teammate"),
        ("Gil <gil@example.com, eve@example.com>", "is not one teammate"),
        ("Gil <max@example.com>", "the address that “Max” gave"),
    ],
)
def test_a_line_that_could_leave_someone_out_is_refused(cast, line, why):
    found = gate(cast, gate_members={"approver": ["Vic"]})
    assert why in save(cast, found, line).text
    assert named_members(found) == [("Vic", True)]


def test_a_hand_over_names_one_person(cast):
    with pytest.raises(ValidationError, match="one person"):
        people.read(f"{GIL}, Eve <eve@example.com>", cast.team.pk)


def add(cast, key):
    heuristic = cast.team.heuristics.get(key=key)
    return gates.add(actor=cast.admin, team_id=cast.team.pk, heuristic_id=heuristic.pk)


def remove(cast, found):
    browser_of(cast.admin).post(reverse("remove_gate", args=[cast.team.pk, found.pk]))


def test_a_gate_that_is_added_twice_at_once_is_there_once(committed_cast):
    briefs.add_starting_gates(committed_cast.team.pk)
    at_once(*[lambda: add(committed_cast, "security")] * 2)
    assert Gate.objects.filter(heuristic__key="security").count() == 1


def test_a_removed_gate_is_not_listed_and_judges_nothing(cast):
    found = gate(cast)
    remove(cast, found)
    page = browser_of(cast.admin).get(reverse("team_gates", args=[cast.team.pk])).text
    assert f'id="gate-{found.pk}"' not in page and f'id="heuristic-{found.heuristic_id}"' in page
    assert propose(cast, voted(cast, votes=(2, 2))).snapshot.gates == ()


def test_a_proposal_that_waits_at_a_removed_gate_can_still_be_signed(cast):
    found = gate(cast, gate_members={"approver": ["Vic"]})
    proposal = proposed(cast, votes=())
    remove(cast, found)
    sign(cast.viewer, proposal)
    assert phase(proposal) == "recorded"


def test_a_removed_gate_comes_back_with_its_people(cast):
    remove(cast, gate(cast, gate_members={"approver": ["Vic"]}))
    again = add(cast, "readiness")
    assert (again.is_on, named_members(again)) == (True, [("Vic", True)])


@pytest.mark.parametrize("way", ["removed", "deactivated"])
def test_the_list_of_gates_names_a_signer_who_has_gone(cast, way):
    save(cast, gate(cast), f"{cast.member.name}\n{GIL}")
    browser, address = browser_of(cast.admin), reverse("team_gates", args=[cast.team.pk])
    assert "can no longer answer" not in browser.get(address).text
    if way == "removed":
        accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    else:
        accounts.deactivate(actor=cast.admin, user_id=cast.member.pk)
    said = f"Check its people {cast.member.name} can no longer answer"
    assert said in strip_tags(browser.get(address).text)
