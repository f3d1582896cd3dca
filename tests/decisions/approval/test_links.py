import re
from importlib import import_module
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts import actions as accounts
from branchwise.accounts import audit
from branchwise.accounts.models import Delivery
from branchwise.common.errors import Refused
from decisions.approval import adr, deadlines, links, proposals
from decisions.domain.adr import layouts
from decisions.models import GateReview, Signer, SignOff
from tests.support.approvals import (
    Answer,
    about,
    gate,
    gates_page,
    phase,
    propose,
    proposed,
    sign,
    voted,
)
from tests.support.cast import browser_of, room

ENDINGS = ["revoked", "replaced", "expired", "left the team"]


@pytest.fixture
def proposal(cast):
    gate(cast, gate_members={"approver": ["Lee, Gil <Gil@example.com>", "Sam"]})
    return proposed(cast, votes=())


def link(name="Lee, Gil"):
    return urlsplit(Signer.objects.filter(name=name).earliest("id").issue_link()).path


def approve(proposal, url):
    return browser_of(None).post(url, {"digest": proposal.digest, "answer": "approve"})


def on_link(cast, proposal, name="Lee, Gil"):
    signer_id = proposal.signers.get(name=name).pk
    return {"actor": cast.member, "decision_id": proposal.decision_id, "signer_id": signer_id}


def test_opening_it_shows_that_one_proposal_and_changes_nothing(cast, proposal):
    cast.decision(question="Another secret")
    url = link()
    with CaptureQueriesContext(connection) as queries:
        page = browser_of(None).get(url).text
    assert "Kafka" in page and "Approve and sign" in page
    assert "Another secret" not in page and "/decisions/" not in page
    assert all(
        each["sql"].startswith("SELECT") for each in queries if "SAVEPOINT" not in each["sql"]
    )


def test_the_record_tells_a_links_answer_and_who_passed_it_on(cast, proposal):
    approve(proposal, links.take(**on_link(cast, proposal)))
    text = layouts.write(adr.for_decision(room(proposal.decision)))
    assert "Lee, Gil approved it on " in text and "(by a link that Max passed on)" in text
    assert "Lee, Gil (by link)" in [each.who for each in audit.history(proposal.decision)]


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ended_link_says_why_and_opens_and_signs_nothing(cast, proposal, ending, settings):
    settings.SENDS_MAIL = True
    url, ids = link("Sam"), on_link(cast, proposal, "Sam")
    {
        "revoked": lambda: links.revoke(**ids),
        "replaced": lambda: links.send(**ids),
        "expired": lambda: Signer.objects.update(link_expires_at=timezone.now()),
        "left the team": lambda: accounts.remove(
            actor=cast.admin, team_id=cast.team.pk, user_id=cast.stakeholder.pk
        ),
    }[ending]()
    for status, reply in {404: browser_of(None).get(url), 422: approve(proposal, url)}.items():
        assert (reply.status_code, "Kafka" in reply.text) == (status, False)
        assert [each for each in ENDINGS if each in reply.text] == [ending]
    assert not SignOff.objects.exists()


def test_an_old_link_cannot_sign_the_next_proposal(cast, proposal):
    proposals.withdraw(**about(proposal, cast.member))
    second = propose(cast, proposal.decision, rationale="A later secret")
    assert "A later secret" not in browser_of(None).get(link()).text
    assert [approve(each, link()).status_code for each in (proposal, second)] == [422, 404]
    assert phase(second) == "approve"


def test_a_link_that_was_revoked_before_the_upgrade_says_so(proposal):
    revoked, live = link(), link("Sam")
    proposal.signers.filter(user=None).update(link_expires_at=timezone.now())
    migration = import_module("decisions.migrations.0019_approvers_and_questions")
    migration.mark_revoked_links(apps, None)
    assert "revoked" in browser_of(None).get(revoked).text
    assert browser_of(None).get(live).status_code == 200


def test_an_old_link_says_what_became_of_its_proposal(cast, proposal):
    sign(cast.stakeholder, proposal, Answer.VETO)
    sign(cast.stakeholder, propose(cast, proposal.decision))
    page = browser_of(None).get(link()).text
    assert "Sam vetoed this proposal. Proposal 2 took its place, and was accepted." in page
    assert "needs a new proposal" not in page


