"""A person's name, which colleagues read beside all that they write."""

from django.db import transaction

from accounts import actions
from accounts.models import Event, User
from accounts.refusals import Refused

CHANGED = "changed their name"


@transaction.atomic
def change(*, actor: User, name: str) -> None:
    person = User.objects.select_for_update(no_key=True).get(pk=actor.pk)
    former, person.name = person.name, name
    if name == former:
        return
    teammates = User.objects.filter(memberships__team__memberships__user=person)
    if teammates.exclude(pk=person.pk).filter(name__iexact=name).exists():
        raise Refused(f"A teammate is called {name}. Add an initial, or some other difference.")
    person.save(update_fields=["name"])
    actions.audit_account(person, CHANGED, actor=person, replaced=former)


def changes() -> set[tuple[str, str]]:
    """Each name that someone has given up, with the one that they have now."""
    events = Event.objects.filter(subject__startswith="team:", summary=CHANGED)
    return set(events.values_list("replaced", "actor__name"))
