"""What `backup` and `restore` share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

from branchwise.backup.errors import Failed, InDoubt, Unusable, explained
from branchwise.management.arguments import bad_input
from branchwise.management.output import printable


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
