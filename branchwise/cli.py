"""The `branchwise` command."""

import os
import sys
from contextlib import nullcontext
from importlib.metadata import version

from branchwise.embedded import instance, up
from branchwise.embedded.errors import CannotStart
from branchwise.folders import Folders

USAGE = """\
usage: branchwise COMMAND [--help]

  up              Run the app and everything it needs
  decide          Explore a brief, and write a proposed ADR with its tree
  changepassword  Set the password for an e-mail address

Django's own commands work too: `branchwise help --commands` lists them."""

# Branchwise's own commands start services themselves, once their input has proved sound.
DJANGO_DATABASE_COMMANDS = {
    "changepassword",
    "clearsessions",
    "dumpdata",
    "loaddata",
    "makemigrations",
    "migrate",
    "shell",
    "showmigrations",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "branchwise.settings"
    try:
        match sys.argv[1:]:
            case [] | ["-h" | "--help" | "help"]:
                print(USAGE)
            case ["--version"]:
                print(version("branchwise"))
            case ["up", *arguments]:
                up.main(arguments)
            case [command, *_]:
                _run_in_django(command)
    except (CannotStart, PermissionError) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def _run_in_django(command: str) -> None:
    from django.core.management import execute_from_command_line

    services = instance.for_command(Folders.from_environment(), workers=False)
    with services if command in DJANGO_DATABASE_COMMANDS else nullcontext():
        execute_from_command_line(["branchwise", *sys.argv[1:]])
