"""Applies migrations inside the caller's transaction, so that all of them hold or none."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def apply_all() -> int:
    """Returns how many there were."""
    if count := apply():
        # It finds nothing left to run, and adds the new models' content types.
        call_command("migrate", verbosity=0)
    return count


def apply(only: list[str] | None = None) -> int:
    executor = MigrationExecutor(connection, _between_migrations)
    targets = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(targets)
        if only is None or str(migration) in only
    ]
    if plan:
        executor.migrate(targets, plan)
    return len(plan)


def _between_migrations(action: str, *_: object) -> None:
    # A commit usually does this. Until then, a table with changed rows cannot be altered.
    if action == "apply_success":
        connection.check_constraints()
