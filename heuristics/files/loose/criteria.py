"""Weights, thresholds and tables of criteria, as facts."""

import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from heuristics import conditions, units, values
from heuristics.definition import Fact, Limit, Outcome, Rule
from heuristics.files.loose.draft import (
    CRITERIA,
    THRESHOLDS,
    WEIGHTS,
    WORDS,
    Fields,
    LooseDraft,
    plain,
    texts,
)
from heuristics.files.parser import BadBlock, Items, Map, entries
from heuristics.validation import LARGEST_WEIGHT
from heuristics.values import ValueKind

NAMES = ("metric", "criterion", "criterio", "metrica", "key", "name", "nome", "dimension", "id")
WEIGHT, THRESHOLD = ("weight", "peso"), ("threshold", "limiar")
MINIMUM = ("min", "minimum", "minimo", "minima", "floor", "piso")
MAXIMUM = ("max", "maximum", "maximo", "maxima", "ceiling", "teto", "limit", "limite", "cap")
PASS_MARK = re.compile(
    r"(?:min_|minimum_)?(?:approve|approved|approval|pass|passing|aprovar|aprovado|aprovacao)"
    r"(?:_mark|_score|_threshold)?"
)
OPERATOR = re.compile(r"\s*([<>!=]=|[<>=≤≥≠])?\s*(.*)", re.DOTALL)
SPOKEN = {
    "at least|min|minimum|m[íi]nimo|pelo menos": ">=",
    "at most|up to|max|maximum|m[áa]ximo|até": "<=",
}
OPERATOR_WORDS = {
    "gte": ">=",
    "ge": ">=",
    "gt": ">",
    "lte": "<=",
    "le": "<=",
    "lt": "<",
    "eq": "==",
    "greater_or_equal": ">=",
    "greater_than": ">",
    "less_or_equal": "<=",
    "less_than": "<",
    "equals": "==",
}


def is_table(value: Any) -> bool:
    rows = (row for _, row, _ in entries(value, 0) if isinstance(row, Map))
    return any(Fields(row).keys(*WEIGHT, *THRESHOLD) for row in rows)


def read(draft: LooseDraft, fields: Fields) -> None:
    for table, line in fields.take(*WEIGHTS):
        for name, value, at in _rows(table, line):
            if isinstance(value, Map):
                _criterion(draft, name, value, at, bare=WEIGHT)
            else:
                _weight(draft, name, value, at)
    if is_table(fields.peek(*CRITERIA)):
        for table, line in fields.take(*CRITERIA):
            for name, value, at in _rows(table, line):
                _any_threshold(draft, name, value, at)
    for table, line in fields.take(*THRESHOLDS):
        rows = _rows(table, line)
        has_bands = any(PASS_MARK.fullmatch(plain(name)) for name, _, _ in rows)
        for name, value, at in rows:
            if _key(name) in draft.facts or not _band(draft, name, value, at, has_bands):
                _any_threshold(draft, name, value, at)
    marks = [name for name in map(plain, fields.unused) if PASS_MARK.fullmatch(name)]
    for name in [*marks, *THRESHOLD, "min_score", "minimum_score"]:
        if _is_weighted(draft) and _number(fields.peek(name)) is not None:
            _pass_mark(draft, *fields.take(name)[0])


def _rows(table: Any, line: int) -> list[tuple[str, Any, int]]:
    """A list of one-key mappings is a mapping too."""
    rows = []
    for name, value, at in entries(table, line):
        is_pair = isinstance(table, Items) and isinstance(value, Map) and len(value) == 1
        rows += entries(value, at) if is_pair else [(name, value, at)]
    return rows


def _band(draft: LooseDraft, name: str, value: Any, line: int, has_bands: bool) -> bool:
    """Takes a threshold that is about the whole score, and not about a fact."""
    if PASS_MARK.fullmatch(plain(name)) and _number(value) is not None:
        if _is_weighted(draft):
            _pass_mark(draft, value, line)
        else:
            draft.warn(line, f"with no weights, “{name}” is taken as a floor for a fact, score")
            _threshold(draft, "score", f">= {_number(value)}", line)
        return True
    word = re.sub("_(?:threshold|score|below)$", "", plain(name))
    if word in WORDS or (has_bands and word in ("conditional", "excellent", "good")):
        draft.warn(line, f"the band “{name}” is kept as a note: a low score gives REVIEW")
        draft.note("thresholds", {name: value})
        return True
    return False


def _pass_mark(draft: LooseDraft, written: str, line: int) -> None:
    mark = _number(written) or Decimal(0)
    if not 0 <= mark <= 100:
        raise BadBlock(line, f"the pass mark must be from 0 to 1, and is “{written}”")
    if mark > 1:
        scale = 10 if mark <= 10 else 100
        draft.warn(line, f"the pass mark {mark} is taken as out of {scale}")
        mark /= scale
    draft.pass_mark = mark


def _any_threshold(draft: LooseDraft, name: str, value: Any, line: int) -> None:
    if isinstance(value, Map):
        _criterion(draft, name, value, line, bare=THRESHOLD)
    elif name:
        _threshold(draft, name, value, line)
    else:
        draft.warn(line, "a threshold that names no fact is kept as a note")
        draft.note("thresholds", value)


