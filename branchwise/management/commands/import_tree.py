from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from branchwise.management import arguments
from branchwise.management.output import OwnCommand, listed, printable
from decisions.exchange import actions, reading
from decisions.matrix.ranking import Ranking
from formats import documents


class Command(OwnCommand):
    help = "Make a new decision of a Tree-of-Thought file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a JSON or YAML file")
        parser.add_argument("--dry-run", action="store_true", help="only check it")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        arguments.add_team(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        with arguments.reading(path):
            imported = reading.read(documents.read(path, largest=documents.LARGEST_TREE))
        address = None
        if not options["dry_run"]:
            with arguments.services(workers=False):
                team_id = arguments.team(options["team"]).pk
                made = actions.store(actor=None, team_id=team_id, imported=imported, name=path.name)
                address = made.get_absolute_url()
        standings = Ranking(imported.graph).standings
        if options["json"]:
            result = {
                "question": imported.graph.brief.question,
                "address": address,
                "options": [listed(each) for each in standings],
                "warnings": imported.report,
            }
            self.say_json(result)
            return
        lines = [f"{each.shown_total:>6}  {each.node.name}" for each in standings]
        lines += [*imported.report, f"It is at {address}" if address else "Nothing was imported."]
        self.stdout.write("\n".join(map(printable, lines)))
