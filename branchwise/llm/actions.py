"""Choosing the model. None becomes active before it passes the self-check."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from branchwise.accounts import access, audit
from branchwise.accounts.models import User
from branchwise.common import encryption
from branchwise.common.errors import Refused
from branchwise.llm import calls, endpoints, tasks
from branchwise.llm.endpoints import Endpoint
from branchwise.llm.messages import ModelError
from branchwise.llm.models import ActiveModel, Installation, Provider


def connect(
    *, actor: User, provider: Provider, url: str, model: str, key: str, judges: Sequence[str] = ()
) -> None:
    access.server_admin(actor)
    current = endpoints.active()
    # A stored key goes only to the address it was entered for.
    if not key and current and current.url == url:
        key = current.key
    check(Endpoint(provider, url, model, key, tuple(judges)))
    with transaction.atomic():
        _note_choice(actor, f"switched the model to {model}")
        ActiveModel(1, provider, url, model, encryption.encrypt(key), list(judges)).save()


def expect_a_call() -> None:
    """The worker loads its libraries while someone is still typing, and not after their click."""
    transaction.on_commit(lambda: tasks.warm_up.apply_async(expires=60, retry=False), robust=True)


def check(endpoint: Endpoint) -> None:
    for name in (endpoint.model, *endpoint.judges):
        try:
            calls.self_check(replace(endpoint, model=name))
        except ModelError as error:
            raise Refused(f"The test of {name} failed, so nothing changed. {error}") from None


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
        raise Refused("BRANCHWISE_LLM_URL sets the model. Unset it to choose one here.")
    Installation.objects.update(activates=False)
    audit.append(team, summary, team_id=team.pk, actor=actor)
