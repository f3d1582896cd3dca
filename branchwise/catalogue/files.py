"""Reads topics from YAML: those that ship, and those that a team writes."""

import json
import re
import unicodedata
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from branchwise.catalogue.topics import CatalogueOption, CatalogueTopic, TopicMustHave, words
from branchwise.formats import documents, serialization
from branchwise.formats.documents import BadDocument

FOLDER = Path(__file__).with_name("shipped")
LONGEST_NAME, LONGEST_TEXT = 100, 400
MOST = 20
# The topic, its options, an option, and its aliases. YAML's own aliases can nest without end.
DEEPEST = 4
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)
TYPES = {
    "technology_selection": "Technology selection",
    "architecture_style": "Architecture style",
    "design_pattern": "Design pattern",
    "deployment_strategy": "Deployment strategy",
    "security_approach": "Security approach",
    "data_model": "Data model",
    "integration_pattern": "Integration pattern",
}


def paths() -> list[Path]:
    return sorted(FOLDER.glob("*.yaml"))


@cache
def shipped() -> tuple[CatalogueTopic, ...]:
    # Like `documents.parse`, but faster, it leaves “true” and “3.10” as text.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = (yaml.load(path.read_bytes(), loader) for path in paths())
    return tuple(topic(each) for file in files for each in file)


def read(text: str) -> CatalogueTopic:
    """One topic, alone or as the only item of a list."""
    # As pasted from a chat or a wiki. No line moves, so a mistake keeps its place.
    text = FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    document = documents.parse(text.encode(), name="topic.yaml")
    if isinstance(document, list) and len(document) > 1:
        raise BadDocument("", f"it is a list of {len(document)}; give one topic at a time")
    return topic(document[0] if isinstance(document, list) and document else document)


def write(given: CatalogueTopic) -> str:
    plain = json.loads(serialization.to_json(given))
    for each in (*plain["options"], *plain["must_haves"], plain):
        for name in [name for name, value in each.items() if not value]:
            del each[name]
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=100)


def topic(document: Any) -> CatalogueTopic:
    given = _given(_tidied(document, ()), CatalogueTopic, ())
    for key, kind in (("options", CatalogueOption), ("must_haves", TopicMustHave)):
        if isinstance(given.get(key), list):
            items = enumerate(given[key], start=1)
            given[key] = [_given(each, kind, (key, f"item {number}")) for number, each in items]
    found = serialization.from_plain(CatalogueTopic, given)
    if found.type not in TYPES:
        raise BadDocument("type", f"“{found.type}” is not one of {', '.join(TYPES)}")
    _require_names(found)
    return found


def _require_names(found: CatalogueTopic) -> None:
    names = [each.name for each in found.options]
    _require_name(found.topic, "topic")
    for name in found.criteria:
        _require_name(name, "criteria")
    for number, option in enumerate(found.options, start=1):
        for name in option.names:
            _require_name(name, f"options, item {number}")
        if option.name.casefold() in map(str.casefold, names[: number - 1]):
            raise BadDocument(f"options, item {number}", f"“{option.name}” is given twice")
    for number, each in enumerate(found.must_haves, start=1):
        for name in (*each.fails, *each.depends):
            if name not in names:
                cause = f"“{name}” is not the name of one of the options"
                raise BadDocument(f"must_haves, item {number}", cause)


def _require_name(name: str, place: str) -> None:
    # One with no word in it would match every option.
    if len(name) > LONGEST_NAME or not words(name):
        cause = f"“{name[:40]}” needs a letter or a digit, and at most {LONGEST_NAME} characters"
        raise BadDocument(place, cause)


def _given(document: Any, kind: type, path: tuple[str, ...]) -> dict[str, Any]:
    """A key with nothing after it counts as left out."""
    known = [each.name for each in fields(kind)]
    if not isinstance(document, dict):
        raise BadDocument(", ".join(path), f"it should have keys such as “{known[0]}:”")
    for key in document:
        if key not in known:
            raise BadDocument(", ".join((*path, key)), f"unknown key; use {', '.join(known)}")
    return {key: value for key, value in document.items() if value}


def _tidied(value: Any, path: tuple[str, ...]) -> Any:
    """With each text on one line, however it was wrapped."""
    place = ", ".join(path)
    if not isinstance(value, dict | list):
        return _line(value, place) or None
    if len(path) >= DEEPEST:
        raise BadDocument(place, "it should be text; quote text that holds a colon")
    if len(value) > MOST:
        raise BadDocument(place, f"it has more than {MOST} items")
    if isinstance(value, list):
        return [_tidied(each, (*path, f"item {n}")) for n, each in enumerate(value, start=1)]
    keys = [_line(key, place) for key in value]
    if len(set(keys)) < len(keys):
        raise BadDocument(place, "a key is given twice")
    return {k: _tidied(each, (*path, k)) for k, each in zip(keys, value.values(), strict=True)}


def _line(value: Any, place: str) -> str:
    if not isinstance(value, str | None):
        raise BadDocument(place, "it should be text")
    line = " ".join(unicodedata.normalize("NFC", value or "").split())
    if NOT_TEXT.search(line):
        raise BadDocument(place, "it holds a character that is not text")
    if len(line) > LONGEST_TEXT:
        raise BadDocument(place, f"it is over {LONGEST_TEXT} characters")
    return line
