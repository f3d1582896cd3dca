"""Pages that take the room's frames as static/js/room.js does, without a browser."""

import json
from difflib import unified_diff

from lxml import html

from decisions.changes import Area
from decisions.models import Decision
from decisions.web.live import presence, publisher, pushes
from decisions.web.presenters.decision import DecisionPresenter
from tests.support.cast import browser_of

IGNORED_ATTRIBUTES = {"data-seconds", "data-revision"}
# The history is as of the last whole drawing, and the browser fills what is its own content.
IGNORED = '//*[@name="csrfmiddlewaretoken" or @id="history" or @data-own-content]'


class OpenPage:
    def __init__(self, user, url):
        self.user, self.url, self.client = user, url, browser_of(user)
        self.page = self._fetch()
        self.frames = []

    def __repr__(self):
        return f"{self.user} at {self.url}"

    @property
    def watch(self):
        return self.page.get("data-watch")

    def _fetch(self):
        whole = html.fromstring(self.client.get(self.url).text)
        self.tab = whole.get_element_by_id("room").get("ws-connect").split("tab=")[1].split("&")[0]
        return whole.get_element_by_id("page")

    def take(self, message):
        """Gives False where the page would have to fetch itself."""
        text = pushes.frame_for(message, self.tab, pushes.reader_key(self.user.pk, self.watch))
        self.frames.append(text)
        frame, *own = html.fragments_fromstring(text)
        for url, values in json.loads(own[0].get("data-own") if own else "{}").items():
            for form in frame.xpath("//form[@action=$url]", url=url):
                _fill_in(form, values)
        part, watched, _ = self.watch.split(" ")
        topics, ids = frame.get("data-topics").split(), [each.get("id") for each in frame]
        is_touched = set(watched.split(",")) & set(topics)
        if "page" not in ids and ("page" in topics or (is_touched and part not in ids)):
            return False
        return all(map(self._morph, list(frame)))

    def _morph(self, fresh):
        for kept in fresh.xpath(".//*[@data-kept]"):
            if (own := self.page.get_element_by_id(kept.get("id"), None)) is None:
                return False
            kept.getparent().replace(kept, own)
        if fresh.get("id") == "page":
            self.page = fresh
        elif (old := self.page.get_element_by_id(fresh.get("id") or "", None)) is not None:
            fresh.tail = old.tail
            old.getparent().replace(old, fresh)
        return True

    def shown(self):
        return _lines(self.page)

    def afresh(self):
        return _lines(self._fetch())


def _fill_in(form, values):
    for field in form.xpath(".//input | .//select"):
        if not (value := str(values.get(field.name) or "")):
            continue
        if field.tag == "select":
            field.value = value
        elif field.checkable:
            field.checked = field.get("value") == value
        else:
            field.set("value", value)


def _lines(page):
    page = html.fromstring(html.tostring(page))
    for each in page.xpath(IGNORED):
        each.drop_tree()
    return [_line(each) for each in page.iter("*")]


def _line(element):
    attributes = sorted(
        (name, "" if name in {"checked", "selected"} else value)
        for name, value in element.items()
        if name not in IGNORED_ATTRIBUTES and (name, value) != ("value", "")
    )
    words = f"{element.text or ''} | {element.tail or ''}".split()
    return f"{element.tag} {attributes} {' '.join(words)}"


class Room:
    def __init__(self, decision, monkeypatch):
        self.pk, self.pages, self.sent = decision.pk, [], 0
        monkeypatch.setattr(presence, "is_watched", lambda _, tab: tab in self._tabs())
        monkeypatch.setattr(presence, "readers", lambda _: self._readers())

    def _tabs(self):
        return {each.tab for each in self.pages}

    def _readers(self):
        return {(each.user.pk, each.watch) for each in self.pages}

    def open(self, address, *people):
        self.sent = Decision.objects.get(pk=self.pk).revision
        opened = [OpenPage(each, f"/decisions/{self.pk}/{address}") for each in people]
        self.pages += opened
        return opened

    def message(self):
        """What has changed since the last one."""
        decision = Decision.objects.get(pk=self.pk)
        topics = [Area(name) for name, at in decision.topic_revisions.items() if at > self.sent]
        since, self.sent = self.sent, decision.revision
        return publisher._message(DecisionPresenter(decision), since, topics)

    def push(self):
        """It makes no page fetch itself."""
        message = self.message()
        assert [each for each in self.pages if not each.take(message)] == []

    def keeps_up(self):
        self.push()
        for each in self.pages:
            assert list(unified_diff(each.shown(), each.afresh(), n=1)) == [], each
