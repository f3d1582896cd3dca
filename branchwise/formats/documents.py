"""Reads YAML and JSON files as people save them.

A number, a date or YAML's “no” arrives as the text that was written: 3.10 is not 3.1 in a sentence.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chardet
import yaml
from chardet.registry import lookup_encoding

LARGEST = 5_000_000
LARGEST_TREE = 30_000_000

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Without ASCII among them, chardet would weigh every other one for a file in plain English.
USUAL_ENCODINGS = ["ascii", *UNICODE, "cp1252"]
# One for each script. A few accents are too little to tell two Latin code pages apart.
OTHER_SCRIPTS = ["cp1251", "cp932", "cp949", "gb18030", "big5"]

CUT_BY_COMMENT = re.compile(r" +(#\d+)")
# By how the YAML parser's complaint starts.
ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote text that holds a colon",
    "found character '\\t'": "indent with spaces",
    "found character": "quote text that starts with it",
}

DEEPEST = 40
MOST_VALUES = 1_000_000
# Aliases may make a document this many times as large, beyond a small allowance.
MOST_GROWTH, ALLOWANCE = 10, 20_000

TOO_DEEP = f"it is nested too deeply, over {DEEPEST} levels"
TOO_MANY = f"it holds over {MOST_VALUES:,} keys and values"
TOO_REPETITIVE = f"its aliases repeat too much, making it over {MOST_GROWTH} times as large"

JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s,:\[\]{}"]++')


class BadDocument(Exception):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


def read(path: Path, *, largest: int = LARGEST) -> Any:
    return parse(bytes_of(path, largest=largest), name=path.name, largest=largest)


def bytes_of(path: Path, *, largest: int) -> bytes:
    """One byte more than the largest at most, so that a reader can say that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise BadDocument("", f"it cannot be read ({error.strerror})") from None


def parse(content: bytes, *, name: str, largest: int = LARGEST) -> Any:
    if len(content) > largest:
        raise BadDocument("", f"it is over {largest // 1_000_000} MB")
    text = decode(content)
    if not text.strip():
        raise BadDocument("", "it is empty")
    try:
        return _parse(text, is_json=name.lower().endswith(".json"))
    except TooMuch as error:
        raise BadDocument(f"line {error.line}", str(error)) from None


def parse_texts(text: str, *, place: str) -> Any:
    """YAML in which every value is text. It takes a tenth of the time, and explains less."""
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        # No shorter one can be nested deeply enough to exhaust libyaml's stack.
        if len(text) > 2000:
            gauge = _Gauge(text)
            for event in yaml.parse(text, loader):
                gauge.see(event)
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        raise BadDocument(place, _cause(error)) from None
    except RecursionError:
        raise BadDocument(place, TOO_DEEP) from None
    except (yaml.YAMLError, TooMuch, ValueError) as error:
        raise BadDocument(place, str(error).splitlines()[0]) from None


def decode(content: bytes, charset: str = "") -> str:
    """The one place where a file becomes text. `charset` is what a web page says that it is in."""
    stated = lookup_encoding(charset)
    candidates = [*USUAL_ENCODINGS, *([stated] if stated else OTHER_SCRIPTS)]
    # A terminal's colour codes are no sign of a binary file.
    sample = content.replace(b"\x1b", b" ")
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=candidates)
    if found["encoding"] is None:
        raise BadDocument("", "it is not text; save it as UTF-8")
    return content.decode(found["encoding"], errors="replace")


def _parse(text: str, *, is_json: bool) -> Any:
    if text.lstrip().startswith(("[", "{")):
        measure_json(text)
    try:
        return json.loads(text, object_pairs_hook=_mapping, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        if is_json:
            raise BadDocument(f"line {error.lineno}, column {error.colno}", error.msg) from None
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise BadDocument(_place(error.problem_mark), _cause(error)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise BadDocument(f"line {line}", "it holds a character that is not text") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise BadDocument("", str(error).splitlines()[0]) from None


def _place(mark: yaml.Mark | None) -> str:
    return f"line {mark.line + 1}, column {mark.column + 1}" if mark else ""


def _cause(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or "it is not YAML"
    for start, advice in ADVICE.items():
        if problem.startswith(start):
            return f"{problem}; {advice}"
    return ", ".join(filter(None, [error.context, problem]))


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """Both parsers would otherwise keep only the last of two equal keys."""
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise BadDocument(str(key), "this key is given twice")
        mapping[key] = value
    return mapping


# Measures YAML and JSON before they are built, since a small file can stand for an endless one.


class BoundedLoader(yaml.SafeLoader):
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


class _Loader(BoundedLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._text = text

    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> str:
        # “Should we fix bug #12 first?” would otherwise lose its end without a word.
        cut = CUT_BY_COMMENT.match(self._text, node.end_mark.index)
        if cut and isinstance(node, yaml.ScalarNode) and not node.style:
            cause = f"YAML reads “{cut[1]}” as the start of a comment; quote the text"
            raise BadDocument(_place(node.end_mark), cause)
        # An emoji may be escaped as two halves, as in JSON.
        halves = super().construct_scalar(node).encode("utf-16", "surrogatepass")
        return halves.decode("utf-16", "surrogatepass")

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _mapping([(key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode)])
        return super().construct_mapping(node, deep)


for _kind in ("bool", "float", "int", "timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_kind}", _Loader.construct_scalar)
# No reader expects bytes, sets or tuples.
for _kind in ("binary", "omap", "pairs", "set"):
    yaml.add_constructor(f"tag:yaml.org,2002:{_kind}", _Loader.construct_undefined, _Loader)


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
