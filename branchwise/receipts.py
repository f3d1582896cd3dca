"""A form that is sent again, because its answer was lost, takes effect once.

static/js/receipts.js gives both sendings the same key. The receipt commits with the write itself,
so no crash can leave one without the other.
"""

import hashlib
from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts import locks
from accounts.models import User
from branchwise.models import Receipt

KEY = "X-Form-Key"


class OnlyOnce:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = request.headers.get(KEY)
        if not (key and request.method == "POST" and isinstance(user := request.user, User)):
            return self.get_response(request)
        digest = hashlib.sha256(ascii((user.pk, request.path, key)).encode()).hexdigest()
        with transaction.atomic():
            # The first sending may still be under way.
            locks.hold_until_commit(digest)
            if receipt := Receipt.objects.filter(digest=digest).first():
                return _again(receipt)
            response = self.get_response(request)
            if response.status_code >= 500:
                transaction.set_rollback(True)
            elif response.status_code == 204 or "HX-Redirect" in response:
                leads_to, status = response.get("HX-Redirect", ""), response.status_code
                Receipt.objects.create(digest=digest, status=status, leads_to=leads_to)
        return response


def _again(receipt: Receipt) -> HttpResponse:
    headers = {"HX-Redirect": receipt.leads_to} if receipt.leads_to else {}
    return HttpResponse(status=receipt.status, headers=headers)
