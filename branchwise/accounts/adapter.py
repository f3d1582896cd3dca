from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from branchwise.accounts import actions
from branchwise.accounts.models import User
from branchwise.common import ratelimits


class InvitationOnly(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        address = ratelimits.client_address(request)
        with ratelimits.password_attempt(credentials["email"], address) as attempt:
            user: User | None = super().authenticate(request, **credentials)
            attempt.was_right = user is not None
        return user

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        # Saving the whole row could undo a deactivation that came meanwhile.
        user.save(update_fields=["password"])

    def logout(self, request: HttpRequest) -> None:
        user_id = request.user.pk
        super().logout(request)
        if user_id:
            actions.recheck_after_commit(user_id)
