"""A form that is sent again, because its answer was lost, takes effect once.

static/js/outbox.js gives both sendings the same key. The receipt commits with the write itself,
so no crash can leave one without the other.
"""

import hashlib
from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import locks
from branchwise.models import Receipt

KEY = "X-Form-Key"
AUTHOR = "X-Form-Author"
SECRET_LOST = (
    "It was made, but the answer was lost on its way, and is shown only once. Make another."
)


class OnlyOnce:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = request.headers.get(KEY)
        if not (key and request.method == "POST"):
            return self.get_response(request)
        user = request.user
        # A write can wait in one tab while someone else signs in at another.
        if request.headers.get(AUTHOR, "") not in ("", str(user.pk)):
            return HttpResponse(status=401)
        digest = hashlib.sha256(ascii((user.pk, request.path, key)).encode()).hexdigest()
        with transaction.atomic():
            # The first sending may still be under way.
            locks.hold_until_commit(digest)
            if receipt := Receipt.objects.filter(digest=digest).first():
                return _again(request, receipt)
            response = self.get_response(request)
            if response.status_code >= 500:
                transaction.set_rollback(True)
            elif response.status_code == 204 or "HX-Redirect" in response or _is_secret(response):
                leads_to, status = response.get("HX-Redirect", ""), response.status_code
                Receipt.objects.create(digest=digest, status=status, leads_to=leads_to)
        return response


def _is_secret(response: HttpResponse) -> bool:
    """See `rendering.shown_once`."""
    return "HX-Retarget" in response


def _again(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if receipt.status == 200 and not receipt.leads_to:
        return render(request, "components/refusal.html", {"refusal": SECRET_LOST}, status=422)
    headers = {"HX-Redirect": receipt.leads_to} if receipt.leads_to else {}
    return HttpResponse(status=receipt.status, headers=headers)
