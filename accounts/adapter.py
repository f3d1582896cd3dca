from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from accounts import sockets


class InvitationOnly(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def logout(self, request: HttpRequest) -> None:
        user_id = request.user.pk
        super().logout(request)
        if user_id:
            sockets.recheck_after_commit(user_id)
