"""An admin's settings: a team's modes and limits, and the server's way to the web."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from django.db import transaction

from branchwise.accounts import access, audit
from branchwise.accounts.models import User
from branchwise.common import encryption
from branchwise.common.errors import Refused, require_unchanged
from branchwise.formats import serialization
from research.method.limits import Limits
from research.models import Policy, WebAccess
from research.sources import websearch
from research.sources.documents import Unreadable
from research.sources.websearch import Engine, SearchProvider


def limits(team_id: int) -> Limits:
    policy = Policy.objects.filter(team_id=team_id).first()
    return serialization.from_json(Limits, policy.limits_json) if policy else Limits()


def web_access() -> WebAccess:
    return WebAccess.objects.first() or WebAccess(pk=1)


def service(web: WebAccess) -> str:
    return f"Web search: {web.provider or 'off'} {web.url}".strip()


def engine() -> Engine | None:
    found = web_access()
    if not found.provider:
        return None
    key = encryption.decrypt(found.encrypted_key)
    return Engine(SearchProvider(found.provider), found.url, key)


def own_host(of: Engine) -> list[str]:
    """An admin named the search server, so it may be a private one. Its results may not."""
    return [urlsplit(of.url).hostname or ""] if of.url else []


@transaction.atomic
def set_limits(*, actor: User, team_id: int, limits: Limits) -> None:
    team = access.admin(actor, team_id).team
    stored = serialization.to_json(limits)
    Policy.objects.update_or_create(team=team, defaults={"limits_json": stored})
    audit.append(team, "changed the limits of research", team_id=team_id, actor=actor)


def set_web_access(
    *,
    actor: User,
    provider: str,
    url: str,
    key: str,
    allowed_hosts: Sequence[str],
    version: int | None = None,
) -> None:
    """A search service is kept only once it has answered."""
    team, stored = access.server_admin(actor).team, web_access()
    # A key that was typed on an old page is not meant for the service that is set now.
    if key or (provider, url) != (stored.provider, stored.url):
        require_unchanged(service(stored), version)
    # The form still holds the last service's address, and Brave's key must not be sent there.
    if provider == SearchProvider.BRAVE != stored.provider and url and url == stored.url:
        raise Refused("That address was entered for another service. Clear it: Brave needs none.")
    # A stored key goes only to the address that it was entered for.
    if not key and (provider, url) == (stored.provider, stored.url):
        key = encryption.decrypt(stored.encrypted_key)
    if provider:
        trial = Engine(SearchProvider(provider), url, key)
        try:
            websearch.search(trial, "architecture decision record", 1, own_host(trial))
        except Unreadable as error:
            raise Refused(f"The test search failed, so nothing changed. {error}") from None
    stored.provider, stored.url, stored.encrypted_key = provider, url, encryption.encrypt(key)
    stored.allowed_hosts = list(allowed_hosts)
    with transaction.atomic():
        stored.save()
        hosts = ", ".join(allowed_hosts) or "no private host"
        said = f"set web search to {provider or 'off'}, and allowed {hosts}"
        audit.append(team, said, team_id=team.pk, actor=actor)
