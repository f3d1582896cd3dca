"""A mail server and a chat server on loopback, which keep what they are sent."""

import json
from collections import deque
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import HTTPServer

from aiosmtpd.controller import Controller

from tests.support.loopback import QuietHandler, free_port, serving


class Mailbox:
    def __init__(self):
        self.mails, self.refusals = [], deque()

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
        self.server.texts.append(message["text"])
        self.send_response(self.server.statuses.popleft() if self.server.statuses else 200)
        self.send_header("Retry-After", "600")
        self.end_headers()


@contextmanager
def chat_server():
    server = HTTPServer(("127.0.0.1", 0), _Chat)
    server.texts, server.statuses = [], deque()
    server.url = f"http://127.0.0.1:{server.server_port}/hooks/secret-path"
    with serving(server):
        yield server
