"""Where a request comes from."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def of(request: HttpRequest) -> str:
    """An IPv4 address, or an IPv6 network, since one machine has a whole /64 to choose from."""
    # Each proxy adds its caller. Whatever comes before theirs, the client wrote itself.
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    claimed = forwarded[-settings.PROXIES :][0].strip() if settings.PROXIES else ""
    # Some proxies add the port.
    without_port = split_domain_port(claimed)[0].strip("[]")
    for text in (claimed, without_port, request.META.get("REMOTE_ADDR", "")):
        with suppress(ValueError):
            found = ip_address(text)
            if isinstance(found, IPv6Address):
                return str(found.ipv4_mapped or ip_network((found.packed, 64), strict=False))
            return str(found)
    return "unknown"
