from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.db import Error


class Unusable(Exception):
    """The file, or what is asked of it, cannot work. The message follows the file's name."""


class Failed(Exception):
    """The disk or the database gave out. The message says how."""


class InDoubt(Exception):
    """The database went away while it committed, so nobody here knows whether it did."""


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise Failed(f"{place}{error.strerror or error}") from None
    except (Error, psycopg.Error) as error:
        cause = error.__cause__ or error
        # The rest of the server's message quotes rows.
        said = isinstance(cause, psycopg.Error) and cause.diag.message_primary
        raise Failed(f"PostgreSQL: {said or str(error).splitlines()[0]}") from None
