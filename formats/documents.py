"""Reads YAML and JSON files as people save them.

A number, a date or YAML's “no” arrives as the text that was written: 3.10 is not 3.1 in a sentence.
"""

import codecs
import json
import re
from pathlib import Path
from typing import Any

import yaml

from formats import bulk

LARGEST = 5_000_000
LARGEST_TREE = 30_000_000

CUT_BY_COMMENT = re.compile(r" +(#\d+)")
# By how the YAML parser's complaint starts.
ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote text that holds a colon",
    "found character '\\t'": "indent with spaces",
    "found character": "quote text that starts with it",
}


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
    except bulk.TooMuch as error:
        raise BadDocument(f"line {error.line}", str(error)) from None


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
    if text.lstrip().startswith(("[", "{")):
        bulk.measure_json(text)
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


class _Loader(bulk.Loader):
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
