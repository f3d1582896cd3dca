"""Finds the mappings that hold a heuristic, under whatever key and at whatever depth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from heuristics.files import native
from heuristics.files.loading import Items, Map, entries
from heuristics.files.loose import criteria, routes, vetoes
from heuristics.files.loose.fields import (
    CRITERIA,
    THRESHOLDS,
    TREES,
    VETOES,
    WEIGHTS,
    Fields,
    one_line,
    plain,
)

OWN_PARTS = (*WEIGHTS, *THRESHOLDS, *VETOES, *TREES)
# For text that does not parse.
OWN_KEY = re.compile(
    rf"""\b(?:heuristic|checks?|keywords|{"|".join((*OWN_PARTS, *CRITERIA))})["']?:""",
    re.IGNORECASE,
)
# What these hold belongs to the mapping around them.
WRAPPERS = ("configuration", "config", "scoring", "evaluation", "rules")
# A key that only says what kind of thing follows is not its id.
KINDS = (*WRAPPERS, "heuristic", "heuristics", "heuristica", "gate", "quality_gate", "checkpoint")


@dataclass(frozen=True)
class Candidate:
    line: int
    id: str
    # The key that it is under, or what else could name it.
    key: str
    body: Map


def candidates(
    data: Any, line: int, key: str, *, is_top: bool = True, own_key: str = ""
) -> Iterator[Candidate]:
    """`own_key` is the one that it stands directly under. A list's items have none."""
    if isinstance(data, Map) and native.is_native(data):
        yield Candidate(line, key, key, data)
    elif isinstance(data, Map):
        yield from _in_mapping(_unwrapped(data), line, key, own_key, is_top=is_top)
    elif vetoes.is_checklist(data):
        body = Map()
        body.put("checks", data, line)
        yield Candidate(line, key, key, body)
    elif isinstance(data, Items):
        for _, item, at in entries(data, line):
            yield from candidates(item, at, key, is_top=False)


def _in_mapping(
    data: Map, line: int, key: str, own_key: str, *, is_top: bool
) -> Iterator[Candidate]:
    fields = Fields(data)
    title = fields.text("name", "nome", "title")
    # With no title, `key` names it.
    keyed = own_key.strip() if title and plain(own_key) not in KINDS else ""
    given = one_line(fields.text("id", "heuristic_id") or keyed or title)
    lists = [name for name, value in data.items() if vetoes.is_checklist(value)]
    # At the top, `basics: [checks]` is a heuristic of that name.
    has_checks = bool(lists) and bool(given or not is_top)
    is_heuristic = has_checks or _has_parts(data) or (key == "heuristic" and bool(given))
    own = [*fields.keys(*OWN_PARTS), *lists] if is_heuristic else []
    if is_heuristic:
        yield Candidate(line, given or key.strip() or "heuristic", key, data)
    for name, value, at in entries(data, line):
        if name not in own:
            # A part such as `checkpoint` is better known by what it is in.
            inner = f"{given}.{name}" if given else name
            yield from candidates(value, at, inner, is_top=False, own_key=name)


def _has_parts(data: Map) -> bool:
    fields = Fields(data)
    return bool(
        fields.peek(*VETOES, *TREES)
        or isinstance(fields.peek(*WEIGHTS, *THRESHOLDS), Map | Items)
        or criteria.is_table(fields.peek(*CRITERIA))
        or (routes.is_table(fields.peek(*routes.KEYWORDS)) and fields.peek("id", "name"))
    )


def _unwrapped(data: Map) -> Map:
    merged = Map()
    for key, value, line in entries(data, 0):
        is_wrapper = plain(key) in WRAPPERS and isinstance(value, Map)
        if is_wrapper and _has_parts(value) and not value.keys() & {*data, *merged}:
            for entry in entries(value, line):
                merged.put(*entry)
        else:
            merged.put(key, value, line)
    return merged
