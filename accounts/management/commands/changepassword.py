from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.db import DEFAULT_DB_ALIAS

from accounts import sockets
from accounts.models import User


class Command(changepassword.Command):
    help = "Set the password for an e-mail address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # Addresses are stored in lower case, and Django's own command compares them exactly.
        parser.add_argument("username", metavar="EMAIL", type=str.lower)

    def handle(self, *args: Any, **options: Any) -> str | None:
        said = super().handle(*args, database=DEFAULT_DB_ALIAS, **options)
        sockets.recheck_after_commit(User.objects.get(email=options["username"]).pk)
        return said
