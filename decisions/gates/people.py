"""Naming someone who may or may not have an account."""

from dataclasses import dataclass
from email.utils import parseaddr

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts.models import User


@dataclass(frozen=True)
class Named:
    name: str
    email: str
    user_id: int | None = None


def of(user: User) -> Named:
    return Named(user.name, user.email, user.pk)


def read(text: str, team_id: int) -> Named:
    """A teammate's name or address, or anyone's `Name <address>`."""
    teammates = User.objects.filter(memberships__team_id=team_id, is_active=True)
    named = list(teammates.filter(name__iexact=text))
    if len(named) == 1:
        return of(named[0])
    name, email = parseaddr(text)
    if text.endswith(">"):
        # A name such as “Lee, Sam” is not quoted by those who type it.
        name, _, email = text.removesuffix(">").rpartition("<")
    email = email.strip().lower()
    try:
        validate_email(email if len(email) <= 254 else "")
    except ValidationError:
        raise ValidationError(
            f"“{text[:100]}” is not one teammate's name. Write Name <address@example.com>."
        ) from None
    teammate = teammates.filter(email=email).first()
    return of(teammate) if teammate else Named(name.strip(' "')[:100] or email, email)
