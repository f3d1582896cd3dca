"""Correcting a name, an address or a team's name."""

import re

import pytest
from django.test import Client

from branchwise.accounts import profiles
from branchwise.accounts.models import Delivery, User
from branchwise.accounts.password_resets import Reset
from branchwise.common import ratelimits
from branchwise.common.errors import Refused
from decisions.approval.state import ApprovalState
from tests.support.approvals import Answer, gate, link_token, proposed, sign
from tests.support.cast import PASSWORD, at_once, browser_of

PROFILE, ADDRESS, CONFIRM = "/accounts/profile/", "/accounts/address/", "/accounts/address/confirm/"


@pytest.fixture
def with_mail(settings):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://room.example"


def ask(user, email, password=PASSWORD):
    return browser_of(user).post(ADDRESS, {"email": email, "password": password})


def mailed_token(email):
    link = re.search(r"http://room.example(\S+)", Delivery.objects.get(email=email).body)[1]
    return Client().get(link).wsgi_request.GET["token"]


def address_of(user):
    return User.objects.get(pk=user.pk).email


def history(team):
    return list(team.events.order_by("id").values_list("actor__name", "summary", "replaced"))


def test_a_new_name_shows_at_once_and_the_teams_history_keeps_the_old_one(cast):
    browser_of(cast.member).post(PROFILE, {"name": " Max  Müller "})
    assert "Max Müller" in browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/people/").text
    assert history(cast.team) == [("Max Müller", "changed their name", "Max")]


def test_nobody_takes_a_teammates_name(cast):
    assert "A teammate is called" in browser_of(cast.member).post(PROFILE, {"name": "ADA"}).text
    for free in ("MAX", cast.outsider.name):
        profiles.change_name(actor=cast.member, name=free)
        assert User.objects.get(pk=cast.member.pk).name == free


def test_a_new_name_is_no_edit_of_a_vetoed_proposal(cast):
    proposal = proposed(cast, votes=(2, 2))
    for person, name in [(cast.admin, "Ada L"), (cast.admin, "Ada K"), (cast.member, "Abe")]:
        profiles.change_name(actor=person, name=name)
    sign(cast.stakeholder, proposal, Answer.WAIVE)
    proposal.refresh_from_db()
    assert proposal.status == proposal.Status.OPEN


def test_without_mail_the_password_changes_the_address_that_one_signs_in_with(cast):
    assert "not your password" in ask(cast.member, "new@example.com", "wrong").text
    Client().post("/accounts/login/", {"login": "max@example.com", "password": PASSWORD})

    ask(cast.member, "New@Example.com")

    assert Client().login(email="new@example.com", password=PASSWORD)
    assert not Client().login(email="max@example.com", password=PASSWORD)
    assert history(cast.team) == [("Max", "changed their address", "max@example.com")]


def test_the_form_is_no_place_to_guess_the_password(cast, monkeypatch):
    monkeypatch.setattr(ratelimits.PASSWORDS_HERE, "most", 1)
    ask(cast.member, "new@example.com", "wrong")
    assert ask(cast.member, "new@example.com").status_code == 429


def test_of_two_who_want_one_address_the_second_is_refused(committed_cast):
    refusals = at_once(
        lambda: profiles.change_address(actor=committed_cast.member, email="one@example.com"),
        lambda: profiles.change_address(actor=committed_cast.viewer, email="ONE@example.com"),
    )
    assert [str(each) for each in refusals if each] == ["Another account has this address."]


def test_with_mail_the_new_address_confirms_and_the_old_one_is_told(cast, with_mail):
    ask(cast.member, "new@example.com")
    token, max_ = mailed_token("new@example.com"), browser_of(cast.member)
    assert "new@example.com" in max_.get(PROFILE, {"token": token}).text
    assert address_of(cast.member) == "max@example.com"

    max_.post(CONFIRM, {"token": token})

    assert address_of(cast.member) == "new@example.com"
    assert "now has new@example.com" in Delivery.objects.get(email="max@example.com").body
    assert "has been used" in max_.get(PROFILE, {"token": token}).text


def test_the_link_is_of_no_use_to_whoever_else_reads_it(cast, with_mail):
    ask(cast.member, "mistyped@example.com")
    fields = {"token": mailed_token("mistyped@example.com")}
    assert "no longer works" in browser_of(cast.outsider).post(CONFIRM, fields).text
    assert browser_of(None).post(CONFIRM, fields).status_code == 401
    assert not User.objects.filter(email="mistyped@example.com").exists()


def test_a_new_password_ends_the_link(cast, with_mail):
    ask(cast.member, "intruder@example.com")
    Client().post(Reset(User.objects.get(name="Max")).path, {"password": "another long password"})
    with pytest.raises(Refused, match="no longer works"):
        profiles.confirm_address(actor=cast.member, token=mailed_token("intruder@example.com"))


def test_the_form_cannot_flood_mailboxes(cast, with_mail):
    replies = [ask(cast.member, f"{each}@example.com") for each in range(6)]
    assert (replies[-1].status_code, Delivery.objects.count()) == (429, 5)


def test_links_that_went_to_the_former_address_stop_working(cast):
    signer = proposed(cast, votes=()).signers.get(user=cast.stakeholder)
    links = [Reset(cast.stakeholder).path, f"/sign/{link_token(signer)}/"]
    assert [Client().get(each).status_code for each in links] == [200, 200]
    profiles.change_address(actor=cast.stakeholder, email="right@example.com")
    assert [Client().get(each).status_code for each in links] == [404, 404]


def test_a_seat_stays_with_its_holder_whoever_takes_which_address(cast):
    gate(cast, gate_members={"approver": ["Sam", "Gil <gil@outside.example>"]})
    proposal = proposed(cast, votes=())
    profiles.change_address(actor=cast.stakeholder, email="right@example.com")
    profiles.change_address(actor=cast.member, email="sam@example.com")
    profiles.change_address(actor=cast.viewer, email="gil@outside.example")
    approval_state = ApprovalState(proposal)
    people = User.objects.filter(name__in=["Sam", "Max", "Vic"])
    assert [
        each.name for each in people if approval_state.rights(approval_state.signer(each)).approve
    ] == ["Sam"]


def test_an_admin_renames_the_team(cast):
    browser_of(cast.admin).post(f"/teams/{cast.team.pk}/name/", {"name": "Payments"})
    assert "Payments" in browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/").text
    assert history(cast.team) == [("Ada", "renamed the team “Payments”", "My team")]
