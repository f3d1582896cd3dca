"""Gets the document at a web address, with one GET that is bounded in size, time and redirects."""

import time
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx

from branchwise.common import outbound
from research.sources.documents import Unreadable

MOST_SECONDS = 30
NOT_AN_ADDRESS = "That is not a web address. Give one that starts with https:// or http://."


@dataclass(frozen=True)
class FetchedPage:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    content: bytes

    @property
    def media_type(self) -> str:
        return str(self.headers.get("Content-Type", ""))

    @property
    def is_busy(self) -> bool:
        return self.status in (429, 503)

    @property
    def retry_after(self) -> float:
        """In seconds, and 0 where it does not say."""
        said = self.headers.get("Retry-After", "").strip()
        try:
            if said.isdecimal():
                return float(said)
            return max(parsedate_to_datetime(said).timestamp() - time.time(), 0)
        except (ValueError, OverflowError):
            return 0


def address(url: str | httpx.URL) -> httpx.URL:
    try:
        found = httpx.URL(url)
        is_valid = found.scheme in ("http", "https") and found.host and (found.port or 0) < 1 << 16
    except (httpx.InvalidURL, UnicodeError):
        raise Unreadable(NOT_AN_ADDRESS) from None
    # httpx escapes what cannot be in a host name, where it might have refused it.
    if not is_valid or "%" in found.host:
        raise Unreadable(NOT_AN_ADDRESS)
    if found.userinfo:
        raise Unreadable("That address holds a user name or password. Give one without them.")
    return found


def download(
    url: httpx.URL,
    *,
    allowed_hosts: Collection[str],
    headers: Mapping[str, str],
    most_bytes: int,
    most_redirects: int,
) -> FetchedPage:
    """When the redirects are used up, the last one is the reply."""
    headers = {**headers, "Accept-Encoding": "gzip"}
    try:
        with outbound.client(seconds=MOST_SECONDS, allowed_hosts=allowed_hosts) as client:
            while True:
                # httpx would follow redirects itself, but it reads each one's body without limit.
                with client.stream("GET", url, headers=headers) as reply:
                    if reply.next_request is None or not most_redirects:
                        content = b"" if reply.is_redirect else _content(reply, most_bytes)
                        return FetchedPage(url, reply.status_code, reply.headers, content)
                    url, most_redirects = _redirect(url, reply.next_request.url), most_redirects - 1
    except outbound.NotPublic as error:
        cause = f"{error} An admin can add it to the allowed hosts."
    except httpx.TimeoutException:
        cause = f"{url.host} took over {MOST_SECONDS} seconds to answer. Try again later."
    except httpx.ConnectError as error:
        cause = f"{url.host} cannot be reached. Check the address, or try again later."
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            cause = f"The certificate of {url.host} is not trusted. Check the address."
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, zlib.error):
        cause = f"{url.host} sent a broken answer. Try again later."
    # Raised out here, it is not chained to an error that holds the request and its headers.
    raise Unreadable(cause)


def _redirect(origin: httpx.URL, target: httpx.URL) -> httpx.URL:
    try:
        return address(target)
    except Unreadable:
        raise Unreadable(
            f"{origin.host} redirects to an address that cannot be fetched. "
            "Save the page, and add the file."
        ) from None


def _content(reply: httpx.Response, most_bytes: int) -> bytes:
    """httpx unpacks each chunk whole, however large it turns out, so that is done here."""
    content = bytearray()
    too_large = Unreadable(
        f"The answer of {reply.url.host} is over {most_bytes // 1_000_000} MB. "
        "Add only the part that matters."
    )
    for chunk in reply.iter_raw():
        content += chunk
        if len(content) > most_bytes:
            raise too_large
    if reply.headers.get("Content-Encoding", "").lower() not in ("gzip", "x-gzip", "deflate"):
        return bytes(content)
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    unpacked = unpacker.decompress(content, most_bytes + 1)
    if len(unpacked) > most_bytes:
        raise too_large
    if content and not unpacker.eof:
        raise zlib.error("The stream ends early.")
    return unpacked
