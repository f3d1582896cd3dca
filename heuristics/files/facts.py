"""Takes a file's mapping of facts to the values that each heuristic needs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from branchwise.formats.documents import BadDocument
from heuristics import conditions, routes, values
from heuristics.definition import Definition, Fact
from heuristics.values import BadValue, Facts, Value, ValueKind

MOST_ENTRIES = 10_000
DEEPEST = 10
# JSON writers use it for small numbers.
EXPONENT = re.compile(r"[-+]?(?:\d{1,15}(?:\.\d{1,20})?|\.\d{1,20})e[-+]?\d\d?", re.IGNORECASE)


@dataclass(frozen=True)
class Given:
    # As the file spells it. A nested one is `outer.inner`.
    name: str
    value: Any


def read(document: Any) -> dict[str, Given]:
    if isinstance(document, dict) and list(document) == ["facts"]:
        is_wrapper = isinstance(document["facts"], dict)
        document = document["facts"] if is_wrapper else document
    if not isinstance(document, dict):
        raise BadDocument("", "it must map each fact to its value, as in “impact: 0.8”")
    given: dict[str, Given] = {}
    for number, each in enumerate(_flattened(document, [])):
        if number == MOST_ENTRIES:
            raise BadDocument("", f"it holds over {MOST_ENTRIES:,} facts")
        if given.setdefault(_folded(each.name), each) is not each:
            raise BadDocument(each.name, "this fact is given twice")
    return given


def for_heuristic(definition: Definition, given: dict[str, Given]) -> Facts:
    facts = {}
    for key, fact in _wanted(definition).items():
        if found := given.get(_folded(key)):
            try:
                facts[key] = _value(found.value, fact, _words(definition, key))
            except BadValue as problem:
                raise BadDocument(found.name, f"{problem}, as {definition.id} needs") from None
    return facts


def unused(definitions: Sequence[Definition], given: dict[str, Given]) -> Iterator[str]:
    """A warning for each, since a misspelt fact would otherwise just stay unknown."""
    wanted = {_folded(key): key for each in definitions for key in _wanted(each)}
    missing = [key for folded, key in wanted.items() if folded not in given]
    for folded, each in given.items():
        if folded not in wanted:
            near = "".join(f". Is it {key}?" for key in get_close_matches(folded, missing, 1))
            yield f"no heuristic uses the fact “{each.name}”{near}"


def _flattened(mapping: dict[Any, Any], path: list[str]) -> Iterator[Given]:
    if len(path) > DEEPEST:
        raise BadDocument(path[0], "it is nested too deeply")
    for name, value in mapping.items():
        # Inside braces, YAML cuts `cost: 50,000` into `cost: 50` and a key `000`.
        if value in (None, "") and re.fullmatch(r"\d[\d.]*", str(name)):
            raise BadDocument("", "inside braces, a comma ends a value; quote the number")
        if isinstance(value, dict) and value:
            yield from _flattened(value, [*path, str(name)])
        else:
            yield Given(".".join([*path, str(name)]), value)


def _folded(name: str) -> str:
    return "_".join(name.casefold().split())


def _wanted(definition: Definition) -> dict[str, Fact]:
    routed = [routes.SUBJECT, routes.DECISION_TYPE] if definition.routes else []
    return {key: Fact(key, key, ValueKind.TEXT) for key in routed} | definition.fact


def _words(definition: Definition, key: str) -> set[str]:
    """The texts that conditions compare it with."""
    rules = (*definition.vetoes, *definition.tree)
    every = (each for rule in rules for each in conditions.comparisons(rule.condition))
    return {str(e.value).casefold() for own, e in conditions.compared_texts(every) if own == key}


def _value(written: Any, fact: Fact, words: set[str]) -> Value | None:
    if written is None:
        return None
    if not isinstance(written, str | bool | float):
        raise BadValue(f"it is not {values.EXPECTED[fact.kind]}")
    text = str(written).strip()
    if not text:
        return None
    if text.casefold() in words:
        return text
    if fact.kind != ValueKind.TEXT and EXPONENT.fullmatch(text):
        text = f"{Decimal(text):f}"
    return fact.read(text)
