"""What a benchmark needs of its own process."""

import os
import resource
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django


@contextmanager
def throwaway_django() -> Iterator[None]:
    """Sets Django up on a data folder that ends with the block, and on no outside server."""
    with tempfile.TemporaryDirectory(prefix="branchwise-") as folder:
        # PostgreSQL may run as another user.
        Path(folder).chmod(0o755)
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ["BRANCHWISE_DATA"] = f"{folder}/data"
        os.environ["DJANGO_SETTINGS_MODULE"] = "branchwise.server.settings"
        django.setup()
        yield


def allow_many_sockets() -> None:
    """A thousand are more files than a process may open by default."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
