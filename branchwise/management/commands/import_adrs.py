from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from branchwise.management import arguments
from branchwise.management.output import OwnCommand
from decisions.log import importing, matching
from decisions.log.matching import Placed
from formats.adrs import collecting, reading


class Command(OwnCommand):
    help = "Import ADRs into a team's log."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a file, a folder or a zip")
        parser.add_argument("--dry-run", action="store_true", help="only read them")
        parser.add_argument("--json", action="store_true", help="print what was read as JSON")
        arguments.add_team(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["path"]
        with arguments.reading(path):
            read = reading.read(collecting.from_path(path))
        if not read.entries:
            why = "".join(f" {each.file}: {each.cause}" for each in read.skipped[:5])
            raise arguments.bad_input(f"{path}: it holds no ADR.{why}")
        for each in read.skipped:
            self.tell(f"Skipped {each.file}: {each.cause}")
        if options["dry_run"]:
            placed, summary = matching.place(read.entries, []), "Nothing was imported."
        else:
            with arguments.services(workers=False):
                team_id = arguments.team(options["team"]).pk
                placed = importing.store(actor=None, team_id=team_id, reading=read)
            summary = importing.summary(placed)
        if options["json"]:
            listed = [reading.as_json(each) for each in read.entries]
            self.say_json(listed)
        else:
            self._list(placed)
        self.tell(summary)

    def _list(self, placed: list[Placed]) -> None:
        for each in sorted(placed, key=lambda each: each.number or 0):
            entry = each.entry
            facts = f"{each.number:>5}  {entry.date or '-'!s:10}  {entry.status or '-':10}"
            self.say(f"{facts}  {entry.title}")
            for warning in entry.warnings:
                self.tell(f"{entry.file}: {warning}")
