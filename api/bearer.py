"""Who is calling."""

from django.http import HttpRequest
from ninja.errors import AuthorizationError
from ninja.security import HttpBearer

from accounts import tokens
from accounts.models import Token
from accounts.rendering import Request


class Call(Request):
    """A request that has passed `PersonalToken`."""

    auth: Token


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        found = tokens.use(token.strip())
        if found is None:
            return None
        # Before anything is looked up, so the answer says nothing of what exists.
        if found.is_read_only and request.method != "GET":
            raise AuthorizationError(message="This token may only read. Make one that can write.")
        # What the pages share with the API reads it there. It replaces any cookie's user.
        request.user = found.user
        return found
