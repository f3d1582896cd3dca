"""What an admin is shown of a repository before it is connected. It waits in the cache."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from celery import current_app
from django.core.cache import cache
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions.models import Repository
from decisions.repositories import connections, schedule

KEPT_SECONDS = 3600
LONGEST_WAIT = timedelta(minutes=8)


@dataclass
class PreviewCounts:
    new: int = 0
    # Already in the log: as they are, and with another text.
    known: int = 0
    changed: int = 0
    # New, with a number that another record has.
    renumbered: int = 0
    # They hold records too, which would be left out.
    other_folders: tuple[str, ...] = ()

    @property
    def records(self) -> int:
        return self.new + self.known + self.changed


@dataclass
class Preview:
    # Not saved. Its credentials are encrypted.
    repository: Repository
    id: str = field(default_factory=secrets.token_hex)
    started_at: datetime = field(default_factory=timezone.now)
    findings: PreviewCounts | None = None
    error: str = ""
    # The error is about the branch or the folder, and not about reaching the repository.
    is_wrong_place: bool = False

    @property
    def was_reached(self) -> bool:
        return bool(self.findings) or self.is_wrong_place

    @property
    def is_running(self) -> bool:
        is_lost = timezone.now() - self.started_at > LONGEST_WAIT
        return not (self.findings or self.error or is_lost)


def start(
    *,
    actor: User,
    team_id: int,
    url: str,
    token: str,
    key: str,
    branch: str,
    folder: str,
    site: str,
) -> None:
    teams.admin(actor, team_id)
    location = connections.locate(url)
    connections.require_room(team_id, location)
    repository = connections.draft(
        team_id,
        location,
        token=token,
        key=key,
        branch=branch,
        folder=connections.clean_folder(folder),
        may_be_private=teams.runs_server(actor),
        site_url=site,
    )
    if location.scheme == "ssh" and not key:
        raise Refused("An SSH address needs a deploy key. With only a token, use the HTTPS one.")
    _send(actor.pk, Preview(repository))


def look_again(*, actor: User, team_id: int, preview_id: str, branch: str, folder: str) -> None:
    repository = _shown(actor, team_id, preview_id).repository
    repository.branch, repository.folder = branch, connections.clean_folder(folder)
    _send(actor.pk, Preview(repository))


def confirm(*, actor: User, team_id: int, preview_id: str, is_for_code: bool) -> Repository:
    preview = _shown(actor, team_id, preview_id)
    if not preview.findings:
        raise Refused("It has not been read yet.")
    repository = preview.repository
    if is_for_code:
        repository.folder, repository.unread = None, []
    connections.connect(actor=actor, repository=repository)
    schedule.wake(Repository.objects.filter(pk=repository.pk))
    discard(actor.pk, team_id)
    return repository


def load(user_id: int, team_id: int) -> Preview | None:
    return cache.get(_key(user_id, team_id))


def finish(user_id: int, preview: Preview) -> None:
    """Unless they have gone on to another."""
    latest = load(user_id, preview.repository.team_id)
    if latest and latest.id == preview.id:
        _keep(user_id, preview)


def discard(user_id: int, team_id: int) -> None:
    cache.delete(_key(user_id, team_id))


def _shown(actor: User, team_id: int, preview_id: str) -> Preview:
    teams.admin(actor, team_id)
    preview = load(actor.pk, team_id)
    if not preview or preview.id != preview_id:
        raise Refused("This preview is out of date. Load the page afresh.")
    return preview


def _send(user_id: int, preview: Preview) -> None:
    _keep(user_id, preview)
    arguments = [user_id, preview.repository.team_id]
    current_app.send_task("decisions.tasks.inspect_repository", arguments)


def _keep(user_id: int, preview: Preview) -> None:
    cache.set(_key(user_id, preview.repository.team_id), preview, KEPT_SECONDS)


def _key(user_id: int, team_id: int) -> str:
    return f"repository:preview:{team_id}:{user_id}"
