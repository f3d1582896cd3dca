from django.apps import AppConfig


class BranchwiseConfig(AppConfig):
    name = "branchwise"

    def ready(self) -> None:
        import branchwise.celery  # noqa: F401  (gives the apps' tasks their broker)
