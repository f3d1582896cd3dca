from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS

from branchwise.accounts import password_resets
from branchwise.accounts.models import User


class Command(changepassword.Command):
    help = "Set the password for an e-mail address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # Addresses are stored in lower case, and Django's own command compares them exactly.
        parser.add_argument("username", metavar="EMAIL", type=str.lower)

    def handle(self, *args: Any, **options: Any) -> str | None:
        email = options["username"]
        if not User.objects.filter(email=email).exists():
            raise CommandError(f"No account has the address {email!r}.", returncode=2)
        said = super().handle(*args, database=DEFAULT_DB_ALIAS, **options)
        password_resets.close_other_ways_in(User.objects.get(email=email))
        return said
