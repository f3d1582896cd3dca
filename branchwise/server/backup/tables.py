"""Branchwise's tables as PostgreSQL has them now, whichever release made them.

Everything here works for a role that owns the tables and is no superuser.
"""

from collections.abc import Generator, Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from psycopg.sql import SQL, Composable, Identifier

# Every Branchwise database has it, and no other application's.
HALLMARK = "decisions.0001_initial"
# Migrating alone fills these.
BOOKKEEPING = {"django_migrations", "django_content_type", "auth_permission"}

# The servers at both ends must spell values alike, and neither may give up on a long copy.
SETTINGS = {
    "datestyle": "ISO",
    "intervalstyle": "postgres",
    "extra_float_digits": "3",
    "row_security": "off",
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
    "lock_timeout": "60s",
}

NAMES = """
    SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename ^@ ANY(%s)
"""
# PostgreSQL works a generated column out again, and refuses to be given one.
COLUMNS = """
    SELECT attname, pg_get_serial_sequence(attrelid::regclass::text, attname) FROM pg_attribute
    WHERE attrelid = quote_ident(%s)::regclass AND attnum > 0 AND NOT attisdropped
        AND attgenerated = ''
    ORDER BY attnum
"""
TRIGGER_FUNCTIONS = """
    SELECT DISTINCT tgfoid::regprocedure::text
    FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid JOIN pg_proc ON pg_proc.oid = tgfoid
    WHERE relname = ANY(%s) AND relnamespace = quote_ident(current_schema())::regnamespace
        AND pronamespace = relnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = tgfoid AND deptype = 'e')
"""


def run(query: str | Composable, *parameters: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters or None)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def set_up_transaction() -> None:
    for name, value in SETTINGS.items():
        run(SQL("SET LOCAL {} = {}").format(Identifier(name), value))


def migrations() -> list[str]:
    applied = MigrationRecorder(connection).applied_migrations()
    return sorted(f"{app}.{name}" for app, name in applied)


def are_ours() -> bool:
    return HALLMARK in migrations()


def names() -> list[str]:
    """Tables that no migrated app has named belong to someone else, and are left alone."""
    apps = {"django", *(each.partition(".")[0] for each in migrations())}
    return sorted(name for (name,) in run(NAMES, [f"{app}_" for app in apps]))


def hold_data(tables: Sequence[str]) -> bool:
    return any(
        run(SQL("SELECT 1 FROM {} LIMIT 1").format(Identifier(table)))
        for table in tables
        if table not in BOOKKEEPING
    )


def lock(tables: Sequence[str], mode: str) -> None:
    if tables:
        run(SQL("LOCK {} IN {} MODE").format(_listed(tables), SQL(mode)))


def columns(table: str) -> list[str]:
    return [column for column, _ in run(COLUMNS, table)]


def sequences(table: str) -> dict[str, int | None]:
    return {
        column: run("SELECT pg_sequence_last_value(%s::regclass)", sequence)[0][0]
        for column, sequence in run(COLUMNS, table)
        if sequence
    }


def set_sequences(table: str, last: dict[str, int | None]) -> None:
    for column, sequence in run(COLUMNS, table):
        if sequence:
            number = last.get(column)
            run("SELECT setval(%s, %s, %s)", sequence, number or 1, number is not None)


def read(table: str, fields: Sequence[str]) -> Generator[bytes, None, None]:
    """Each row as a line of COPY's text format, which every version reads alike."""
    query = SQL("COPY {} ({}) TO STDOUT").format(Identifier(table), _listed(fields))
    with connection.cursor() as cursor, cursor.copy(query) as copy:
        yield from map(bytes, copy)


def fill(table: str, fields: Sequence[str], chunks: Iterable[bytes]) -> int:
    query = SQL("COPY {} ({}) FROM STDIN").format(Identifier(table), _listed(fields))
    with connection.cursor() as cursor:
        with cursor.copy(query) as copy:
            for chunk in chunks:
                copy.write(chunk)
        return int(cursor.rowcount)


def switch_triggers(tables: Sequence[str], *, on: bool) -> None:
    """Ours alone. Those that check foreign keys stay on."""
    for table in tables:
        verb = SQL("ENABLE" if on else "DISABLE")
        run(SQL("ALTER TABLE {} {} TRIGGER USER").format(Identifier(table), verb))


def empty(tables: Sequence[str]) -> None:
    run(SQL("TRUNCATE {}").format(_listed(tables)))


def analyse(tables: Sequence[str]) -> None:
    run(SQL("ANALYZE {}").format(_listed(tables)))


def drop(tables: Sequence[str]) -> None:
    """With no CASCADE: someone's view of a table stops a restore, and is not lost to it."""
    if tables:
        functions = run(TRIGGER_FUNCTIONS, list(tables))
        run(SQL("DROP TABLE {}").format(_listed(tables)))
        for (function,) in functions:
            run(f"DROP FUNCTION {function}")


def _listed(names: Sequence[str]) -> Composable:
    return SQL(", ").join(map(Identifier, names))
