"""Making, recognising and revoking personal tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import Token, User
from accounts.refusals import Refused

# It lets a person, or a secret scanner, tell what a stray one is.
PREFIX = "bw_"
# A script that polls should not cost a write each time.
USE_NOTED_EVERY = timedelta(minutes=1)


def make(*, actor: User, name: str, is_read_only: bool = False) -> str:
    """Gives the secret, which cannot be had again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    try:
        with transaction.atomic():
            actor.tokens.create(name=name, digest=_digest(secret), is_read_only=is_read_only)
    except IntegrityError:
        raise Refused(f"You already have a token named “{name}”. Choose another name.") from None
    return secret


def revoke(*, actor: User, token_id: int) -> None:
    get_object_or_404(actor.tokens, pk=token_id).delete()


def use(secret: str) -> Token | None:
    live = Token.objects.filter(digest=_digest(secret), user__is_active=True)
    token, now = live.select_related("user").first(), timezone.now()
    if token and (token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY):
        # Not `save()`, which would bring back a token that was revoked just now.
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so they need no salt and no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
