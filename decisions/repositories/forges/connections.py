"""The client for a repository's forge."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from branchwise.common import outbound
from decisions.models import Repository
from decisions.repositories.forges.client import ForgeClient
from decisions.repositories.forges.gitea import Gitea
from decisions.repositories.forges.github import GitHub
from decisions.repositories.forges.gitlab import GitLab

CLIENTS: dict[str, type[ForgeClient]] = {"github": GitHub, "gitlab": GitLab, "gitea": Gitea}
LONGEST_SECONDS = 120


def has_forge(repository: Repository) -> bool:
    """A deploy key alone opens no API."""
    return bool(repository.forge and repository.encrypted_token)


@contextmanager
def opened(repository: Repository) -> Iterator[ForgeClient | None]:
    """None for a plain git server. Opening makes no request."""
    if not has_forge(repository):
        yield None
        return
    allowed = [httpx.URL(repository.api_url).host] if repository.may_be_private else []
    with outbound.client(seconds=LONGEST_SECONDS, allowed_hosts=allowed) as http:
        client = CLIENTS[repository.forge]
        yield client(http, repository.api_url, repository.project, repository.token)
