"""Measures YAML and JSON before they are built, since a small file can stand for an endless one."""

import re
from contextlib import suppress
from dataclasses import dataclass

import yaml

DEEPEST = 40
MOST_VALUES = 1_000_000
# Aliases may make a document this many times as large, beyond a small allowance.
MOST_GROWTH, ALLOWANCE = 10, 20_000

TOO_DEEP = f"it is nested too deeply, over {DEEPEST} levels"
TOO_MANY = f"it holds over {MOST_VALUES:,} keys and values"
TOO_REPETITIVE = f"its aliases repeat too much, making it over {MOST_GROWTH} times as large"

JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s,:\[\]{}"]++')


class TooMuch(Exception):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def measure_json(text: str) -> None:
    depth = values = 0
    for token in JSON_TOKEN.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        values += first not in "]}"
        if depth > DEEPEST or values > MOST_VALUES:
            line = text.count("\n", 0, token.start()) + 1
            raise TooMuch(TOO_DEEP if depth > DEEPEST else TOO_MANY, line)


class Loader(yaml.SafeLoader):
    """Raises `TooMuch` while it reads, so before any alias or merge key is expanded."""

    def __init__(self, text: str) -> None:
        # libyaml finds out ten times as soon. It cannot be the only judge, as it stops at some
        # things that this parser reads, and this one explains mistakes better.
        if yaml.__with_libyaml__:
            gauge = _Gauge(text)
            with suppress(yaml.YAMLError, UnicodeError):
                for event in yaml.parse(text, yaml.CBaseLoader):
                    gauge.see(event)
        super().__init__(text)
        self._gauge = _Gauge(text)

    def get_event(self) -> yaml.Event:
        event: yaml.Event = super().get_event()
        self._gauge.see(event)
        return event


@dataclass(slots=True)
class _Part:
    """A value as it would be with its aliases written out."""

    values: int = 1
    characters: int = 1
    height: int = 0


class _Gauge:
    def __init__(self, text: str) -> None:
        self.values = 0
        self.room = MOST_GROWTH * len(text) + ALLOWANCE
        self.open: list[_Part] = []
        self.anchored: dict[str | None, _Part] = {}

    def see(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._end(self.open.pop())
        elif isinstance(event, yaml.AliasEvent):
            part = self.anchored.get(event.anchor, _Part())
            if any(part is each for each in self.open):
                raise TooMuch(f"{TOO_DEEP}: an alias stands inside its own anchor", _line(event))
            self._count(part, event)
            self._end(part)
        elif isinstance(event, yaml.ScalarEvent):
            part = self.anchored[event.anchor] = _Part(characters=1 + len(event.value))
            self._count(part, event)
            self._end(part)
        elif isinstance(event, yaml.CollectionStartEvent):
            part = self.anchored[event.anchor] = _Part(height=1)
            self._count(part, event)
            self.open.append(part)

    def _count(self, part: _Part, event: yaml.Event) -> None:
        self.values += part.values
        self.room -= part.characters
        if len(self.open) + part.height > DEEPEST:
            raise TooMuch(TOO_DEEP, _line(event))
        if self.room < 0:
            raise TooMuch(TOO_REPETITIVE, _line(event))
        if self.values > MOST_VALUES:
            raise TooMuch(TOO_MANY, _line(event))

    def _end(self, part: _Part) -> None:
        if self.open:
            parent = self.open[-1]
            parent.values += part.values
            parent.characters += part.characters
            parent.height = max(parent.height, part.height + 1)


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1
