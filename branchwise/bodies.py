"""Refuses a request that is too large. Django would first write all of its body to disk."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.views.defaults import bad_request

from accounts.rendering import is_htmx

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

LARGEST = 5_000_000
# By route. Each is a little over what its page takes, which has better advice to give.
LARGEST_UPLOADS = {
    "import_adrs": 110_000_000,
    "add_sources": 110_000_000,
    "import_tree": 35_000_000,
}


class Bounded:
    """Goes around Django's ASGI application."""

    def __init__(self, pages: Callable[..., Awaitable[None]]) -> None:
        self.pages = pages

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if await _is_refused(received, scope, send):
                # Django then drops what it has kept, and sends nothing.
                return {"type": "http.disconnect"}
            return message

        stated = dict(scope["headers"]).get(b"content-length", b"")
        if not (stated.isdigit() and await _is_refused(int(stated), scope, send)):
            await self.pages(scope, counted, send)


def unreadable(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's `handler400`. Its own page does not say which limit a form has passed."""
    excess = {
        RequestDataTooBig: f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes of text",
        TooManyFieldsSent: f"{settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields",
        TooManyFilesSent: f"{settings.DATA_UPLOAD_MAX_NUMBER_FILES:,} files",
    }.get(type(exception))  # type: ignore[call-overload]
    if not excess:
        return bad_request(request, exception)
    template = "components/refusal.html" if is_htmx(request) else "refused.html"
    return HttpResponse(render_to_string(template, {"refusal": _sentence(excess)}), status=413)


async def _is_refused(size: int, scope: Message, send: Send) -> bool:
    if size <= LARGEST or size <= (largest := _largest(scope["path"])):
        return False
    said = _sentence(f"{largest // 1_000_000} MB")
    if scope["path"].startswith("/api/"):
        kind, body = "application/json", json.dumps({"detail": said, "fields": {}})
    else:
        kind, body = "text/html; charset=utf-8", f'<p class="notice danger">{said}</p>'
    # The connection stays open: a browser reads no reply until it has sent everything.
    headers = [(b"content-type", kind.encode()), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})
    return True


def _largest(path: str) -> int:
    try:
        return LARGEST_UPLOADS.get(resolve(path).url_name or "", LARGEST)
    except Resolver404:
        return LARGEST


def _sentence(limit: str) -> str:
    return f"That is over {limit}, which is too much to send here. Nothing was changed."
