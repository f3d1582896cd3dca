"""Whether an outside database can serve this release. Django must be set up first."""

from typing import Any

import psycopg
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from branchwise.common import locks
from branchwise.server.embedded.errors import BadSetting, CannotStart
from branchwise.server.migrate import apply_all

OLDEST_POSTGRES = 15
NO_TIMEOUTS = ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout")


def require_current() -> None:
    _require_usable()
    if _missing_migrations():
        raise CannotStart(
            "The database is not migrated for this release. Run `branchwise migrate` first."
        )


def migrate() -> int:
    """Returns how many migrations it applied. Those who start together take turns."""
    _require_usable()
    # One transaction, since behind PgBouncer no lock or setting can last any longer.
    with transaction.atomic(), connection.cursor() as cursor:
        for name in NO_TIMEOUTS:
            cursor.execute("SELECT set_config(%s, '0', true)", [name])
        locks.hold_until_commit("migrating")
        if not _missing_migrations():
            return 0
        _require_right_to_create(connection.connection)
        return apply_all()


def _require_usable() -> None:
    """Asks in a session apart from the pool, which would wait and then hide why it fails."""
    try:
        parameters = {"connect_timeout": 10, **connection.get_connection_params()}
        session = psycopg.connect(**parameters, autocommit=True)
    except ImproperlyConfigured:
        raise BadSetting("DATABASE_URL must end with the name of a database.") from None
    except psycopg.Error as error:
        cause = " ".join(str(error).split())
        raise CannotStart(f"The database cannot be opened. Check DATABASE_URL: {cause}") from None
    with session:
        if (major := session.info.server_version // 10_000) < OLDEST_POSTGRES:
            raise CannotStart(
                f"DATABASE_URL names PostgreSQL {major}. "
                f"Branchwise needs {OLDEST_POSTGRES} or later."
            )
        if (encoding := session.info.parameter_status("server_encoding")) != "UTF8":
            raise CannotStart(
                f"The database's encoding is {encoding}, and Branchwise needs UTF8. Make one with "
                "`createdb --template=template0 --encoding=UTF8 --locale=C.UTF-8`."
            )


def _missing_migrations() -> int:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise CannotStart(
            f"The database has a migration that this release lacks ({'.'.join(unknown[0])}). "
            "Run the newer release that applied it, or restore a backup."
        )
    return len(executor.migration_plan(loader.graph.leaf_nodes()))


def _require_right_to_create(session: psycopg.Connection[Any]) -> None:
    query = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    if session.execute(query).fetchone() != (True,):
        raise CannotStart(
            f"The user {session.info.user} may not create tables in the database "
            f"{session.info.dbname}. Make that user its owner."
        )
