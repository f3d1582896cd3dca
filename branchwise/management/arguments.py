"""What Branchwise's own commands share in reading their arguments."""

import os
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

from accounts.actions import first_team
from accounts.models import Team
from branchwise.embedded import instance, libraries
from branchwise.folders import Folders
from branchwise.management.output import printable
from branchwise.separate import commands as separate
from formats.documents import BadDocument

BAD_INPUT = 2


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
    libraries.require(folders)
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
