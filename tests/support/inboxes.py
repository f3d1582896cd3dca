"""A mail server and a chat server on loopback, which keep what they are sent."""

import json
import socket
import threading
from collections import deque
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer

from aiosmtpd.controller import Controller


class Mailbox:
    def __init__(self):
        self.mails, self.refusals = [], deque()

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.popleft()
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@contextmanager
def mail_server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    mailbox = Mailbox()
    mailbox.port, controller = port, Controller(mailbox, hostname="127.0.0.1", port=port)
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


class _Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.texts.append(message["text"])
        self.send_response(self.server.statuses.popleft() if self.server.statuses else 200)
        self.send_header("Retry-After", "600")
        self.end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def chat_server():
    with HTTPServer(("127.0.0.1", 0), _Chat) as server:
        server.texts, server.statuses = [], deque()
        server.url = f"http://127.0.0.1:{server.server_port}/hooks/secret-path"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
