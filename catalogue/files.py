"""Reads topics from YAML: those that ship, and those that a team writes."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from catalogue.topics import Constraint, Entry, Topic
from formats import documents, values
from formats.documents import BadDocument

FOLDER = Path(__file__).with_name("shipped")
LONGEST_NAME, LONGEST_TEXT = 100, 400
MOST = 20


def paths() -> list[Path]:
    return sorted(FOLDER.glob("*.yaml"))


@cache
def shipped() -> tuple[Topic, ...]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    files = (yaml.load(path.read_bytes(), loader) for path in paths())
    return tuple(topic(each) for file in files for each in file)


def read(text: str) -> Topic:
    """One topic, alone or as the only item of a list."""
    document = documents.parse(text.encode(), name="topic.yaml")
    return topic(document[0] if isinstance(document, list) and len(document) == 1 else document)


def write(given: Topic) -> str:
    plain = yaml.safe_load(values.to_json(given))
    for each in (*plain["options"], *plain["must_haves"]):
        for name in [name for name, value in each.items() if not value]:
            del each[name]
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=100)


def topic(document: Any) -> Topic:
    _require_plain(document, "")
    read = values.from_plain(Topic, document)
    _require_known(document, Topic, "")
    for key, kind in (("options", Entry), ("must_haves", Constraint)):
        for place, each in enumerate(document.get(key, ()), start=1):
            _require_known(each, kind, f"{key}, item {place}, ")
    names = [each.name for each in read.options]
    if not (read.asks and names and all(each.says for each in read.must_haves)):
        raise BadDocument("", "it needs one of “asks” and of “options”, and each must-have “says”")
    for name in (read.topic, *names, *read.criteria):
        if len(name) > LONGEST_NAME or names.count(name) > 1:
            raise BadDocument(
                name[:40], f"a name is given once, in up to {LONGEST_NAME} characters"
            )
    for place, each in enumerate(read.must_haves, start=1):
        for name in {*each.fails, *each.depends} - set(names):
            raise BadDocument(f"must_haves, item {place}", f"“{name}” is not one of the options")
    return read


def _require_known(document: dict[str, Any], kind: type, place: str) -> None:
    known = [each.name for each in fields(kind)]
    for key in document.keys() - set(known):
        raise BadDocument(f"{place}{key}", f"unknown key; use {', '.join(known)}")


def _require_plain(value: Any, place: str) -> None:
    if isinstance(value, dict | list):
        if len(value) > MOST:
            raise BadDocument(place, f"it has more than {MOST} items")
        for key, each in value.items() if isinstance(value, dict) else enumerate(value, start=1):
            _require_plain(each, f"{place}, {key}".removeprefix(", "))
            _require_plain(key, place)
    elif isinstance(value, str) and not (0 < len(value) <= LONGEST_TEXT and value.isprintable()):
        raise BadDocument(place, f"give one line of up to {LONGEST_TEXT} characters")
