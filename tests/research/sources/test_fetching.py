import gzip
import socket
import time

import pytest

from research.sources import downloads, extractor
from research.sources.documents import TextPassage, Unreadable
from research.sources.fetch import MOST_REDIRECTS, fetch
from tests.support.loopback import self_signed
from tests.support.web import web_server

PAGE = "<title>Queues</title><h2>Trial</h2><p>No order was lost.</p>"
PACKED = {"Content-Encoding": "gzip"}


@pytest.fixture
def web():
    with web_server() as server:
        server.pages["/page"] = PAGE
        yield server


def get(web, path):
    return fetch(web.url + path, [web.host])


def redirect(to, **headers):
    return lambda request: request.answer(302, headers={"Location": to, **headers})


def test_a_page_becomes_a_document(web):
    document = get(web, "/page")
    assert document.title == "Queues"
    assert document.passages == (TextPassage("No order was lost.", "Trial"),)


def test_a_file_is_read_by_its_media_type_and_named_after_its_path(web):
    web.pages["/my%20notes"] = ("text/plain; charset=koi8-r", "Да.".encode("koi8-r"))
    document = get(web, "/my notes?page=1")
    assert (document.title, document.passages[0].text) == ("my notes", "Да.")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_private_host_is_not_asked_unless_it_is_allowed(web, host):
    url = f"http://{host}:{web.server_port}/page"
    with pytest.raises(Unreadable, match="does not have a public address"):
        fetch(url)
    assert web.requested == []
    assert fetch(url, [host.upper()]).title == "Queues"


def test_a_redirect_is_checked_like_the_first_address(web):
    web.pages["/moved"] = redirect(f"http://localhost:{web.server_port}/page")
    with pytest.raises(Unreadable, match="localhost does not have a public address"):
        get(web, "/moved")
    assert web.requested == ["/moved"]


def test_a_name_is_resolved_once_and_the_connection_goes_to_that_address(web, monkeypatch):
    asked, resolve = [], socket.getaddrinfo

    def resolver(host, *arguments, **options):
        asked.append(host)
        return resolve(web.host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolver)
    fetch(f"http://wiki.test:{web.server_port}/page", ["wiki.test"])
    assert asked == ["wiki.test", web.host]
    assert web.headers[0]["Host"] == f"wiki.test:{web.server_port}"


def test_a_certificate_is_checked_against_the_hosts_name(tmp_path, monkeypatch):
    path = tmp_path / "localhost.pem"
    tls = self_signed(path)
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    with web_server(tls) as web:
        web.pages["/page"] = PAGE
        assert fetch(f"https://localhost:{web.server_port}/page", ["localhost"]).title == "Queues"
        with pytest.raises(Unreadable, match="certificate"):
            get(web, "/page")


def test_no_cookie_credential_or_proxy_is_used(web, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login ada password secret")
    web.pages["/moved"] = redirect("/page", **{"Set-Cookie": "seen=1"})
    with web_server() as proxy:
        monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        get(web, "/moved")
    assert (web.requested, proxy.requested) == (["/moved", "/page"], [])
    assert not any(each["Cookie"] or each["Authorization"] for each in web.headers)


def test_redirects_are_limited(web):
    web.pages["/loop"] = redirect("/loop")
    with pytest.raises(Unreadable, match="too many times"):
        get(web, "/loop")
    assert len(web.requested) == MOST_REDIRECTS + 1


@pytest.mark.parametrize("start", ["ftp://", "", "http://ada:secret@", "http://["])
def test_only_plain_web_addresses_are_fetched(web, start):
    with pytest.raises(Unreadable, match="Give one") as raised:
        fetch(f"{start}{web.host}:{web.server_port}/page", [web.host])
    assert (web.requested, "secret" in str(raised.value)) == ([], False)


def test_a_redirect_to_another_scheme_is_refused(web):
    web.pages["/moved"] = redirect(web.url.replace("http", "ftp"))
    with pytest.raises(Unreadable, match="cannot be fetched"):
        get(web, "/moved")


def test_size_is_limited_before_and_after_unpacking(web, monkeypatch):
    monkeypatch.setattr(extractor, "MOST_BYTES", 1_000_000)
    large = b"a" * 1_000_001
    web.pages["/large"] = ("text/plain", large)
    web.pages["/packed"] = lambda request: request.answer(200, gzip.compress(large), PACKED)
    web.pages["/small"] = lambda request: request.answer(200, gzip.compress(b"Fine."), PACKED)
    for path in ("/large", "/packed"):
        with pytest.raises(Unreadable, match=r"The answer of .* is over 1 MB"):
            get(web, path)
    assert get(web, "/small").passages[0].text == "Fine."


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_trickles_is_cut_off(web, monkeypatch, start):
    def trickle(request):
        request.wfile.write(start)
        for _ in range(100):
            time.sleep(0.05)
            request.wfile.write(b"a")

    monkeypatch.setattr(downloads, "MOST_SECONDS", 0.5)
    web.pages["/slow"] = trickle
    with pytest.raises(Unreadable, match="took over"):
        get(web, "/slow")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((403,), "sign-in"),
        ((404,), "no such page"),
        ((503,), "an error"),
        ((200, b"Cut", {"Content-Length": 50}), "broken"),
        ((200, gzip.compress(b"Cut short.")[:-9], PACKED), "broken"),
    ],
)
def test_a_failure_names_its_cause(web, answer, cause):
    web.pages["/page"] = lambda request: request.answer(*answer)
    with pytest.raises(Unreadable, match=cause):
        get(web, "/page")
