"""What Branchwise's own commands share: reading their arguments, and writing their results."""

import json
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from branchwise.accounts.actions import first_team
from branchwise.accounts.models import Team
from branchwise.formats.documents import BadDocument
from branchwise.server.backup.archive import Failed, InDoubt, Unusable, explained
from branchwise.server.embedded import instance, programs
from branchwise.server.folders import Folders
from branchwise.server.separate import commands as separate
from decisions.domain.ranking import RankedOption

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")

BAD_INPUT = 2


def printable(text: str) -> str:
    """A terminal would obey the control characters in a name."""
    return CONTROL.sub(" ", text)


class BranchwiseCommand(BaseCommand):
    # Django's checks load every view, and the database may not be running yet.
    requires_system_checks: list[str] = []

    def say(self, line: str) -> None:
        """A line of the result."""
        self.stdout.write(printable(line))

    def tell(self, line: str) -> None:
        """A remark beside the result. It is no error, so it is not coloured as one."""
        self.stderr.write(printable(line), style_func=str)

    def say_json(self, result: object) -> None:
        self.stdout.write(json.dumps(result, indent=2, ensure_ascii=False))


def listed(option: RankedOption) -> dict[str, Any]:
    return {
        "name": option.node.name,
        "total": None if option.total is None else float(option.total),
        "eligible": option.is_eligible,
        "parked": option.is_parked,
        "origin": option.node.origin,
        "kind": option.node.kind,
        "must_haves": {
            each.statement: each.result for each in option.must_have_results if each.must_have
        },
    }


def bad_input(message: str) -> CommandError:
    """The message may quote a file."""
    return CommandError(printable(message), returncode=BAD_INPUT)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except BadDocument as problem:
        raise bad_input(f"{path}: {problem}") from None


@contextmanager
def services(*, workers: bool) -> Iterator[None]:
    folders = Folders.from_environment()
    programs.require_graphviz(folders)
    own = instance.for_command(folders, workers=workers)
    with separate.joined() if separate.is_configured() else own:
        try:
            yield
        finally:
            connection.close_pool()  # type: ignore[attr-defined]


def require_folder(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad_input(f"{out}: it must be a folder ({error.strerror})") from None
    if not os.access(out, os.W_OK):
        raise bad_input(f"{out}: the folder cannot be written to")


def add_team(parser: ArgumentParser) -> None:
    parser.add_argument("--team", help="its name, where there are several")


def team(name: str | None) -> Team:
    first_team()
    teams = Team.objects.order_by("id")
    named = [team for team in teams if name in (None, team.name, str(team.pk))]
    if len(named) != 1:
        listed = ", ".join(f"{team.pk} ({team.name})" for team in teams)
        raise bad_input(f"--team must give the name or number of one team: {listed}")
    return named[0]


@contextmanager
def reporting(path: Path, consequence: str) -> Iterator[None]:
    try:
        with explained():
            yield
    except Unusable as problem:
        raise bad_input(f"{path}: {problem}") from None
    except Failed as problem:
        raise CommandError(printable(f"{str(problem).rstrip('.')}. {consequence}")) from None
    except InDoubt:
        raise CommandError(
            "PostgreSQL failed at the last step. The instance is either wholly restored or "
            "wholly as it was. Restore again, with --replace."
        ) from None


@contextmanager
def connected() -> Iterator[None]:
    # A pool would hide why the server refuses, and its spare connection would look like the app.
    connection.settings_dict["OPTIONS"].pop("pool")
    with closing(connection):
        yield
