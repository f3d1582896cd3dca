import re
from datetime import timedelta

import pytest
from django.utils import timezone

from branchwise.accounts import notifications, tasks
from branchwise.accounts.models import Delivery, Webhook
from branchwise.common import outbound
from branchwise.common.errors import Refused
from decisions import access
from tests.support.approvals import proposed, sign
from tests.support.cast import browser_of
from tests.support.inboxes import chat_server, receiving_mail, text_of


@pytest.fixture
def chat(cast):
    with chat_server() as server:
        notifications.add_webhook(actor=cast.admin, team_id=cast.team.pk, url=server.url)
        yield server


@pytest.fixture
def mailbox(settings):
    with receiving_mail(settings) as server:
        yield server


def retry():
    Delivery.objects.exclude(due_at=None).update(due_at=timezone.now())
    tasks.deliver()


def test_a_signer_is_mailed_their_own_link_and_the_author_hears_the_answer(cast, mailbox):
    sign(cast.stakeholder, proposed(cast, votes=(), question="Café & <b>queue</b>?"))
    tasks.deliver()
    asked, told = mailbox.mails
    assert (asked["To"], told["To"]) == ("sam@example.com", "ada@example.com")
    assert asked["Subject"].strip() == "Your answer is needed: Café & <b>queue</b>?"
    assert access.link(re.search(r"/sign/([\w-]+)/", text_of(asked))[1]).name == "Sam"
    assert not Delivery.objects.exclude(body="").exists()


def test_without_smtp_no_mail_is_queued(cast):
    proposed(cast, votes=())
    assert not Delivery.objects.exists()


@pytest.mark.parametrize(("refusal", "arrives"), [("451 Later", True), ("554 Never", False)])
def test_a_mail_is_tried_again_only_after_a_passing_refusal(cast, mailbox, refusal, arrives):
    mailbox.refusals.append(refusal)
    proposed(cast, votes=())
    retry()
    retry()
    assert len(mailbox.mails) == arrives


def test_an_address_that_cannot_be_encoded_fails_once_and_holds_up_no_other(cast, mailbox):
    for email in ("gil@\ufffd.example", "sam@example.com"):
        notifications.mail(cast.team.pk, email, subject="Hello", body="Hello")
    tasks.deliver()
    assert [each["To"] for each in mailbox.mails] == ["sam@example.com"]
    assert not Delivery.objects.exclude(due_at=None).exists()


def test_chat_gets_text_as_text_and_no_personal_link(cast, chat):
    proposed(cast, votes=(), question="<!channel> & @all [x](y)?")
    tasks.deliver()
    (text,) = chat.texts
    assert text.startswith("&lt;!channel&gt; &amp; @\u200ball [x]\u200b(y)?: Ada proposed “Kafka”")
    assert "/sign/" not in text


def test_a_webhook_waits_as_it_is_told_and_then_gives_up_visibly(cast, chat):
    chat.statuses.extend([429] + [500] * 9)
    notifications.send_test(actor=cast.admin, team_id=cast.team.pk)
    tasks.deliver()
    assert Delivery.objects.get().due_at > timezone.now() + timedelta(seconds=590)
    for _ in range(9):
        retry()
    page = browser_of(cast.admin).get(f"/teams/{cast.team.pk}/notifications/").text
    assert len(chat.texts) == len(tasks.WAITS) + 1
    assert "Not sent" in page and "answered 500" in page
    assert "secret-path" not in page + Webhook.objects.get().encrypted_url


def test_only_the_servers_own_admins_can_reach_its_network(cast):
    with chat_server() as server:
        ids = {"actor": cast.outsider, "team_id": cast.other_team.pk}
        notifications.add_webhook(url=server.url, **ids)
        notifications.send_test(**ids)
        tasks.deliver()
    assert (server.texts, "not public" in Delivery.objects.get().error) == ([], True)


@pytest.mark.parametrize("address", ["10.1.2.3", "::1", "::ffff:192.168.0.1", "224.0.0.1"])
def test_which_addresses_are_not_public(address):
    assert not outbound.is_public(address)


def test_a_webhook_is_added_once_so_that_its_channel_hears_nothing_twice(cast, chat):
    with pytest.raises(Refused, match="already there"):
        notifications.add_webhook(actor=cast.admin, team_id=cast.team.pk, url=chat.url)
