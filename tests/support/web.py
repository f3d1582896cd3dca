"""A web site on loopback, which also answers as SearXNG and as Brave Search."""

import json
from contextlib import contextmanager, suppress
from http.server import ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.loopback import QuietHandler, serving


class _Site(QuietHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        parameters = dict(parse_qsl(url.query))
        self.server.headers.append(self.headers)
        # A client that has had enough hangs up.
        with suppress(ConnectionError):
            if url.path in self.server.pages:
                self._page(url.path)
            elif url.path == "/search":
                self._searxng(parameters)
            elif url.path == "/res/v1/web/search":
                self._brave(parameters)
            else:
                self.server.requested.append(url.path)
                self.answer(404)

    def answer(self, status, content=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def answer_json(self, status, value):
        self.answer(status, json.dumps(value).encode(), {"Content-Type": "application/json"})

    def _page(self, path):
        self.server.requested.append(path)
        page = self.server.pages[path]
        if callable(page):
            page(self)
        elif isinstance(page, str):
            self.answer(200, page.encode(), {"Content-Type": "text/html; charset=utf-8"})
        else:
            self.answer(200, page[1], {"Content-Type": page[0]})

    def _searxng(self, parameters):
        if parameters.get("format") != "json":
            self.answer(200, b"<html>Results</html>", {"Content-Type": "text/html"})
        else:
            results = self._results(parameters["q"])
            self.answer_json(200, {"results": results, "unresponsive_engines": []})

    def _brave(self, parameters):
        key = self.headers["X-Subscription-Token"]
        query, count = parameters["q"], int(parameters.get("count", 20))
        if not key or self.server.key not in (None, key):
            self.answer_json(422, {"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}})
        elif len(query) > 400 or len(query.split()) > 50 or not 1 <= count <= 20:
            self.answer_json(422, {"error": {"code": "VALIDATION"}})
        else:
            results = self._results(query)[:count]
            web = {"web": {"results": results}} if results else {}
            self.answer_json(200, {"type": "search", **web})

    def _results(self, query):
        self.server.queries.append(query)
        return [{"url": self.server.url + path, "title": path} for path in self.server.hits]


@contextmanager
def web_server(tls=None):
    """Give `.url` as the address of either search service, and allow `.host`.

    `.pages` maps a path to HTML, to (media type, bytes), or to a function that answers the request.
    `.hits` are the paths that every search finds. Brave takes any key unless `.key` is set.
    It keeps the `.queries` searched for, the other paths `.requested`, and all `.headers`.
    """
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Site)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.host, server.key = "127.0.0.1", None
    server.url = f"{'https' if tls else 'http'}://{server.host}:{server.server_port}"
    server.pages, server.hits = {}, []
    server.queries, server.requested, server.headers = [], [], []
    with serving(server):
        yield server
