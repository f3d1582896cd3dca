"""The `branchwise` command."""

import atexit
import gc
import io
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version

from django.core.management import execute_from_command_line

from branchwise.server.embedded import environment, instance, up
from branchwise.server.embedded.errors import BadSetting, CannotStart
from branchwise.server.folders import Folders
from branchwise.server.separate import commands as separate

USAGE = """\
usage: branchwise COMMAND [--help]

  up               Run the app and everything it needs
  decide           Explore a brief, and write a proposed ADR with its tree
  import_tree      Make a new decision of a Tree-of-Thought file
  import_adrs      Import a file, folder or zip of ADRs into the log
  undo_import      List the imports of ADRs, or undo one
  export_adrs      Write the log as a folder that adr-tools and log4brains read
  score_matrix     Rank the options in a CSV, TSV or xlsx matrix
  check_heuristic  Evaluate the heuristics in a file against some facts
  changepassword   Set the password for an e-mail address
  sendtestemail    Try the mail settings
  backup           Write the whole instance to one file
  restore          Bring an instance back from such a file

As separate processes, on your own PostgreSQL and Redis or Valkey:

  migrate          Bring the database up to date, and print the first admin's link
  web              Serve pages and sockets
  worker           Call the model, fetch sources and send mail
  scheduler        Tell the workers when to look for overdue work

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
# These are of use on a database that is not up to date.
MIGRATION_COMMANDS = {"makemigrations", "migrate", "showmigrations"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "branchwise.server.settings"
    # Searching what is imported for garbage, and again at the end, took a quarter of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A server's locale is often ASCII, and names are not.
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding == "ascii":
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        match sys.argv[1:]:
            case [] | ["-h" | "--help" | "help"]:
                print(USAGE)
            case ["--version"]:
                print(version("branchwise"))
            case [command, *arguments]:
                environment.check()
                environment.anchor_folders()
                _run(command, arguments)
    except BadSetting as problem:
        print(problem, file=sys.stderr)
        sys.exit(2)
    except (CannotStart, PermissionError) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(command: str, arguments: list[str]) -> None:
    match command:
        case "up":
            up.main(arguments)
        case "web":
            separate.web(arguments)
        case "worker":
            separate.worker(arguments)
        case "scheduler":
            separate.scheduler(arguments)
        case "migrate" if separate.is_configured() and not arguments:
            separate.migrate()
        case _:
            _run_in_django(command, arguments)


def _run_in_django(command: str, arguments: list[str]) -> None:
    needs_database = command in DJANGO_DATABASE_COMMANDS and not {"-h", "--help"} & {*arguments}
    with _services(command) if needs_database else nullcontext():
        execute_from_command_line(["branchwise", command, *arguments])


def _services(command: str) -> AbstractContextManager[None]:
    if not separate.is_configured():
        # Beside a running instance, `migrate` would skip the backup that comes first.
        joins = command != "migrate"
        return instance.for_command(Folders.from_environment(), workers=False, joins=joins)
    return nullcontext() if command in MIGRATION_COMMANDS else separate.joined()
