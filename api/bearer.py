"""Who is calling."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja.errors import AuthorizationError
from ninja.security import HttpBearer

from accounts import addresses, limits, tokens
from accounts.models import Token
from accounts.rendering import Request
from api import errors


class Call(Request):
    """A request that has passed `PersonalToken`."""

    auth: Token


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        address, secret = addresses.of(request), token.strip()
        limits.TOKENS.require_left(address)
        found = tokens.use(secret)
        if found is None:
            limits.TOKENS.note(address, secret)
            return None
        limits.BY_TOKEN.spend(found.pk)
        # Before anything is looked up, so the answer says nothing of what exists.
        if found.is_read_only and request.method != "GET":
            raise AuthorizationError(message="This token may only read. Make one that can write.")
        # What the pages share with the API reads it there. It replaces any cookie's user.
        request.user = found.user
        return found


def too_many(request: HttpRequest, refusal: Any) -> HttpResponse:
    return errors.reply(429, str(refusal), headers=refusal.headers)
