"""The awkward text, and a person and a model who write it everywhere."""

from urllib.parse import urlsplit

from tests.limits.text_checks import check_file, faults_of
from tests.support.crawler import Crawler, filled, page_of, typed_forms

# The shortest field takes 30 characters and most take 60, so the worst comes first.
AWKWARD = "=1\"'><x-y>\\N\x01\uffff\u202eאב日😀{{7|add:1}}%s{0}]]>|&amp;`\x1b\x85عر\u2069\r\nBcc: a"
LINE = " ".join(AWKWARD.split())
# A browser escapes a quotation mark in it, and the test client does not.
FILE_NAME = LINE.replace('"', "")
# PostgreSQL stores neither.
UNSTORABLE = "\0\ud800"


class Author(Crawler):
    """Types it into the forms that the pages show."""

    def __init__(self, user):
        super().__init__(user)
        self.user = user
        self.faults, self.offered, self.used = [], set(), set()

    def look_at(self, reply):
        page, url = page_of(reply), reply.wsgi_request.get_full_path()
        self.faults += [(url, each) for each in faults_of(page)]
        self.offered |= set(typed_forms(page))
        return page

    def look_around(self, start, within="/"):
        for url, reply in self.crawl(start, within=within):
            assert reply.status_code in (200, 404), url
            if reply["Content-Type"].startswith("text/html"):
                self.look_at(reply)
            else:
                assert reply.get("Content-Disposition", "").isascii()
                check_file(urlsplit(url).path, reply.content)

    def open(self, url):
        reply = self.get(url)
        self.forms = typed_forms(self.look_at(reply))
        self.url = reply.wsgi_request.path
        return self

    def send(self, name, /, **fields):
        form = self.forms[name]
        url = form.action or self.url
        if self.post(url, filled(form, "a\0")).status_code != 422:
            self.faults.append((url, "a NUL is not refused"))
        reply = self.post(url, filled(form, AWKWARD) | fields)
        if reply.status_code not in (200, 204, 302):
            self.faults.append((url, " ".join(reply.text.split())))
        self.used.add(name)
        if reply.text:
            self.look_at(reply)
        return reply

    def send_each(self, *names):
        for name in names:
            self.send(name)

    def confirm(self, name, **fields):
        """An import answers with a preview first."""
        preview = page_of(self.send(name, **fields))
        ticked = {
            each.get("name"): each.get("value", "")
            for each in preview.xpath("//input[@name] | //button[@name]")
        }
        assert "HX-Redirect" in self.send(name, **fields | ticked)


def spoiled(value, schema):
    if isinstance(value, dict):
        return {
            key: each if key == "quotation" else spoiled(each, schema["properties"][key])
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [spoiled(each, schema["items"]) for each in value]
    if "enum" in schema:
        return next(each for each in schema["enum"] if each.startswith(str(value)))
    return f"{value}{UNSTORABLE} {AWKWARD}" if isinstance(value, str) else value
