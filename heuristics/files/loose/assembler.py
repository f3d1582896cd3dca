"""Finds the mappings that hold a heuristic, and puts each together.

What has no place in a heuristic goes into its notes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from heuristics import validation
from heuristics.conditions import BadCondition
from heuristics.definition import Definition, FailureMode, Route, Rule
from heuristics.files import native
from heuristics.files.loose import criteria, kinds, trees, vetoes
from heuristics.files.loose.draft import (
    CRITERIA,
    THRESHOLDS,
    TREES,
    VETOES,
    WEIGHTS,
    Fields,
    LooseDraft,
    one_line,
    plain,
    texts,
)
from heuristics.files.native import as_yaml
from heuristics.files.parser import BadBlock, Items, Map, entries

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

KEYWORDS = ("keywords", "palavras_chave")
FALLBACK = "General"

FAILURE_PARTS = ("trigger", "manifestation", "detection", "recovery", "prevention")


@dataclass(frozen=True)
class FoundMapping:
    line: int
    id: str
    # The key that it is under, or what else could name it.
    key: str
    body: Map


def candidates(
    data: Any, line: int, key: str, *, is_top: bool = True, own_key: str = ""
) -> Iterator[FoundMapping]:
    """`own_key` is the one that it stands directly under. A list's items have none."""
    if isinstance(data, Map) and native.is_native(data):
        yield FoundMapping(line, key, key, data)
    elif isinstance(data, Map):
        yield from _in_mapping(_unwrapped(data), line, key, own_key, is_top=is_top)
    elif vetoes.is_checklist(data):
        body = Map()
        body.put("checks", data, line)
        yield FoundMapping(line, key, key, body)
    elif isinstance(data, Items):
        for _, item, at in entries(data, line):
            yield from candidates(item, at, key, is_top=False)


def _in_mapping(
    data: Map, line: int, key: str, own_key: str, *, is_top: bool
) -> Iterator[FoundMapping]:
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
        yield FoundMapping(line, given or key.strip() or "heuristic", key, data)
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
        or (is_routing_table(fields.peek(*KEYWORDS)) and fields.peek("id", "name"))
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


def is_routing_table(value: Any) -> bool:
    return isinstance(value, Map) and any(isinstance(each, Items) for each in value.values())


def read_routes(draft: LooseDraft, fields: Fields) -> tuple[Route, ...]:
    if not is_routing_table(fields.peek(*KEYWORDS)):
        return ()
    table, line = fields.take(*KEYWORDS)[0]
    routes = [Route(name, _keywords(listed)) for name, listed in table.items() if _keywords(listed)]
    unmatched = [name for name, listed in table.items() if not _keywords(listed)]
    fallback = fields.text("fallback", "default") or "".join(unmatched[:1])
    if not fallback:
        fallback = FALLBACK
        draft.warn(line, f"no reviewer is the fallback, so one named {FALLBACK} is added")
    if plain(fallback) in (plain(route.name) for route in routes):
        fallback = f"{fallback} (fallback)"
    draft.note("keywords", unmatched[1:])
    # Such a tree names reviewers too. As rules, it would only ask what the keywords answer.
    for key in fields.keys(*TREES):
        if "VETO" not in " ".join(texts(fields.unused[key])):
            draft.warn(line, "the keywords choose the reviewer; the tree is kept as a note")
            draft.note(key, fields.unused.pop(key))
    return (*routes, Route(fallback))


def _keywords(listed: Any) -> tuple[str, ...]:
    words = (word.strip(" \"'") for each in texts(listed) for word in each.split(","))
    return tuple(dict.fromkeys(filter(None, words)))


def assemble(candidate: FoundMapping) -> tuple[Definition | None, tuple[str, ...]]:
    """With its warnings. There is no definition where nothing in it can be checked."""
    fields, draft = Fields(candidate.body), LooseDraft(candidate.line)
    try:
        definition = _definition(candidate, fields, draft)
    except BadCondition as problem:
        raise BadBlock(candidate.line, f"a condition is too large: {problem}") from None
    is_measured = any(fact.weight or fact.threshold for fact in definition.facts)
    if not (is_measured or draft.rules or definition.routes or draft.fallback != Rule()):
        draft.warn(candidate.line, "it has no weight, threshold or rule that can be checked")
        return None, tuple(dict.fromkeys(draft.warnings))
    for found in validation.problems(definition):
        raise BadBlock(candidate.line, str(found))
    if count := len(draft.questions):
        subject = "1 condition is" if count == 1 else f"{count} conditions are"
        draft.warn(candidate.line, f"{subject} prose, for a person to answer with yes or no")
    return definition, tuple(dict.fromkeys(draft.warnings))


def _definition(candidate: FoundMapping, fields: Fields, draft: LooseDraft) -> Definition:
    fields.text("id", "heuristic_id")
    name = one_line(fields.text("name", "nome", "title")) or _name(candidate)
    criteria.read(draft, fields)
    vetoes.read(draft, fields)
    reviewers = read_routes(draft, fields)
    trees.read(draft, fields)
    facts = kinds.settle(draft)
    if len(name) > validation.LONGEST_NAME:
        draft.note("name", name)
    return Definition(
        id=candidate.id[: validation.LONGEST_ID],
        name=name[: validation.LONGEST_NAME],
        purpose=fields.text("purpose", "description", "proposito", "objetivo", "descricao"),
        phase=fields.text("phase", "fase"),
        owner=fields.text("owner", "agent", "responsavel", "agente"),
        facts=facts,
        pass_mark=draft.pass_mark,
        vetoes=tuple(draft.vetoes),
        termination=draft.termination,
        branches=tuple(draft.branches),
        fallback=draft.fallback,
        labels=tuple(draft.labels.values()),
        routes=reviewers,
        remediation=fields.texts("feedback_on_failure", "remediation", "fail_action"),
        failure_modes=tuple(_failure_modes(fields, draft)),
        validation_questions=fields.texts("validation_questions", "perguntas_de_validacao"),
        # Last, since it takes whatever the others have left.
        notes=_notes(fields, draft),
    )


def _name(candidate: FoundMapping) -> str:
    is_keyed = candidate.id == candidate.key and candidate.key.islower()
    return (is_keyed and one_line(candidate.key.replace("_", " ")).capitalize()) or candidate.id


def _failure_modes(body: Fields, draft: LooseDraft) -> Iterator[FailureMode]:
    listed = (entry for value, _ in body.take("failure_modes") for entry in entries(value, 0))
    for key, item, _ in listed:
        if not isinstance(item, Map):
            words = "; ".join(texts(item))
            yield from [FailureMode(key, words) if key else FailureMode(words)] * bool(key or words)
            continue
        fields = Fields(item)
        name = key or fields.text("name", "nome", "mode", "failure", "id") or "Failure"
        yield FailureMode(name, **{part: " ".join(fields.texts(part)) for part in FAILURE_PARTS})
        draft.note("failure_modes", fields.unused and {name: fields.unused})


def _notes(fields: Fields, draft: LooseDraft) -> str:
    for key, value in fields.unused.items():
        draft.note(key, value)
    notes = {key: kept[0] if len(kept) == 1 else kept for key, kept in draft.notes.items()}
    return as_yaml(notes).strip() if notes else ""
