from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from accounts import first_admin


class Command(BaseCommand):
    help = "Migrate the database, and print the path that a visitor should open first."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        # The pool would wait out its timeout, and hide why the server refuses.
        connection.settings_dict["OPTIONS"].pop("pool")
        try:
            executor = MigrationExecutor(connection)
        except OperationalError as error:
            raise CommandError(f"Check DATABASE_URL: {error}") from None
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)
        self.stdout.write(first_admin.path() if first_admin.is_needed() else "/")
