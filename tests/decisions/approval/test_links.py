from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import actions as accounts
from accounts import audit
from accounts.refusals import Refused
from decisions.approval import actions as approval
from decisions.approval import links
from decisions.models import Signer, SignOff
from decisions.records import adr, exports
from tests.support.cast import browser_of, room
from tests.support.gating import about, gate, gates_page, phase, propose, proposed


@pytest.fixture
def proposal(cast):
    gate(cast, seats={"approver": ["Lee, Gil <Gil@example.com>", "Sam"]})
    return proposed(cast, votes=())


def link(name="Lee, Gil"):
    return urlsplit(Signer.objects.filter(name=name).earliest("id").link).path


def approve(proposal, url):
    return browser_of(None).post(url, {"digest": proposal.digest, "answer": "approve"})


def on_link(cast, proposal, name="Lee, Gil"):
    signer_id = proposal.signers.get(name=name).pk
    return {"actor": cast.member, "decision_id": proposal.decision_id, "signer_id": signer_id}


def test_opening_it_shows_that_one_proposal_and_changes_nothing(cast, proposal):
    cast.decision(question="Another secret")
    with CaptureQueriesContext(connection) as queries:
        page = browser_of(None).get(link()).text
    assert "Kafka" in page and "Approve and sign" in page
    assert "Another secret" not in page and "/decisions/" not in page
    assert all(
        each["sql"].startswith("SELECT") for each in queries if "SAVEPOINT" not in each["sql"]
    )


def test_the_record_tells_a_links_answer_and_who_passed_it_on(cast, proposal):
    links.take(**on_link(cast, proposal))
    assert link() in gates_page(cast.member, proposal.decision)
    assert link() not in gates_page(cast.admin, proposal.decision)
    approve(proposal, link())
    text = adr.write(exports.adr(room(proposal.decision)))
    assert "Lee, Gil approved proposal 1 (by a link that Max passed on)" in text
    assert "Lee, Gil (by link)" in [each.who for each in audit.history(proposal.decision)]


@pytest.mark.parametrize("ending", ["revoked", "replaced", "expired", "removed"])
def test_an_ended_link_opens_nothing_and_signs_nothing(cast, proposal, ending):
    url, ids = link("Sam"), on_link(cast, proposal, "Sam")
    {
        "revoked": lambda: links.revoke(**ids),
        "replaced": lambda: links.take(**ids),
        "expired": lambda: Signer.objects.update(link_expires_at=timezone.now()),
        "removed": lambda: accounts.remove(
            actor=cast.admin, team_id=cast.team.pk, user_id=cast.stakeholder.pk
        ),
    }[ending]()
    for reply in (browser_of(None).get(url), approve(proposal, url)):
        assert (reply.status_code, "Kafka" in reply.text) == (404, False)
    assert not SignOff.objects.exists()


def test_an_old_link_cannot_sign_the_next_proposal(cast, proposal):
    approval.withdraw(**about(proposal, cast.member))
    second = propose(cast, proposal.decision, rationale="A later secret")
    assert "A later secret" not in browser_of(None).get(link()).text
    assert [approve(each, link()).status_code for each in (proposal, second)] == [422, 404]
    assert phase(second) == "approve"


@pytest.mark.parametrize("carrier", ["mail", "another member"])
def test_the_author_cannot_take_a_link_that_has_another_carrier(cast, proposal, settings, carrier):
    if carrier == "mail":
        settings.SENDS_MAIL = True
        accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    page = gates_page(cast.admin, proposal.decision)
    assert "Get a link to pass on" not in page
    assert ("ask another member" in page) == (carrier == "another member")
    with pytest.raises(Refused, match="You made this proposal"):
        links.take(**on_link(cast, proposal) | {"actor": cast.admin})


def test_with_no_mail_a_teams_only_member_can_take_it(cast, proposal):
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    assert "Get a link to pass on" in gates_page(cast.admin, proposal.decision)
    links.take(**on_link(cast, proposal) | {"actor": cast.admin})
    assert link() in gates_page(cast.admin, proposal.decision)
