"""A draft's fields, and the changes that the editor's buttons make to them.

A list's field holds the ids of its rows in order, and a row's own fields start with its id.
"""

import secrets
from collections.abc import Mapping
from typing import Any

from heuristics.definition import Definition, Fact, Limit, Outcome, Rule
from heuristics.editor import rows
from heuristics.editor.rows import OwnForm
from heuristics.values import ValueKind, for_people
from heuristics.vocabulary import known

Fields = dict[str, list[str]]

MOST_ROWS = 1000
FALLBACK = "fallback"
RULES = ("vetoes", "termination", "branches")
NEW_ROWS: dict[str, dict[str, Any]] = {
    "facts": {"kind": "share", "limit": Limit.CONTEXT, "weight": "0.5"},
    "vetoes": {"then": Outcome.VETO},
    "termination": {"then": Outcome.VETO},
    "branches": {"then": Outcome.REVIEW},
    "labels": {"outcome": Outcome.APPROVE},
    "failure_modes": {},
    "routes": {},
}


class DraftFields:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.newest = ""

    @classmethod
    def from_definition(cls, definition: Definition) -> "DraftFields":
        sheet = cls({})
        sheet.put("", {name: getattr(definition, name) for name in OwnForm.base_fields})
        sheet.put("", {"pass_mark": definition.shown_pass_mark})
        facts = {each.key: sheet.add("facts", _fact(each)) for each in definition.facts}
        labels = {each.name: sheet.add("labels", vars(each)) for each in definition.labels}
        ending = (definition.termination,) if definition.termination else ()
        for part, rules in zip(
            RULES, (definition.vetoes, ending, definition.branches), strict=True
        ):
            for rule in rules:
                row = sheet.add(part, _rule(rule, labels))
                sheet.set_condition(row, rule.when, facts)
        sheet.put(FALLBACK, _rule(definition.fallback, labels))
        for mode in definition.failure_modes:
            sheet.add("failure_modes", vars(mode))
        for route in definition.routes:
            types = [each for each in route.decision_types if each in known().decision_types]
            sheet.add(
                "routes",
                vars(route) | {"keywords": ", ".join(route.keywords), "decision_types": types},
            )
        return sheet

    def rows(self, part: str) -> list[str]:
        return self.fields.get(part, [])

    @property
    def size(self) -> int:
        """The forms that it takes. A rule that is listed twice has its clauses twice."""
        rules = [FALLBACK, *(row for part in RULES for row in self.rows(part))]
        parts = [*NEW_ROWS, *(f"{row}-clauses" for row in rules)]
        return sum(len(self.rows(part)) for part in parts)

    def put(self, row: str, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if isinstance(value, tuple):
                value = "\n".join(value)
            listed = value if isinstance(value, list) else ["" if value is False else str(value)]
            self.fields[f"{row}-{name}" if row else name] = listed

    def add(self, part: str, values: Mapping[str, Any]) -> str:
        row = self.newest = f"r{secrets.token_hex(4)}"
        self.fields[part] = [*self.rows(part), row]
        self.put(row, values)
        return row

    def add_blank(self, part: str) -> None:
        if part in NEW_ROWS:
            row = self.add(part, NEW_ROWS[part])
            if part in RULES:
                self.add_blank(f"{row}-clauses")
        elif part.endswith("-clauses"):
            self.add(part, {"operator": "<"})

    def set_condition(self, row: str, when: str, facts: Mapping[str, str]) -> None:
        """As a sentence where it fits one, and else as text. `facts` holds their rows by key."""
        sentence = rows.read_sentence(when)
        if sentence and any(each.key not in facts for each in sentence.clauses):
            sentence = None
        self.put(row, {"when": when, "is_text": sentence is None, "clauses": []})
        if sentence:
            self.put(row, {"joiner": sentence.joiner})
            for each in sentence.clauses:
                fact = facts[each.key]
                is_share = self.fields.get(f"{fact}-kind") == [ValueKind.SHARE]
                value = for_people(ValueKind.SHARE, each.value) if is_share else each.value
                self.add(f"{row}-clauses", vars(each) | {"fact": fact, "value": value})

    def move(self, part: str, row: str, by: int | None) -> None:
        """With no distance, it removes the row."""
        rows = self.rows(part)
        if row in rows:
            place = rows.index(row)
            rows.remove(row)
            if by is not None:
                rows.insert(max(0, place + by), row)


def _fact(fact: Fact) -> dict[str, Any]:
    return vars(fact) | {"threshold": fact.shown_threshold, "written": fact.threshold}


def _rule(rule: Rule, labels: Mapping[str, str]) -> dict[str, Any]:
    return vars(rule) | {
        "then": labels.get(rule.then, rule.then),
        "is_unwaivable": not rule.is_waivable,
    }