def _criterion(draft: LooseDraft, name: str, row: Map, line: int, *, bare: tuple[str, ...]) -> None:
    """`bare` says what a plain `value` in the row is."""
    fields = Fields(row)
    name = name or fields.text(*NAMES)
    weight = fields.text(*WEIGHT, *["value"] * (bare == WEIGHT))
    operator = fields.text("operator", "operador")
    operator = OPERATOR_WORDS.get(operator.lower(), operator)
    bounds = [(operator, fields.text(*THRESHOLD, "value"))]
    bounds += [(">=", fields.text(*MINIMUM)), ("<=", fields.text(*MAXIMUM))]
    bounds = [(sign, bound) for sign, bound in bounds if bound]
    if not name or not (weight or bounds):
        draft.warn(line, f"“{name or 'a criterion'}” has no weight or threshold: kept as a note")
        draft.note("criteria", {name: row} if name else row)
        return
    if weight:
        _weight(draft, name, weight, line)
    for sign, bound in bounds:
        _threshold(draft, name, bound if bound[0] in "<>=≤≥" else f"{sign} {bound}", line)
    fact = _fact(draft, name)
    question = fields.text("question", "pergunta")
    has_power = values.read(fields.text("veto_power", "veto", "blocking"))[0] == values.YES
    if has_power and fact.limit == Limit.CONTEXT:
        draft.warn(line, f"“{name}” has veto power and no threshold, so it vetoes nothing")
    has_power = fact.has_veto_power or (has_power and fact.limit != Limit.CONTEXT)
    draft.facts[fact.key] = replace(fact, question=question, has_veto_power=has_power)
    draft.note("criteria", fields.unused and {name: fields.unused})


def _weight(draft: LooseDraft, name: str, written: Any, line: int) -> None:
    weight = Decimal(0) if written is None else _number(written)
    if not name:
        raise BadBlock(line, "each weight needs a name, as in “impact: 0.9”")
    if weight is None or not 0 <= weight <= LARGEST_WEIGHT:
        found = "; ".join(texts(written))[:60]
        cause = f"the weight of {name} must be a number from 0 to {LARGEST_WEIGHT:,}, not “{found}”"
        raise BadBlock(line, cause)
    if written is None:
        draft.warn(line, f"“{name}” has no weight")
    fact = _fact(draft, name)
    draft.facts[fact.key] = replace(fact, weight=weight)


def _threshold(draft: LooseDraft, name: str, written: Any, line: int) -> None:
    fact = _fact(draft, name)
    if written is None:
        return
    said = "; ".join(texts(written)).strip()
    operator, bound = _parts(said)
    value, kind, _ = units.read(bound)
    if kind == ValueKind.TEXT or (kind == ValueKind.RATE and bound.startswith("-")):
        when = draft.when(f"{fact.label} meets “{said}”", must_hold=True)
        draft.vetoes.append(Rule(when, Outcome.REVIEW.value))
        return
    if kind == ValueKind.FLAG and not operator and value == values.NO:
        draft.warn(line, f"“{name}: {bound}” could be wanted or feared, so it is left to context")
        draft.note("thresholds", {name: written})
        draft.facts[fact.key] = replace(fact, kind=ValueKind.FLAG)
        return
    if kind == ValueKind.FLAG:
        is_wanted = (value == values.YES) != (operator == "!=")
        operator, bound = (">=", "yes") if is_wanted else ("<=", "no")
    operator, is_free = operator or _named_operator(name), fact.limit == Limit.CONTEXT
    if not operator and is_free:
        draft.facts[fact.key] = replace(fact, limit=Limit.UNSTATED, threshold=bound)
        return
    if not operator:
        raise BadBlock(line, f"{name} has a second threshold: start it with <= or >=")
    if is_free and operator[0] in "<>":
        limit = Limit.FLOOR if operator[0] == ">" else Limit.CEILING
        draft.facts[fact.key] = replace(fact, limit=limit, threshold=bound)
    # A fact has one threshold, which a value that equals it passes. Anything else takes a rule.
    if not is_free or operator not in (">=", "<="):
        failing = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}[operator]
        when = draft.when(f"{fact.key} {failing} {bound}")
        draft.vetoes.append(Rule(when, Outcome.REVIEW.value))


def _named_operator(name: str) -> str:
    words = set(plain(name).split("_"))
    is_floor, is_ceiling = (bool(words & {*each}) for each in (MINIMUM, MAXIMUM))
    # A “lower limit” is no ceiling.
    if is_floor == is_ceiling or words & {"lower", "inferior"}:
        return ""
    return ">=" if is_floor else "<="


def _parts(written: str) -> tuple[str, str]:
    for words, sign in SPOKEN.items():
        written = re.sub(rf"^(?:{words})\.?\s+", sign, written, flags=re.IGNORECASE)
    found = OPERATOR.match(written)
    assert found
    operator = conditions.SPELLINGS.get(found[1], found[1] or "")
    if not operator and re.fullmatch(rf"{values.NUMBER}\+", found[2]):
        return ">=", found[2][:-1]
    return operator, found[2].strip()


def _number(written: Any) -> Decimal | None:
    if not isinstance(written, str):
        return None
    operator, bound = _parts(written)
    value, kind = values.read(bound)
    if kind == ValueKind.NUMBER and isinstance(value, Fraction) and operator in ("", ">=", ">"):
        return Decimal(value.numerator) / value.denominator
    return None


def _is_weighted(draft: LooseDraft) -> bool:
    return any(fact.weight for fact in draft.facts.values())


def _key(name: str) -> str:
    return name.casefold() if conditions.is_key(name.casefold()) else conditions.key_for(name)


def _fact(draft: LooseDraft, name: str) -> Fact:
    return draft.facts.setdefault(_key(name), Fact(_key(name), name.replace("_", " ")))
