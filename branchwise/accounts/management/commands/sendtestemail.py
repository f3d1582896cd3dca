from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from branchwise.common import notifications

TEXT = "This is a test from Branchwise."


class Command(BaseCommand):
    """Django's own would try this machine while mail is off, and fail with a traceback."""

    help = "Send one mail through BRANCHWISE_SMTP_URL."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", metavar="EMAIL")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.SENDS_MAIL:
            raise CommandError("Mail is off. Set BRANCHWISE_SMTP_URL.", returncode=2)
        try:
            notifications.mail(options["email"], TEXT, TEXT)
        except notifications.NotSent as failure:
            raise CommandError(str(failure)) from None
        self.stdout.write("The mail server took it.")
