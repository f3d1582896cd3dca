"""What an admin reads when a message does not go out, and whether it is tried again."""

import pytest
from django.utils import timezone

from branchwise.accounts import notifications, tasks
from branchwise.accounts.models import Delivery
from tests.support.cast import browser_of
from tests.support.inboxes import receiving_mail
from tests.support.loopback import self_signed
from tests.support.web import web_server


def send(cast, body="Hello"):
    notifications.mail(cast.team.pk, "sam@example.com", subject="Hello", body=body)
    tasks.deliver()
    return Delivery.objects.get()


@pytest.mark.parametrize(
    ("setting", "option"), [("EMAIL_USE_TLS", "tls_context"), ("EMAIL_USE_SSL", "ssl_context")]
)
def test_an_untrusted_certificate_is_named_and_the_mail_goes_once_it_is_trusted(
    cast, settings, tmp_path, monkeypatch, setting, option
):
    certificate = tmp_path / "mail.pem"
    with receiving_mail(settings, **{option: self_signed(certificate)}) as mailbox:
        settings.EMAIL_HOST = "localhost"
        setattr(settings, setting, True)
        send(cast)
        page = browser_of(cast.admin).get(f"/teams/{cast.team.pk}/notifications/").text
        assert "certificate is not trusted: self" in page

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        Delivery.objects.exclude(due_at=None).update(due_at=timezone.now())
        tasks.deliver()
    assert len(mailbox.mails) == 1


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ({"EMAIL_USE_TLS": True}, "STARTTLS extension not supported"),
        ({"EMAIL_USE_SSL": True}, "Talking to the mail server failed: [SSL"),
        ({"DEFAULT_FROM_EMAIL": "us@\ufffd.example"}, "BRANCHWISE_MAIL_FROM"),
    ],
)
def test_a_wrong_setting_is_not_blamed_on_the_address(cast, settings, mistake, reason):
    with receiving_mail(settings):
        for name, value in mistake.items():
            setattr(settings, name, value)
        delivery = send(cast)
    assert reason in delivery.error and delivery.due_at


def test_a_refused_password_is_told_in_the_servers_words_and_tried_again(cast, settings):
    with receiving_mail(settings, auth_require_tls=False):
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "us", "mistyped"
        delivery = send(cast)
    assert "535 5.7.8 Authentication credentials invalid" in delivery.error and delivery.due_at


def test_a_refusal_is_quoted_without_the_personal_link_that_it_repeats(cast, settings):
    link = "https://room.example/sign/0123456789abcdef-Ghij/"
    with receiving_mail(settings) as mailbox:
        mailbox.refusals.append(f"554 5.7.1 Looks like spam: {link}")
        delivery = send(cast, body=f"Answer at {link}")
    assert delivery.error.endswith("554 5.7.1 Looks like spam: https://room.example/sign/…/")


def test_a_webhooks_untrusted_certificate_is_named(cast, tmp_path):
    about = {"actor": cast.admin, "team_id": cast.team.pk}
    with web_server(self_signed(tmp_path / "chat.pem")) as chat:
        notifications.add_webhook(url=chat.url, **about)
        notifications.send_test(**about)
        tasks.deliver()
    assert Delivery.objects.get().error == "The certificate of 127.0.0.1 is not trusted."
