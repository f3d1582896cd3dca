"""Where settings come from."""

import os

from branchwise.server.folders import Folders

folders = Folders.from_environment()


def given(name: str, default: str = "") -> str:
    """Empty counts as unset. django-environ would take a leading $ for another variable's name."""
    return os.environ.get(name) or default


def listed(name: str) -> list[str]:
    return [each.strip() for each in given(name).split(",") if each.strip()]
