"""The one-time link that creates the first admin. It works only while nobody has an account."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from branchwise.accounts import actions
from branchwise.accounts.models import Membership, Role, User
from branchwise.common import locks
from branchwise.common.errors import Refused


def is_needed() -> bool:
    return not User.objects.exists()


def path() -> str:
    return reverse("setup", args=[_token()], urlconf="branchwise.accounts.urls")


def accepts(token: str) -> bool:
    return constant_time_compare(token, _token()) and is_needed()


@transaction.atomic
def create(*, name: str, email: str, password: str, team_name: str) -> User:
    locks.hold_until_commit("first admin")
    if not is_needed():
        raise Refused("This link has been used. Sign in instead.")
    user = actions.create_user(name=name, email=email, password=password)
    # A command may have made the team already, and left decisions in it.
    team = actions.first_team()
    team.name = team_name
    team.save()
    Membership.objects.create(team=team, user=user, role=Role.ADMIN)
    return user


def _token() -> str:
    return salted_hmac("first admin", "", algorithm="sha256").hexdigest()[:32]
