"""Reads YAML and JSON files as people save them."""

import codecs
import json
from pathlib import Path
from typing import Any

import yaml

LARGEST = 5_000_000


class BadDocument(Exception):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


def read(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return parse(file.read(LARGEST + 1), name=path.name)
    except OSError as error:
        raise BadDocument("", f"it cannot be read ({error.strerror})") from None


def parse(content: bytes, *, name: str) -> Any:
    if len(content) > LARGEST:
        raise BadDocument("", f"it is over {LARGEST // 1_000_000} MB")
    text = decode(content)
    if not text.strip():
        raise BadDocument("", "it is empty")
    try:
        return _parse(text, is_json=name.lower().endswith(".json"))
    except RecursionError:
        raise BadDocument("", "it is nested too deeply") from None


def decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        from charset_normalizer import from_bytes

        # A few accents are too little to guess from, and Windows-1252 is then by far the likeliest.
        is_mostly_ascii = sum(byte > 127 for byte in content) < len(content) / 10
        guess = from_bytes(content, cp_isolation=["cp1252"] if is_mostly_ascii else None).best()
        if guess is None:
            line = content.count(b"\n", 0, error.start) + 1
            raise BadDocument(f"line {line}", "it is not text; save it as UTF-8") from None
        return str(guess)


def _parse(text: str, *, is_json: bool) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        if is_json:
            raise BadDocument(f"line {error.lineno}, column {error.colno}", error.msg) from None
    except ValueError as error:
        raise BadDocument("", str(error)) from None
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise BadDocument(place, error.problem or "it is not YAML") from None
    except (yaml.YAMLError, ValueError) as error:
        raise BadDocument("", str(error).splitlines()[0]) from None


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """Both parsers would otherwise keep only the last of two equal keys."""
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise BadDocument(str(key), "this key is given twice")
        mapping[key] = value
    return mapping


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _mapping([(key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode)])
        return super().construct_mapping(node, deep)
