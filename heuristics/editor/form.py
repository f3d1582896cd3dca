"""Reads a draft: the heuristic that it makes, or each mistake at its own field."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.utils.datastructures import MultiValueDict

from heuristics import conditions, sentences, units, validation, values
from heuristics.definition import Definition, Fact, FailureMode, Label, Route, Rule
from heuristics.editor import rows
from heuristics.editor.draft import FALLBACK, RULES, DraftFields
from heuristics.models import Draft
from heuristics.values import BadValue, ValueKind

Form = TypeVar("Form", bound=rows.RowForm)


@dataclass
class RuleRow:
    form: rows.RuleForm
    clauses: list[rows.ClauseForm]

    @property
    def is_text(self) -> bool:
        return bool(self.form.cleaned_data["is_text"])

    @property
    def fits_a_sentence(self) -> bool:
        when = self.form["when"].value()
        return not when or rows.read_sentence(when) is not None


class Editor:
    def __init__(self, sheet: DraftFields, fixed_id: str = "") -> None:
        self.sheet, self.data, self.fixed_id = sheet, MultiValueDict(sheet.fields), fixed_id
        self.own = rows.OwnForm(self.data)
        self.own.is_valid()
        self.facts = self._forms("facts", rows.FactRowForm)
        self.labels = self._forms("labels", rows.LabelForm)
        self.failure_modes = self._forms("failure_modes", rows.FailureForm)
        self.routes = self._forms("routes", rows.RouteForm)
        self.rules = {part: [self._rule_row(row) for row in sheet.rows(part)] for part in RULES}
        self.fallback = self._rule_row(FALLBACK)
        self.as_written = self._read()
        # None while any field has a mistake.
        self.definition = self.as_written and self._checked(self.as_written)

    @classmethod
    def from_draft(cls, draft: Draft) -> "Editor":
        fixed_id = draft.based_on.heuristic.key if draft.based_on else ""
        return cls(DraftFields(draft.fields), fixed_id)

    @property
    def fact_rows(self) -> dict[str, str]:
        return {key_of(form): str(form.prefix) for form in self.facts}

    def when(self, row: RuleRow) -> str:
        written = row.form.cleaned_data.get("when", "")
        if row.is_text:
            return written
        built = [clause for each in row.clauses if (clause := self._clause(each))]
        joiner = row.form.cleaned_data.get("joiner") if len(built) > 1 else ""
        sentence = rows.ClauseList(joiner or "AND", tuple(built))
        # It stays as it was written unless its meaning has changed.
        before = rows.read_sentence(written)
        return written if before and before.meaning == sentence.meaning else str(sentence)

    def _forms(self, part: str, kind: type[Form]) -> list[Form]:
        made = [kind(self.data, prefix=row) for row in self.sheet.rows(part)]
        for each in made:
            each.is_valid()
        return made

    def _rule_row(self, row: str) -> RuleRow:
        form = rows.RuleForm(self.data, prefix=row)
        labels = [(each.prefix, each["name"].value()) for each in self.labels]
        _offer(form, "then", [*rows.OUTCOMES, *labels])
        parts = [rows.ClauseForm(self.data, prefix=r) for r in self.sheet.rows(f"{row}-clauses")]
        facts = [(each.prefix, each["label"].value() or "A new fact") for each in self.facts]
        for each in parts:
            self._offer_operators(each)
            _offer(each, "fact", [("", "Choose a fact"), *facts])
        return RuleRow(form, parts)

    def _offer_operators(self, clause: rows.ClauseForm) -> None:
        """Yes, no and text have no order. A comparison that is already filled in keeps its own."""
        fact = next((each for each in self.facts if each.prefix == clause["fact"].value()), None)
        if fact is None or kind_of(fact) not in (ValueKind.FLAG, ValueKind.TEXT):
            return
        field, offered = clause.add_prefix("operator"), ["==", "!="]
        if not clause["value"].value() and self.data.get(field) not in offered:
            self.data[field] = "=="
        offered.append(self.data.get(field, ""))
        choices = [each for each in sentences.OPERATORS.items() if each[0] in offered]
        clause.fields["operator"].choices = choices  # type: ignore[attr-defined]

    def _clause(self, form: rows.ClauseForm) -> rows.Clause | None:
        if form.errors:
            return None
        data = form.cleaned_data
        fact = next(each for each in self.facts if each.prefix == data["fact"])
        names = {str(f["label"].value()).casefold(): key_of(f) for f in self.facts}
        names |= {key: key for key in self.fact_rows}
        value = names.get(data["value"].casefold()) or _constant(form, data["value"], fact)
        return rows.Clause(key_of(fact), data["operator"], value) if value else None

    def _read(self) -> Definition | None:
        rules = {part: tuple(map(self._rule, self.rules[part])) for part in RULES}
        if any(form.errors for form in self.forms()):
            return None
        own = self.own.cleaned_data
        own["id"] = self.fixed_id or own["id"] or conditions.key_for(own["name"])
        for fact in self.facts:
            fact.cleaned_data["key"] = key_of(fact)
        return Definition(
            **own,
            facts=tuple(Fact(**each.cleaned_data) for each in self.facts),
            vetoes=rules["vetoes"],
            termination=next(iter(rules["termination"]), None),
            branches=rules["branches"],
            fallback=self._rule(self.fallback),
            labels=tuple(Label(**each.cleaned_data) for each in self.labels),
            routes=tuple(Route(**each.cleaned_data) for each in self.routes),
            failure_modes=tuple(FailureMode(**each.cleaned_data) for each in self.failure_modes),
        )

    def _checked(self, definition: Definition) -> Definition | None:
        problems = list(validation.problems(definition))
        problems = problems or list(validation.dead_rule_problems(definition))
        for each in problems:
            cause = f"{each.cause[0].upper()}{each.cause[1:]}{'.' * (not each.cause.endswith('?'))}"
            self._form_of(each).add_error(each.field or None, cause)
        return None if problems else definition

    def _rule(self, row: RuleRow) -> Rule:
        data = row.form.cleaned_data
        labels = {each.prefix: each.cleaned_data.get("name", "") for each in self.labels}
        then = data.get("then", "")
        return Rule(
            when="" if row is self.fallback else self.when(row),
            then=labels.get(then, then),
            message=data.get("message", ""),
            action=data.get("action", ""),
            conditions=data.get("conditions", ()),
            is_waivable=not data.get("is_unwaivable"),
        )

    def _form_of(self, problem: validation.HeuristicProblem) -> forms.Form:
        if problem.part in RULES:
            return self.rules[problem.part][problem.row].form
        others: dict[str, Any] = {"": [self.own], FALLBACK: [self.fallback.form]}
        return (others.get(problem.part) or getattr(self, problem.part))[problem.row]

    def forms(self, *parts: str) -> Iterator[forms.Form]:
        every = ("own", "facts", "labels", "failure_modes", "routes", *RULES, FALLBACK)
        for part in parts or every:
            if part == "own":
                yield self.own
            elif part in (*RULES, FALLBACK):
                for row in self.rules.get(part, [self.fallback]):
                    yield from [row.form, *([] if row.is_text else row.clauses)]
            else:
                yield from getattr(self, part)


def key_of(fact: rows.FactRowForm) -> str:
    return str(fact["key"].value() or "").strip() or conditions.key_for(fact["label"].value() or "")


def kind_of(fact: rows.FactRowForm) -> ValueKind:
    return ValueKind(fact.cleaned_data.get("kind", ValueKind.SHARE))


def unit_of(fact: rows.FactRowForm) -> str:
    return str(fact.cleaned_data.get("unit", ""))


def _offer(form: forms.Form, field: str, choices: list[Any]) -> None:
    form.fields[field].choices = choices  # type: ignore[attr-defined]
    form.is_valid()


def _constant(form: rows.ClauseForm, typed: str, fact: rows.FactRowForm) -> str:
    with suppress(conditions.BadCondition):
        is_quoted = typed[0] in "'\"“" and conditions.parse(f"x == {typed}")
        if is_quoted:
            return typed
    if kind_of(fact) == ValueKind.TEXT:
        return rows.quoted(typed)
    try:
        typed = values.typed_as(kind_of(fact), typed)
        units.read_as(kind_of(fact), unit_of(fact), typed)
    except BadValue as problem:
        form.add_error("value", f"{problem}, or a fact.")
        return ""
    return typed
