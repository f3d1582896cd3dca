from django.apps import AppConfig


class ServerConfig(AppConfig):
    name = "branchwise.server"
    # Backups and migrations know its table by this label.
    label = "branchwise"

    def ready(self) -> None:
        import branchwise.server.celery  # noqa: F401  (gives the apps' tasks their broker)
