import socket

import pytest

from research.sources.documents import Busy, Unreadable
from research.sources.websearch import (
    BRAVE_PATH,
    SEARXNG_PATH,
    Engine,
    SearchProvider,
    WebHit,
    search,
)
from tests.support.web import web_server

KEY = "secret-key"
PATHS = {SearchProvider.BRAVE: BRAVE_PATH, SearchProvider.SEARXNG: SEARXNG_PATH}
each_provider = pytest.mark.parametrize("provider", SearchProvider)


@pytest.fixture
def web():
    with web_server() as server:
        server.key = KEY
        yield server


def ask(web, provider, query="kafka & café", *, path="", key=KEY):
    return search(Engine(provider, web.url + path, key), query, 2, [web.host])


@each_provider
def test_the_first_hits_come_in_order_and_are_not_fetched(web, provider):
    assert ask(web, provider) == []
    web.hits += ["/a", "/b", "/c"]
    for path in ("", "/", PATHS[provider]):
        hits = ask(web, provider, path=path)
        assert hits == [WebHit(f"{web.url}/a", "/a"), WebHit(f"{web.url}/b", "/b")]
    assert (set(web.queries), web.requested) == ({"kafka & café"}, [])


def test_repeated_and_unusable_hits_are_left_out(web):
    page = {"url": f"{web.url}/a", "title": "Q&amp;A\0"}
    results = [None, {}, {"url": "magnet:?xt=1"}, page, page]
    web.pages[SEARXNG_PATH] = lambda request: request.answer_json(200, {"results": results})
    assert ask(web, SearchProvider.SEARXNG) == [WebHit(page["url"], "Q&A")]


def test_a_query_is_made_fit_for_the_service(web):
    ask(web, SearchProvider.BRAVE, "a " * 80)
    ask(web, SearchProvider.BRAVE, "a" * 500)
    ask(web, SearchProvider.SEARXNG, "!!g kafka")
    assert web.queries == [" ".join("a" * 50), "a" * 400, "g kafka"]


@pytest.mark.parametrize("key", ["wrong", "", "clé\n1"])
def test_a_bad_key_is_named_as_the_cause(web, key):
    with pytest.raises(Unreadable, match="key"):
        ask(web, SearchProvider.BRAVE, key=key)


@pytest.mark.parametrize(
    ("provider", "status", "answer", "cause"),
    [
        (SearchProvider.SEARXNG, 403, None, "JSON format is not enabled"),
        (SearchProvider.SEARXNG, 429, None, "rate limit"),
        (SearchProvider.SEARXNG, 200, [], "did not answer with search results"),
        (
            SearchProvider.SEARXNG,
            200,
            {"results": [], "unresponsive_engines": [["a", "b"]]},
            "engines",
        ),
        (SearchProvider.BRAVE, 429, None, "rate limit"),
        (SearchProvider.BRAVE, 500, {"error": {"detail": KEY}}, "an error"),
        (SearchProvider.BRAVE, 200, {"web": 1}, "did not answer with search results"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(web, provider, status, answer, cause):
    web.pages[PATHS[provider]] = lambda request: request.answer_json(status, answer)
    with pytest.raises(Unreadable, match=cause) as raised:
        ask(web, provider)
    assert KEY not in f"{raised.value} {Engine(provider, key=KEY)!r}"


def test_the_key_follows_no_redirect_and_never_goes_to_searxng(web):
    ask(web, SearchProvider.SEARXNG)
    assert KEY not in str(web.headers[0])
    web.pages[BRAVE_PATH] = lambda request: request.answer(302, headers={"Location": "/other"})
    with pytest.raises(Unreadable, match="redirects"):
        ask(web, SearchProvider.BRAVE)
    assert web.requested == [BRAVE_PATH]


@each_provider
def test_a_private_service_must_be_allowed(web, provider):
    with pytest.raises(Unreadable, match="allowed hosts"):
        search(Engine(provider, web.url, KEY), "kafka", 2)
    assert web.queries == []


def test_a_service_that_is_down_is_said_to_be():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        engine = Engine(SearchProvider.SEARXNG, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(Unreadable, match="cannot be reached"):
            search(engine, "kafka", 2, ["127.0.0.1"])


@pytest.mark.parametrize(("left", "seconds"), [("0, 900", 1), ("0, 0", 50_000)])
def test_brave_is_busy_until_its_spent_limits_reset(web, left, seconds):
    said = {"Limit": "1, 2000", "Remaining": left, "Reset": "1, 50000"}
    headers = {f"X-RateLimit-{name}": value for name, value in said.items()}
    web.pages[BRAVE_PATH] = lambda request: request.answer(429, headers=headers)
    with pytest.raises(Busy) as raised:
        ask(web, SearchProvider.BRAVE)
    assert raised.value.seconds == seconds
