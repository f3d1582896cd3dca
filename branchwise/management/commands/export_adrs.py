from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from branchwise.management import arguments
from branchwise.management.output import OwnCommand
from decisions.log import exporting


class Command(OwnCommand):
    help = "Write a team's log under DIR/docs/adr."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR", help="the root of a repository")
        arguments.add_team(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        root: Path = options["folder"]
        arguments.require_folder(root)
        with arguments.services(workers=False):
            files = exporting.folder(arguments.team(options["team"]))
        written = {root / name: content for name, content in files.items()}
        records = root / "docs" / "adr"
        try:
            records.mkdir(parents=True, exist_ok=True)
            for path, content in written.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        except OSError as error:
            raise arguments.bad_input(f"{error.filename}: {error.strerror}") from None
        for other in sorted(set(records.glob("[0-9]*.*")) - written.keys()):
            self.tell(f"{other} is not part of this export, and was left as it is.")
        count = sum(path.parent == records for path in written)
        self.say(f"Records written to {records}: {count}")
