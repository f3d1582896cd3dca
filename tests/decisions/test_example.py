import hashlib

import pytest
from django.urls import reverse

from branchwise.accounts import notifications
from branchwise.accounts.models import Delivery, Membership, User
from decisions import example
from decisions.approval import proposals
from decisions.log.search import Filters, RecordSearch
from decisions.models import Checkpoint, Gate, Signer, Term
from decisions.options import briefs, comments
from decisions.review import meetings
from decisions.search import names
from tests.support.cast import browser_of


@pytest.fixture
def wired(cast, settings):
    """A team that has mail and chat."""
    settings.SENDS_MAIL = True
    notifications.add_webhook(actor=cast.admin, team_id=cast.team.pk, url="http://127.0.0.1:1/a")
    return cast


def press(user, cast, path=""):
    return browser_of(user).post(f"/teams/{cast.team.pk}/example/{path}").headers["HX-Redirect"]


def test_the_signed_copy_has_the_argument_the_dissent_the_condition_and_triggers(cast):
    address = press(cast.member, cast, "signed/")
    page = browser_of(cast.viewer).get(address.replace("decide", "document")).text
    for said in ("Tom Example", "140 a second", "weeks rebuilding", "Cap search", "95th"):
        assert said in page
    proposal = cast.team.records.get().proposal
    digest = hashlib.sha256(proposal.content.encode()).hexdigest()
    assert proposal.sign_offs.get().digest == digest
    assert press(cast.admin, cast, "signed/") == address


def test_the_signed_copy_leaves_the_team_its_gates_and_its_log_alone(wired):
    cast, team_id = wired, wired.team.pk
    briefs.add_starting_gates(team_id)
    Gate.objects.update(checkpoint=Checkpoint.REVIEW, is_always_signed=True)
    before = Membership.objects.count(), names.in_team(team_id)

    example.signed_copy(actor=cast.member, team_id=team_id)

    assert (Membership.objects.count(), names.in_team(team_id)) == before
    assert not Delivery.objects.exists() and not Signer.objects.filter(user__is_invented=False)
    assert cast.team.records.get().number is None and not Term.objects.exists()
    assert not RecordSearch(team_id, Filters(q="Why not Meilisearch?")).page().hits
    assert "Look around first" in browser_of(cast.admin).get(f"/teams/{team_id}/").text
    for each in User.objects.filter(is_invented=True):
        assert not (each.is_active or each.has_usable_password())


def test_an_admin_cannot_reach_an_invented_account(cast):
    example.create(actor=cast.admin, team_id=cast.team.pk)
    ines, admin = User.objects.get(name="Ines Example"), browser_of(cast.admin)
    assert admin.get(reverse("account", args=[cast.member.pk])).status_code == 200
    assert admin.get(reverse("account", args=[ines.pk])).status_code == 404
    assert "Ines" not in admin.get(reverse("accounts")).text


def test_playing_with_it_sends_no_mail_or_chat(wired):
    on = {
        "actor": wired.admin,
        "decision_id": example.create(actor=wired.admin, team_id=wired.team.pk).pk,
    }
    comments.add_comment(text="@Max, look at this.", **on)
    proposals.propose(option=2, rationale="We know it.", **on)
    assert Signer.objects.exists() and not Delivery.objects.exists()


def test_it_opens_once_until_it_is_put_away_even_in_a_meeting(cast):
    address = press(cast.admin, cast)
    assert press(cast.member, cast) == address
    decision = cast.team.decisions.get()
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    cast.open_round(decision)

    home = browser_of(cast.member).get(press(cast.member, cast, "away/")).text

    assert "Look around first" in home and decision.title not in home
    assert press(cast.member, cast) != address


def test_the_pages_that_the_tour_leads_to_still_offer_its_ending(cast):
    pk, browser = example.create(actor=cast.admin, team_id=cast.team.pk).pk, browser_of(cast.admin)
    for tab in ("tree", "document", "compare"):
        assert "See how it ended" in browser.get(reverse(tab, args=[pk])).text
