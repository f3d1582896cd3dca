from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from accounts.refusals import Refused
from branchwise.management import arguments
from branchwise.management.output import OwnCommand, printable
from decisions.log import undoing

LISTED = 50


class Command(OwnCommand):
    help = "Undo an import of ADRs. Without a number, list those that can be undone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, nargs="?", help="as the list gives it")
        arguments.add_team(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        number = options["number"]
        with arguments.services(workers=False):
            team_id = arguments.team(options["team"]).pk
            imports = undoing.imports(team_id)
            if number is None:
                for each in imports[:LISTED]:
                    self.say(f"{each.pk:>5}  {each.made_at:%Y-%m-%d %H:%M} UTC  {each.source}")
                return
            if not imports.filter(pk=number).exists():
                raise arguments.bad_input(f"There is no import {number} to undo.")
            try:
                self.say(str(undoing.undo(actor=None, team_id=team_id, import_id=number)))
            except Refused as refusal:
                raise CommandError(printable(str(refusal))) from None
