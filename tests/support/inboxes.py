"""A mail server and a chat server on loopback, which keep what they are sent."""

import json
import re
from collections import deque
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import HTTPServer

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.instances import eventually
from tests.support.loopback import QuietHandler, free_port, self_signed, serving

LOGIN = (b"branchwise", b"letters-only")


def text_of(mail):
    return mail.get_body(["plain"]).get_content()


def html_of(mail):
    part = mail.get_body(["html"])
    return part.get_content() if part else ""


def link_in(mail):
    """Where its button leads."""
    return re.search(r"^http\S+", text_of(mail), re.MULTILINE)[0]


class Mailbox:
    def __init__(self):
        self.mails, self.refusals, self.unknown = [], deque(), set()

    def to(self, address, subject=""):
        """The mails so far to that address with those words in their subject."""
        mails = (each for each in self.mails if each["To"].lower() == address.lower())
        return [each for each in mails if subject in each["Subject"]]

    def wait_for(self, address, subject=""):
        return eventually(lambda: self.to(address, subject))[-1]

    def clear(self):
        for each in (self.mails, self.refusals, self.unknown):
            each.clear()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 5.1.1 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.popleft()
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@contextmanager
def mail_server(**options):
    port = free_port()
    mailbox = Mailbox()
    mailbox.port, controller = port, Controller(mailbox, hostname="127.0.0.1", port=port, **options)
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


@contextmanager
def secure_mail_server(folder):
    """It takes mail only after STARTTLS and a login. `environment` points an instance at it."""
    certificate = folder / "mail.pem"
    with mail_server(
        tls_context=self_signed(certificate),
        require_starttls=True,
        auth_required=True,
        authenticator=lambda *given: AuthResult(success=tuple(given[-1]) == LOGIN, handled=False),
    ) as mailbox:
        login = b":".join(LOGIN).decode()
        mailbox.environment = {
            "BRANCHWISE_SMTP_URL": f"smtp+tls://{login}@localhost:{mailbox.port}",
            "SSL_CERT_FILE": str(certificate),
        }
        yield mailbox


@contextmanager
def receiving_mail(settings, **options):
    """A mail server that this process's own mail goes to."""
    with mail_server(**options) as mailbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.SENDS_MAIL, settings.EMAIL_HOST = True, "127.0.0.1"
        settings.EMAIL_PORT = mailbox.port
        yield mailbox


class _Chat(QuietHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.posts.append((self.path, message))
        self.server.texts.append(message.get("text"))
        self.send_response(self.server.statuses.popleft() if self.server.statuses else 200)
        self.send_header("Retry-After", "600")
        self.end_headers()


@contextmanager
def chat_server():
    server = HTTPServer(("127.0.0.1", 0), _Chat)
    server.posts, server.texts, server.statuses = [], [], deque()
    server.url = f"http://127.0.0.1:{server.server_port}/hooks/secret-path"
    with serving(server):
        yield server
