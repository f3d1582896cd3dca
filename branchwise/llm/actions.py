"""Choosing the model. None becomes active before it passes the self-check."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from branchwise.accounts import access, audit
from branchwise.accounts.models import User
from branchwise.common import encryption, locks, progress
from branchwise.common.database import release_connection
from branchwise.common.errors import Refused, require_unchanged
from branchwise.llm import calls, endpoints, listing, tasks
from branchwise.llm.endpoints import Endpoint
from branchwise.llm.messages import Json, ModelError
from branchwise.llm.models import ActiveModel, Installation, KnownModel, Provider


def connect(
    *,
    actor: User,
    provider: Provider,
    url: str,
    model: str,
    key: str,
    judges: Sequence[str] = (),
    effort: str = "",
    version: int | None = None,
) -> None:
    access.server_admin(actor)
    key = key or _stored_key(url)
    endpoint = Endpoint(provider, url, model, key, tuple(judges), effort)
    _require_seen(endpoint, version)
    shown = _check(endpoint)
    with locks.held("active model"):
        # The test can take minutes.
        _require_seen(endpoint, version)
        _note_choice(actor, f"switched the model to {model}")
        ActiveModel(1, provider, url, model, encryption.encrypt(key), list(judges), effort).save()
        _replace_traits(endpoint, shown)


def described(endpoint: Endpoint | None) -> str:
    if endpoint is None:
        return "No model"
    if endpoint.is_builtin:
        return "The built-in model"
    effort = f", with {endpoint.effort} effort" if endpoint.effort else ""
    judges = f". Second opinions: {', '.join(endpoint.judges)}" if endpoint.judges else ""
    return f"{endpoint.model} at {endpoint.url}{effort}{judges}"


def _require_seen(wanted: Endpoint, version: int | None) -> None:
    if (stored := described(endpoints.active())) != described(wanted):
        require_unchanged(stored, version)


def test(*, actor: User) -> None:
    access.server_admin(actor)
    active = endpoints.active()
    if active is None:
        raise Refused("There is no model to test.")
    _replace_traits(active, _check(active))


def list_models(*, actor: User, provider: Provider, url: str, key: str) -> list[str]:
    access.server_admin(actor)
    endpoint = Endpoint(provider, url, "", key or _stored_key(url))
    release_connection()
    return listing.model_names(endpoint)


def _stored_key(url: str) -> str:
    """It goes only to the address that it was entered for."""
    current = endpoints.active()
    return current.key if current and current.url == url else ""


def expect_a_call() -> None:
    """The worker loads its libraries while someone is still typing, and not after their click."""
    transaction.on_commit(lambda: tasks.warm_up.apply_async(expires=60, retry=False), robust=True)


def _check(endpoint: Endpoint) -> dict[str, Json]:
    """The traits that each of its models showed."""
    shown = {}
    for name in (endpoint.model, *endpoint.judges):
        progress.say(f"Waiting for {name} to answer")
        try:
            shown[name] = calls.self_check(replace(endpoint, model=name))
        except ModelError as error:
            raise Refused(f"The test of {name} failed, so nothing changed. {error}") from None
    return shown


@transaction.atomic
def _replace_traits(endpoint: Endpoint, shown: dict[str, Json]) -> None:
    """What held before may not hold now: the server may have a larger context, or a new model."""
    KnownModel.objects.all().delete()
    for name, learnt in shown.items():
        endpoints.keep_traits(replace(endpoint, model=name), learnt)


@transaction.atomic
def switch_off(*, actor: User) -> None:
    _note_choice(actor, "switched the model off")
    ActiveModel.objects.all().delete()


@transaction.atomic
def install_builtin(*, actor: User | None) -> None:
    """Starts the download, or takes it up where it stopped. A command has no actor."""
    if actor:
        _note_choice(actor, "chose the built-in model")
    installation, _ = Installation.objects.select_for_update().get_or_create(pk=1)
    if not installation.is_under_way:
        installation = Installation(pk=1)
    installation.activates = True
    installation.save()
    transaction.on_commit(lambda: tasks.resume.delay(), robust=True)


def _note_choice(actor: User, summary: str) -> None:
    team = access.server_admin(actor).team
    if endpoints.is_set_by_environment():
        raise Refused("The BRANCHWISE_LLM_ settings choose the model. Unset them to choose here.")
    Installation.objects.update(activates=False)
    audit.append(team, summary, team_id=team.pk, actor=actor)
