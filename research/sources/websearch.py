"""Asks SearXNG or Brave Search for the addresses of pages.

A hit carries no snippet: only the page itself, once fetched, can be quoted.
"""

import html
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from research.sources import downloads
from research.sources.documents import Busy, Unreadable, clean, shorten

BRAVE_URL = "https://api.search.brave.com"
BRAVE_PATH = "/res/v1/web/search"
SEARXNG_PATH = "/search"
# Brave refuses more than these.
MOST_HITS = 20
MOST_WORDS = 50
LONGEST_QUERY = 400

LARGEST_ANSWER = 5_000_000
LONGEST_URL = 2_000
BAD_KEY = "Brave Search does not accept the key. An admin can enter it again."


class SearchProvider(StrEnum):
    SEARXNG = "searxng"
    BRAVE = "brave"


NAMES = {SearchProvider.SEARXNG: "SearXNG", SearchProvider.BRAVE: "Brave Search"}
LIMITED = {
    SearchProvider.SEARXNG: (
        "SearXNG's rate limit was reached. Try later, or let this server past its limiter."
    ),
    SearchProvider.BRAVE: (
        "Brave Search's rate limit or quota was reached. Try again later, or check the plan."
    ),
}


@dataclass(frozen=True)
class Engine:
    provider: SearchProvider
    url: str = ""
    key: str = field(default="", repr=False)


@dataclass(frozen=True)
class WebHit:
    url: str
    title: str


def search(
    engine: Engine, query: str, most: int, allowed_hosts: Collection[str] = ()
) -> list[WebHit]:
    words = clean(query).split()[:MOST_WORDS]
    if not words or most < 1:
        return []
    if engine.provider == SearchProvider.BRAVE:
        results = _brave(engine, " ".join(words)[:LONGEST_QUERY], most, allowed_hosts)
    else:
        # SearXNG reads a word that starts so as an order, such as to redirect to another site.
        text = " ".join(word.lstrip("!:<") for word in words)[:LONGEST_QUERY]
        results = _searxng(engine, text, allowed_hosts)
    hits: dict[str, WebHit] = {}
    for hit in filter(None, map(_hit, results)):
        hits.setdefault(hit.url, hit)
    return list(hits.values())[:most]


def _searxng(engine: Engine, query: str, allowed_hosts: Collection[str]) -> list[Any]:
    if not engine.url.strip():
        raise Unreadable("SearXNG has no address. An admin can enter it.")
    parameters = {"q": query, "format": "json"}
    status, answer = _ask(
        SearchProvider.SEARXNG, engine.url, SEARXNG_PATH, parameters, {}, allowed_hosts
    )
    if status == 403:
        raise Unreadable(
            "SearXNG's JSON format is not enabled. Add json to search.formats in its settings.yml."
        )
    results = _results(SearchProvider.SEARXNG, status, answer.get("results"))
    if not results and answer.get("unresponsive_engines"):
        raise Unreadable(
            "SearXNG found nothing, and some of its engines did not answer. Try again later."
        )
    return results


def _brave(engine: Engine, query: str, most: int, allowed_hosts: Collection[str]) -> list[Any]:
    key = engine.key.strip()
    if not key:
        raise Unreadable("Brave Search has no key. An admin can enter it.")
    if not (key.isascii() and key.isprintable()):
        raise Unreadable(BAD_KEY)
    parameters = {"q": query, "count": str(min(most, MOST_HITS)), "text_decorations": "false"}
    url, headers = engine.url.strip() or BRAVE_URL, {"X-Subscription-Token": key}
    status, answer = _ask(SearchProvider.BRAVE, url, BRAVE_PATH, parameters, headers, allowed_hosts)
    # A wrong key gets 422, like any other bad parameter.
    if status in (401, 403) or "SUBSCRIPTION_TOKEN_INVALID" in str(answer.get("error")):
        raise Unreadable(BAD_KEY)
    if status == 402:
        raise Unreadable(LIMITED[SearchProvider.BRAVE])
    # An answer with no hits has no "web".
    web = answer.get("web") or ({"results": []} if answer.get("type") == "search" else None)
    results = web.get("results") if isinstance(web, dict) else None
    return _results(SearchProvider.BRAVE, status, results)


def _ask(
    provider: SearchProvider,
    base: str,
    path: str,
    parameters: dict[str, str],
    headers: dict[str, str],
    allowed_hosts: Collection[str],
) -> tuple[int, dict[str, Any]]:
    url = downloads.address(base.strip())
    url = url.copy_with(path=url.path.rstrip("/").removesuffix(path) + path)
    reply = downloads.download(
        url.copy_merge_params(parameters),
        allowed_hosts=allowed_hosts,
        headers={"Accept": "application/json", **headers},
        most_bytes=LARGEST_ANSWER,
        # A redirect would take the key along.
        most_redirects=0,
    )
    if reply.is_busy:
        cause = LIMITED[provider] if reply.status == 429 else _error(provider, reply.status)
        raise Busy(cause, reply.retry_after or _until_reset(reply.headers))
    try:
        answer = json.loads(reply.content)
    except (ValueError, RecursionError):
        answer = None
    return reply.status, answer if isinstance(answer, dict) else {}


def _until_reset(headers: Mapping[str, str]) -> float:
    """Brave lists each of its limits, such as a second's and a month's."""
    listed = (headers.get(f"X-RateLimit-{each}", "") for each in ("Limit", "Remaining", "Reset"))
    limits = zip(*(each.replace(",", " ").split() for each in listed), strict=False)
    # A limit of 0 stands for none.
    spent = (reset for most, left, reset in limits if left == "0" and most != "0")
    return max((float(each) for each in spent if each.isdecimal()), default=0)


def _error(provider: SearchProvider, status: int) -> str:
    return f"{NAMES[provider]} answered with an error ({status}). Try again later."


def _results(provider: SearchProvider, status: int, results: Any) -> list[Any]:
    """No message repeats the service's own words, which could hold the key."""
    name = NAMES[provider]
    if 300 <= status < 400:
        raise Unreadable(f"{name} redirects elsewhere. An admin can enter its final address.")
    if status >= 500:
        raise Unreadable(_error(provider, status))
    if status != 200 or not isinstance(results, list):
        raise Unreadable(
            f"{name} did not answer with search results ({status}). An admin can check its address."
        )
    return results


def _hit(result: Any) -> WebHit | None:
    url = result.get("url") if isinstance(result, dict) else None
    if not isinstance(url, str) or len(url) > LONGEST_URL or not url.isprintable():
        return None
    if not url.lower().startswith(("http://", "https://")):
        return None
    return WebHit(url, shorten(html.unescape(str(result.get("title") or ""))) or shorten(url))
