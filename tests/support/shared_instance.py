"""One running instance for many tests, each of which gets a new team on it."""

import os
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

from branchwise.server.folders import Folders
from tests.support.inboxes import secure_mail_server
from tests.support.instances import Running, Visitor, eventually

IN_FLIGHT = "SELECT 1 FROM runs_step WHERE status IN ('sent', 'claimed')"
MAKE_OPERATOR = """
    INSERT INTO accounts_membership
    SELECT (jsonb_populate_record(m, jsonb_build_object('id', -m.id, 'team_id', t.id))).*
    FROM accounts_membership m, accounts_team t WHERE m.team_id = %s AND t.runs_server
"""
SITE = Path(__file__).with_name("site")


class Host(Running):
    """It has a mail server and no model. Its operator is in none of the tests' teams."""

    def __enter__(self):
        self._servers = ExitStack()
        self.mailbox = self._servers.enter_context(secure_mail_server(self.folder))
        # A page that asks the hub for a model's size gets this instance's 404.
        self.environment = {"HF_ENDPOINT": self.url, **self.mailbox.environment}
        paths = filter(None, [str(SITE), os.environ.get("PYTHONPATH")])
        self.environment["PYTHONPATH"] = os.pathsep.join(paths)
        try:
            self.operator = Visitor(self).sign_up(self.start(), "Operator")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        with self._servers:
            super().__exit__(*exception)

    def execute(self, statement, *values):
        """Returns the rows, if there are any."""
        place = {"host": str(Folders(self.data, self.data).postgres_sockets), "dbname": "postgres"}
        with psycopg.connect(**place, user="branchwise", autocommit=True) as session:
            cursor = session.execute(statement, values)
            return cursor.description and cursor.fetchall()

    @contextmanager
    def team(self):
        try:
            yield Team(self)
        finally:
            self._clear_up()

    def _clear_up(self):
        """No search may go on into the next test's model, and its people need the addresses."""
        self.execute("UPDATE runs_run SET status = 'stopped' WHERE status = 'running'")
        eventually(lambda: not self.execute(IN_FLIGHT))
        self.execute("DELETE FROM llm_activemodel")
        self.execute("UPDATE accounts_user SET email = id || '@gone.example'")
        self.execute("DELETE FROM accounts_delivery")
        self.mailbox.clear()


class Team:
    """An empty one. Whoever signs up by `link` is its admin."""

    def __init__(self, host):
        self.host, self.url, self.mailbox = host, host.url, host.mailbox
        page = host.operator.post("/teams/new/", name="Platform")
        self.id = int(re.search(r"/teams/(\d+)/", page.url.path)[1])
        self.link = host.url + host.operator.invitation("admin", self.id)
        # Leaving by the page would close the invitation.
        host.execute("DELETE FROM accounts_membership WHERE team_id = %s", self.id)

    def command(self, *arguments):
        return self.host.command(*arguments, "--team", self.id)

    def make_operators(self):
        """Of the team's people. Only they may connect a server on loopback."""
        self.host.execute(MAKE_OPERATOR, self.id)

    def use_model(self, server):
        self.host.execute(
            "INSERT INTO llm_activemodel (id, provider, url, name, encrypted_key, judges, effort) "
            "VALUES (1, 'openai', %s, 'scripted', '', '[]', '')",
            server.url,
        )