def take(cast, proposal, by, name="Lee, Gil"):
    signer_id = on_link(cast, proposal, name)["signer_id"]
    return browser_of(by).post(reverse("take_link", args=[proposal.decision_id, signer_id]))


def links_in(text):
    return re.findall(r"/sign/[\w-]{32}/", text)


def test_a_link_is_shown_once_and_stored_nowhere(cast, proposal):
    reply = take(cast, proposal, cast.member)
    (url,) = links_in(reply.text)
    assert "no-store" in reply["Cache-Control"]
    assert not links_in(gates_page(cast.member, proposal.decision))
    assert url.split("/")[2] not in str(list(Signer.objects.values()))
    assert browser_of(None).get(url).status_code == 200


def test_nobody_is_shown_a_teammates_link(cast, proposal):
    assert gates_page(cast.member, proposal.decision).count("Get a link to pass on") == 1
    reply = take(cast, proposal, cast.member, "Sam")
    assert "Sam has an account" in reply.text and not links_in(reply.text)


def test_nobody_is_shown_an_outsiders_link_where_mail_carries_it(cast, proposal, settings):
    settings.SENDS_MAIL = True
    assert "Get a link to pass on" not in gates_page(cast.member, proposal.decision)
    reply = take(cast, proposal, cast.member)
    assert "Mail them a new one" in reply.text and not links_in(reply.text)


def test_no_link_leads_to_a_host_that_the_proposer_chose(cast, settings):
    settings.SENDS_MAIL, settings.PUBLIC_URL, settings.ALLOWED_HOSTS = True, "", ["*"]
    gate(cast, gate_members={"approver": ["Lee, Gil <Gil@example.com>", "Sam"]})
    decision = voted(cast, votes=())
    url = reverse("propose", args=[decision.pk])
    browser_of(cast.admin).post(url, {"option": 1}, headers={"Host": "localhost:1"})

    bodies = [each.body for each in Delivery.objects.filter(subject__contains="Your answer")]
    assert [links_in(each) for each in bodies] == [[], []]
    assert "http://testserver/sign/" in take(cast, decision.proposals.get(), cast.member).text


def test_a_link_that_cannot_be_mailed_does_not_end_the_old_one(cast, proposal):
    url = link()
    with pytest.raises(Refused, match="cannot mail"):
        links.send(**on_link(cast, proposal))
    assert browser_of(None).get(url).status_code == 200


def test_a_new_link_leads_to_the_address_that_the_server_has_now(cast, proposal, settings):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://localhost:2"
    links.send(**on_link(cast, proposal))
    assert "http://localhost:2/sign/" in Delivery.objects.get().body


def test_a_reminder_brings_a_link_and_leaves_the_first_one_working(cast, settings):
    settings.SENDS_MAIL = True
    proposed(cast, votes=())
    GateReview.objects.update(due_at=timezone.now())
    deadlines.chase()
    mails = Delivery.objects.filter(email=cast.stakeholder.email)
    urls = {url for mail in mails for url in links_in(mail.body)}
    assert [browser_of(None).get(url).status_code for url in urls] == [200, 200]


def test_a_vetoed_proposal_leads_with_the_veto_and_has_no_word_on_links_for_teammates(cast):
    gate(cast)
    proposal = proposed(cast, votes=())
    sign(cast.stakeholder, proposal, Answer.VETO, comment="Show that it scales.")
    page = gates_page(cast.admin, proposal.decision)
    assert page.index("Show that it scales.") < page.index('id="verdict-')
    assert "ask another member" not in page


def test_the_author_cannot_take_a_link_that_another_member_can_carry(cast, proposal):
    page = gates_page(cast.admin, proposal.decision)
    assert "Get a link to pass on" not in page and "ask another member" in page
    with pytest.raises(Refused, match="You made this proposal"):
        links.take(**on_link(cast, proposal) | {"actor": cast.admin})


def test_with_no_mail_a_teams_only_member_can_take_it(cast, proposal):
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    assert "Get a link to pass on" in gates_page(cast.admin, proposal.decision)
    assert links_in(take(cast, proposal, cast.admin).text)
