"""Whose account a provider's person gets. tests/journeys/test_signing_in.py makes the trip."""

import subprocess
import sys

import pytest
from django.test import Client

from accounts import actions, deactivating
from accounts.models import Role, User
from accounts.oidc import identities
from accounts.oidc.identities import Claims
from accounts.refusals import Refused
from tests.support.cast import browser_of

NIA = Claims("7", "Nia@Example.com", " Nia \n Okoye ")


@pytest.fixture
def token(cast, settings):
    settings.OIDC_URL, settings.OIDC_NAME = "https://provider.example", "Acme"
    about = {"actor": cast.admin, "team_id": cast.team.pk}
    return actions.invite(role=Role.VIEWER, is_reusable=False, **about).token


def test_an_invitation_makes_an_account_that_a_later_change_of_address_does_not_lose(token):
    user = identities.accept_invitation(NIA, token=token)
    assert (user.name, user.email) == ("Nia Okoye", "nia@example.com")
    assert (user.memberships.get().role, user.has_usable_password()) == (Role.VIEWER, False)
    assert identities.recognise(Claims("7", "married@example.com")) == user


def test_the_same_address_opens_no_account_with_an_invitation_or_without(cast, token):
    lookalike = Claims("7", cast.admin.email.upper(), "Ada")
    with pytest.raises(Refused, match="No account here"):
        identities.recognise(lookalike)
    with pytest.raises(Refused, match="already has an account"):
        identities.accept_invitation(lookalike, token=token)
    assert not cast.admin.identities.exists()


def test_the_same_subject_at_another_provider_is_a_stranger(token, settings):
    identities.accept_invitation(NIA, token=token)
    settings.OIDC_URL = "https://successor.example"
    with pytest.raises(Refused, match="No account here"):
        identities.recognise(NIA)


@pytest.mark.parametrize("claims", [NIA, Claims("7"), Claims("7", "nia@example.com", "\0")])
def test_a_closed_invitation_or_unusable_claims_leave_no_account_behind(token, claims):
    with pytest.raises(Refused, match="no longer open" if claims == NIA else "gave no name"):
        identities.accept_invitation(claims, token="closed" if claims == NIA else token)
    assert User.objects.count() == 5


def test_an_unverified_address_makes_no_account_but_shuts_no_connected_person_out(cast, token):
    unverified = Claims("7", "cto@example.com", "Nia", is_email_unverified=True)
    with pytest.raises(Refused, match="Acme has not verified"):
        identities.accept_invitation(unverified, token=token)
    assert User.objects.count() == 5

    identities.connect(unverified, user=cast.member)
    assert identities.recognise(unverified).email == "max@example.com"


def test_an_address_is_fetched_only_verified_free_and_from_ones_own_identity(cast, token):
    nia = identities.accept_invitation(NIA, token=token)
    for claims, reason in [
        (Claims("8", "new@example.com"), "not the one connected"),
        (Claims("7", "new@example.com", is_email_unverified=True), "not verified"),
        (Claims("7", cast.admin.email), "Another account"),
        (Claims("7"), "no e-mail address"),
    ]:
        with pytest.raises(Refused, match=reason):
            identities.take_address(claims, user=nia)
    identities.take_address(Claims("7", "New@example.com"), user=nia)
    assert identities.recognise(NIA).email == "new@example.com"


def test_a_connected_person_joins_another_team_as_themselves(cast, token):
    identities.connect(NIA, user=cast.outsider)
    assert identities.accept_invitation(NIA, token=token) == cast.outsider
    with pytest.raises(Refused, match="somebody else"):
        identities.connect(NIA, user=cast.member)


def test_the_provider_does_not_let_a_deactivated_person_in(cast, token):
    identities.connect(NIA, user=cast.member)
    deactivating.deactivate(actor=cast.admin, user_id=cast.member.pk)
    with pytest.raises(Refused, match="switched off"):
        identities.recognise(NIA)


def test_nobody_is_sent_to_the_provider_with_a_wrong_password_or_invitation(cast, token):
    connecting = browser_of(cast.member).post("/accounts/oidc/connect/", {"password": "wrong"})
    assert "not your password" in connecting.text
    assert "no longer open" in Client().post("/accounts/oidc/", {"invitation": "wrong"}).text


def test_without_a_provider_nothing_of_it_is_offered_or_loaded(cast):
    assert "/oidc/" not in Client().get("/accounts/login/").text
    assert Client().post("/accounts/oidc/").status_code == 404
    script = "import sys, branchwise.asgi, branchwise.urls; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "accounts.oidc.views" in loaded
    assert not {"allauth.socialaccount", "jwt", "requests"} & set(loaded)
